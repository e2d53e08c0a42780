"""What one tap can do. Only what the player has seen decides what is offered, and in what order."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from engine.autoplay import all_home, all_home_is_safe
from engine.cards import Card
from engine.choices import choices, fills_space
from engine.errors import UnreadableMoveError
from engine.finishing import finishing_moves
from engine.game import Game
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Turn, parse_move
from engine.moving import after
from engine.position import Position
from engine.referee import refusal
from engine.shortcuts import stock_plays, suit_rows
from engine.steps import Step, draws_until_playable, take_step


class TapKind(Enum):
    MOVE = auto()
    """One card or run, a draw, or a redeal."""
    STOCK_CARD = auto()
    """Turn the stock to a card already seen, and play it."""
    SUIT_HOME = auto()
    """Send cards in a row to one foundation."""
    ALL_HOME = auto()
    DRAW_UNTIL_PLAYABLE = auto()
    FINISH = auto()


class Tap(NamedTuple):
    """Nothing here gives an unseen card away."""

    kind: TapKind
    code: str
    """Names the tap in this position: at most 40 letters, digits, spaces and colons."""
    moves: tuple[Move, ...]
    """Only the first where the rest depend on unseen cards. `moves_of` gives them all."""
    cards: tuple[Card, ...] = ()
    """The cards that it plays, in the order that they land. Empty for a turn or a finish."""
    target: Place | None = None
    """Where they land, if that is one place."""
    is_risky: bool = False
    """Marks an All home that sends a card which might still be needed."""


class Taps(NamedTuple):
    fixed: list[Tap]
    """Those that keep a place: Draw or Redeal, Draw until playable, and All home or Finish."""
    likely: list[Tap]
    rare: list[Tap]
    """A suit sent only part of the way that it could go, take-backs, and idle moves."""


def taps(game: Game, position: Position, unseen: int) -> Taps:
    """The taps on offer. Foundation moves come first, and the stock's cards after the table's."""
    likely, rare = (
        [move_tap(position, move) for move in moves] for moves in choices(game, position)
    )
    rows = list(_suit_taps(game, position))
    offered = [*(row[0] for row in rows), *likely, *_stock_taps(game, position, unseen)]
    offered.sort(key=lambda tap: not (tap.target and tap.target.zone in FOUNDATIONS))
    part_rows = [tap for row in rows for tap in row[1:]]
    return Taps(list(_fixed_taps(game, position, unseen)), offered, part_rows + rare)


def find_tap(game: Game, position: Position, unseen: int, code: str) -> Tap | None:
    """The tap that `code` names here, if any. Every legal move has one, offered or not."""
    try:
        move = parse_move(code)
    except UnreadableMoveError:
        return next((tap for tap in shortcuts(game, position, unseen) if tap.code == code), None)
    return None if refusal(game, position, move) else move_tap(position, move)


def take_tap(game: Game, position: Position, unseen: int, tap: Tap, *, auto: bool) -> Step:
    """Make a tap of this position, then autoplay if `auto`."""
    moves = moves_of(game, position, unseen, tap)
    return take_step(game, position, moves, auto=auto, unseen=unseen)


def moves_of(game: Game, position: Position, unseen: int, tap: Tap) -> tuple[Move, ...]:
    """All of a tap's own moves. Not to be shown before they are made."""
    if tap.kind is TapKind.DRAW_UNTIL_PLAYABLE:
        return tuple(draws_until_playable(game, position))
    if tap.kind is TapKind.FINISH:
        return tuple(finishing_moves(game, position, unseen))
    return tap.moves


def move_tap(position: Position, move: Move) -> Tap:
    """The tap that makes one legal move."""
    if isinstance(move, Turn):
        return Tap(TapKind.MOVE, str(move), (move,))
    source = move.source
    cards = (source.card,) if source.card else position.pile(source)[-move.length :]
    return Tap(TapKind.MOVE, str(move), (move,), cards, move.target)


def shortcuts(game: Game, position: Position, unseen: int) -> Iterator[Tap]:
    """The taps on offer that make more than one move."""
    yield from _stock_taps(game, position, unseen)
    yield from chain.from_iterable(_suit_taps(game, position))
    yield from (tap for tap in _fixed_taps(game, position, unseen) if tap.kind is not TapKind.MOVE)


def _fixed_taps(game: Game, position: Position, unseen: int) -> Iterator[Tap]:
    yield from (move_tap(position, turn) for turn in Turn if not refusal(game, position, turn))
    if unseen and game.stock and len(position.stock) > game.stock.draw:
        yield Tap(TapKind.DRAW_UNTIL_PLAYABLE, "skip", (Turn.DRAW,))
    if finish := finishing_moves(game, position, unseen):
        yield Tap(TapKind.FINISH, "finish", tuple(finish[:1] if unseen else finish))
    elif len(moves := all_home(game, position)) > 1:
        cards, is_risky = _cards_moved(game, position, moves), not all_home_is_safe(game, position)
        yield Tap(TapKind.ALL_HOME, "home", tuple(moves), cards, is_risky=is_risky)


def _stock_taps(game: Game, position: Position, unseen: int) -> Iterator[Tap]:
    for card, turns, move in stock_plays(game, position, unseen):
        if not fills_space(position, move) or move.target.column == position.columns.index(()):
            code = f"stock {len(turns)} {move.target}"
            yield Tap(TapKind.STOCK_CARD, code, (*turns, move), (card,), move.target)


def _suit_taps(game: Game, position: Position) -> Iterator[list[Tap]]:
    """For each row, a tap for every card that it can stop at, the furthest first."""
    for row in suit_rows(game, position):
        first, cards = row[0], _cards_moved(game, position, row)
        yield [
            Tap(TapKind.SUIT_HOME, f"suit {n} {first}", tuple(row[:n]), cards[:n], first.target)
            for n in range(len(row), 1, -1)
        ]


def _cards_moved(game: Game, position: Position, moves: list[Transfer]) -> tuple[Card, ...]:
    cards = []
    for move in moves:
        cards.append(position.lead_card(move))
        position = after(game, position, move)
    return tuple(cards)
