"""The taps on offer. Only what the player has seen decides which, and in what order."""

from collections.abc import Iterator
from itertools import chain

from engine.cards import Card
from engine.families.building.autoplay import all_home, all_home_is_safe
from engine.families.building.choices import choices
from engine.families.building.effects import after
from engine.families.building.finishing import finishing_moves
from engine.families.building.rules import BuildingRules
from engine.families.building.shortcuts import stock_plays, suit_rows
from engine.moves import FOUNDATIONS, Transfer, Turn
from engine.offers import Tap, TapKind, Taps, move_tap
from engine.position import Position, fills_space

_DRAW_ON = Tap(TapKind.DRAW_UNTIL_PLAYABLE, "skip", (Turn.DRAW,))
_ALL_HOME = Tap(TapKind.ALL_HOME, "home", ())


def taps(game: BuildingRules, position: Position, unseen: int) -> Taps:
    """The taps on offer. Foundation moves come first, and the stock's cards after the table's."""
    likely, rare = (
        [move_tap(position, move) for move in moves] for moves in choices(game, position)
    )
    rows = list(_suit_taps(game, position))
    offered = [*(row[0] for row in rows), *likely, *_stock_taps(game, position, unseen)]
    offered.sort(key=lambda tap: not (tap.target and tap.target.zone in FOUNDATIONS))
    part_rows = [tap for row in rows for tap in row[1:]]
    return Taps(list(_fixed_taps(game, position, unseen)), offered, part_rows + rare)


def shortcuts(game: BuildingRules, position: Position, unseen: int) -> Iterator[Tap]:
    """The taps on offer that make more than one move."""
    yield from _stock_taps(game, position, unseen)
    yield from chain.from_iterable(_suit_taps(game, position))
    yield from (tap for tap in _fixed_taps(game, position, unseen) if tap.kind is not TapKind.MOVE)


def steady_shortcuts(game: BuildingRules, fixed: list[Tap], *, auto: bool) -> list[Tap]:
    """Draw until playable, and All home or Finish, wherever their places are worth keeping."""
    homeward = [tap for tap in fixed if tap.kind in (TapKind.ALL_HOME, TapKind.FINISH)]
    # Where autoplay takes every card that can go home, the place would nearly always be empty.
    if not (homeward or (auto and game.home_is_always_safe)):
        homeward = [_ALL_HOME]
    return [_DRAW_ON, *homeward] if game.stock else homeward


def _fixed_taps(game: BuildingRules, position: Position, unseen: int) -> Iterator[Tap]:
    yield from (move_tap(position, turn) for turn in game.legal_turns(position))
    if unseen and game.stock and len(position.stock) > game.stock.draw:
        yield _DRAW_ON
    if finish := finishing_moves(game, position, unseen):
        yield Tap(TapKind.FINISH, "finish", tuple(finish[:1] if unseen else finish))
    elif len(moves := all_home(game, position)) > 1:
        cards, is_risky = _cards_moved(game, position, moves), not all_home_is_safe(game, position)
        yield Tap(TapKind.ALL_HOME, "home", tuple(moves), cards, is_risky=is_risky)


def _stock_taps(game: BuildingRules, position: Position, unseen: int) -> Iterator[Tap]:
    for card, turns, move in stock_plays(game, position, unseen):
        if not fills_space(position, move) or move.target.column == position.columns.index(()):
            code = f"stock {len(turns)} {move.target}"
            yield Tap(TapKind.STOCK_CARD, code, (*turns, move), (card,), move.target)


def _suit_taps(game: BuildingRules, position: Position) -> Iterator[list[Tap]]:
    """For each row, a tap for every card that it can stop at, the furthest first."""
    for row in suit_rows(game, position):
        first, cards = row[0], _cards_moved(game, position, row)
        yield [
            Tap(TapKind.SUIT_HOME, f"suit {n} {first}", tuple(row[:n]), cards[:n], first.target)
            for n in range(len(row), 1, -1)
        ]


def _cards_moved(
    game: BuildingRules, position: Position, moves: list[Transfer]
) -> tuple[Card, ...]:
    cards = []
    for move in moves:
        cards.append(position.lead_card(move))
        position = after(game, position, move)
    return tuple(cards)
