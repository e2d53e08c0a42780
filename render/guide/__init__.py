"""The picture that explains a game: an opening position, with its parts lettered and a key."""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from engine import Game, Position, Suit, legal_moves
from engine.choices import choices
from engine.language import _, ngettext
from engine.moves import Place, Transfer, Turn, Zone
from engine.moving import after
from engine.rules import Reserve, Stock
from engine.shortcuts import suit_rows
from engine.steps import Step, take_step
from render.art.canvas import Box, Sprite
from render.art.cloth import WIDTH
from render.art.inks import Ink
from render.board.arrangement import FOOTER, TALLEST, Arrangement, arrange, snug_height
from render.board.drawing import draw_board, widened
from render.board.highlights import Highlights, highlights
from render.board.hints import draw_hint
from render.board.marks import badge, caption, gain_badge, swatch
from render.board.piles import wanted_sign
from render.board.rail import Part
from render.foundations import foundations
from render.guide.key import Entry, draw_key
from render.look import Look
from render.png import to_png

_LETTER = 38
_CROPPED = FOOTER - 2
"""The progress bar goes, but not the tab of a ring just above it."""
_DEALS_TRIED = range(1, 2000)


class Callout(NamedTuple):
    subject: Box
    text: str


class Example(NamedTuple):
    last: Step
    """Sends cards home, and ends in the position shown."""
    move: Transfer | None
    """A short move that shows how columns build."""


def render_guide(game: Game, look: Look) -> bytes:
    last, move = example(game)
    position = last.after
    marked = highlights(game, position, last, movable=False)._replace(movable=rings(game, position))
    snug = arrange(game, position, look.layout, snug_height(game, position, look.layout))
    lettered = [
        Entry(badge((letter,), Ink.PAPER, _LETTER), callout.text)
        for letter, callout in zip(ascii_uppercase, callouts(game, snug, move), strict=False)
    ]
    key = draw_key(lettered, [Entry(*entry) for entry in legend(game, position, marked)])
    # The board closes up if the key would make the picture too tall.
    height = min(snug.height, TALLEST + _CROPPED - key.height)
    arrangement = arrange(game, position, look.layout, height).with_room_for_rings(marked.movable)
    board = draw_board(game, position, arrangement, marked)
    if move:
        draw_hint(board, game, position, arrangement, move)
    top = arrangement.height - _CROPPED
    canvas = board.crop((0, 0, WIDTH, top + key.height))
    canvas.paste(key, (0, top))
    for (letter, _text), (subject, _text) in zip(
        lettered, callouts(game, arrangement, move), strict=True
    ):
        letter.stamp(canvas, subject.left - 6, subject.bottom - _LETTER + 8)
    return to_png(widened(canvas), look)


@lru_cache(maxsize=32)
def example(game: Game) -> Example:
    """An opening with its first column cleared, just after cards have gone home."""
    examples = []
    for number in _DEALS_TRIED:
        position = game.deal(number)
        position = position._replace(columns=((), *position.columns[1:]))
        if position.stock:
            position = after(game, position, Turn.DRAW)
        for row in suit_rows(game, position):
            last = take_step(game, position, row, auto=False)
            likely = choices(game, last.after).likely
            homeward = {move.source for move in likely if move.goes_home}
            hops = (m for m in likely if _is_short_hop(game, m) and m.source not in homeward)
            examples.append(Example(last, next(hops, None)))
            # The corner of the first foundation, which is of spades, is taken by a letter.
            if examples[-1].move and position.lead_card(row[0]).suit is not Suit.SPADES:
                return examples[-1]
    return examples[0]


def rings(game: Game, position: Position) -> dict[Place, int]:
    """The longest run that can move from each place, likely or not. Foundations have no rings."""
    moves = (move for move in legal_moves(game, position) if isinstance(move, Transfer))
    by_length = sorted(moves, key=lambda move: move.length)
    return {move.source: move.length for move in by_length if not move.is_take_back}


def _is_short_hop(game: Game, move: Transfer) -> bool:
    """Leftwards over one column, and so clear of the letters, without changing rows."""
    if not (move.source.zone is move.target.zone is Zone.COLUMN and move.target.column):
        return False
    half = (game.layout.width + 1) // 2
    same_half = move.source.column // half == move.target.column // half
    return same_half and move.source.column - move.target.column == 2


def legend(game: Game, position: Position, marked: Highlights) -> Iterator[tuple[Sprite, str]]:
    """The marks on the board, each as it looks there, with its meaning."""
    yield swatch(Ink.PAPER, ringed=True), _("Ringed: it can move.")
    yield swatch(Ink.TINT), _("Blue: it has just moved.")
    index, gained = max(marked.sent_home.items(), key=lambda pair: pair[1])
    yield gain_badge(gained), _("Cards just sent home.")
    pile = foundations(game, position)[index]
    yield (
        caption(wanted_sign(pile), Ink.CHALK, Ink.RAIL, 23),
        _("The rank it takes next."),
    )


def callouts(game: Game, arrangement: Arrangement, move: Transfer | None) -> Iterator[Callout]:
    for part, boxes in arrangement.rail.slots.items():
        yield Callout(boxes[0], _describe(game, part))
    yield Callout(arrangement.columns[0].slot, game.space.sentence())
    yield Callout(
        arrangement.columns[move.target.column if move else -1].end, game.build.sentence()
    )


def _describe(game: Game, part: Part) -> str:
    match part:
        case Part.STOCK:
            assert game.stock is not None
            return _describe_stock(game.stock, comes_round=bool(game.redeal))
        case Part.WASTE:
            return _("Waste: its top card can be played.")
        case Part.REDEALS:
            return _("Redeals left. Each lays the columns out again.")
        case Part.RESERVE:
            assert game.reserve is not None
            return _describe_reserve(game.reserve)
        case Part.UP:
            return _("Home: up in suit from the ace.")
        case Part.DOWN:
            return _("Also home: down in suit from the king.")


def _describe_stock(stock: Stock, *, comes_round: bool) -> str:
    if comes_round:
        return _("Stock: draw {number} at a time, then redeal.", number=stock.draw)
    return _("Stock: draw {number} at a time, one pass only.", number=stock.draw)


def _describe_reserve(reserve: Reserve) -> str:
    if not reserve.stacked:
        return reserve.sentence()
    if reserve.kings_only:
        return ngettext(
            "Reserve: holds up to {count} king.",
            "Reserve: holds up to {count} kings.",
            reserve.size,
        )
    return ngettext(
        "Reserve: holds up to {count} card.", "Reserve: holds up to {count} cards.", reserve.size
    )
