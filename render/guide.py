"""The picture that explains a game: an opening position, with its parts lettered and a key."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from engine import Game, Position
from engine.choices import choices
from engine.language import _, ngettext
from engine.moves import Transfer, Turn, Zone
from engine.moving import after
from engine.rules import Reserve, Stock
from render.art.canvas import Box, blank, paint
from render.art.inks import Ink
from render.art.lettering import fitted
from render.board.arrangement import FOOTER, Arrangement, arrange, snug_height
from render.board.drawing import draw_board, widened
from render.board.highlights import highlights
from render.board.hints import draw_hint
from render.board.marks import badge
from render.board.rail import Part
from render.look import Look
from render.png import to_png

_LINE = 44
_LETTER = 40
_PADDING = 16
_DEALS_TRIED = range(1, 30)


class Callout(NamedTuple):
    subject: Box
    text: str


def render_guide(game: Game, look: Look) -> bytes:
    position, move = _example(game)
    marked = highlights(game, position, None, movable=False)
    if move:
        marked.movable[move.source] = move.length
    arrangement = arrange(game, position, look.layout, snug_height(game, position, look.layout))
    arrangement = arrangement.with_room_for_rings(marked.movable)
    board = draw_board(game, position, arrangement, marked)
    if move:
        draw_hint(board, game, position, arrangement, move)
    key, top = list(callouts(game, arrangement, move)), arrangement.height - FOOTER
    canvas = blank((board.width, top + len(key) * _LINE + 2 * _PADDING), Ink.RAIL)
    canvas.paste(board.crop((0, 0, board.width, top)))
    for index, (subject, text) in enumerate(key):
        letter = badge((ascii_uppercase[index],), Ink.ARROW, _LETTER)
        middle, left = top + _PADDING + (index + 0.5) * _LINE, 2 * _PADDING + _LETTER
        letter.stamp(canvas, subject.left - 6, subject.bottom - _LETTER + 8)
        letter.stamp_centred(canvas, (_PADDING + _LETTER / 2, middle))
        line = fitted(text, 23, canvas.width - left - _PADDING, "Medium")
        paint(canvas, Ink.CHALK, line, left, middle - line.height / 2)
    return to_png(widened(canvas), look)


def _example(game: Game) -> tuple[Position, Transfer | None]:
    """An opening with its first column cleared, and a short move that shows how columns build."""
    for number in _DEALS_TRIED:
        position = game.deal(number)
        position = position._replace(columns=((), *position.columns[1:]))
        if position.stock:
            position = after(game, position, Turn.DRAW)
        for move in choices(game, position).likely:
            between_columns = move.source.zone is move.target.zone is Zone.COLUMN
            if between_columns and move.target.column > 0 and _is_short_hop(game, move):
                return position, move
    return position, None


def _is_short_hop(game: Game, move: Transfer) -> bool:
    """Leftwards over one column, and so clear of the letters, without changing rows."""
    half = (game.layout.width + 1) // 2
    same_half = move.source.column // half == move.target.column // half
    return same_half and move.source.column - move.target.column == 2


def callouts(game: Game, arrangement: Arrangement, move: Transfer | None) -> Iterator[Callout]:
    for part, boxes in arrangement.rail.slots.items():
        yield Callout(boxes[0], _describe(game, part))
    yield Callout(arrangement.columns[0].slot, game.space.sentence())
    yield Callout(
        arrangement.columns[move.target.column if move else -1].end, game.build.sentence()
    )
    if move:
        yield Callout(
            arrangement.columns[move.source.column].end, _("A ring marks a card that can move.")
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
            return _("Home: up in suit from the ace. Next rank shown below.")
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
