"""The picture that explains a game: an opening position, with its parts lettered and a key."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from engine import Game, Position
from engine.choices import choices
from engine.moves import Transfer, Turn, Zone
from engine.moving import after
from render.board import draw_board, widened
from render.canvas import Box, Point, blank, paint, to_png
from render.highlights import highlights
from render.hints import draw_hint
from render.inks import Ink
from render.lettering import fitted
from render.look import Look
from render.marks import badge
from render.plan import FOOTER, Plan, plan_table, usual_height
from render.rail import Part

_LINE = 46
_LETTER = 40
_PADDING = 16
_DEALS_TRIED = range(1, 30)


class Label(NamedTuple):
    at: Point
    text: str


def render_guide(game: Game, look: Look) -> bytes:
    position, move = _example(game)
    plan = plan_table(game, position, look.layout, usual_height(game, look.layout, spare_cards=0))
    board = draw_board(game, position, plan, highlights(game, position, None, movable=True))
    if move:
        draw_hint(board, game, position, plan, move)
    key = list(labels(game, plan, move))
    top = plan.height - FOOTER
    canvas = blank((board.width, top + len(key) * _LINE + 2 * _PADDING), Ink.RAIL)
    canvas.paste(board.crop((0, 0, board.width, top)))
    for index, (at, text) in enumerate(key):
        letter = badge((ascii_uppercase[index],), Ink.PAPER, _LETTER)
        middle = top + _PADDING + (index + 0.5) * _LINE
        letter.stamp_centred(canvas, at)
        letter.stamp_centred(canvas, (_PADDING + _LETTER / 2, middle))
        left = 2 * _PADDING + _LETTER
        line = fitted(text, 23, canvas.width - left - _PADDING, "Medium")
        paint(canvas, Ink.CHALK, line, left, middle - line.height / 2)
    return to_png(widened(canvas), look)


def _example(game: Game) -> tuple[Position, Transfer | None]:
    """An opening that has a move from one column to another, to show how columns build."""
    for number in _DEALS_TRIED:
        position = game.deal(number)
        if position.stock:
            position = after(game, position, Turn.DRAW)
        for move in choices(game, position).likely:
            between_columns = move.source.zone is move.target.zone is Zone.COLUMN
            if between_columns and 2 <= move.target.column - move.source.column <= 3:
                return position, move
    return position, None


def labels(game: Game, plan: Plan, move: Transfer | None) -> Iterator[Label]:
    for part, boxes in plan.rail.slots.items():
        yield Label(_corner(boxes[0]), _describe(game, part))
    columns = plan.columns
    target = columns[move.target.column if move else 0].end
    yield Label(_corner(target), game.build.rule)
    yield Label(_corner(columns[-1].end), game.space.value)
    if move:
        source = columns[move.source.column].end
        yield Label(_corner(source), "A ringed card has somewhere to go.")


def _corner(box: Box) -> Point:
    return box.left + _LETTER * 0.35, box.bottom - _LETTER * 0.4


def _describe(game: Game, part: Part) -> str:
    match part:
        case Part.STOCK:
            assert game.stock is not None
            passes = "round and round" if game.redeal else "one pass only"
            return f"Stock: draw {game.stock.draw} at a time, {passes}."
        case Part.WASTE:
            return "Waste: its top card can be played."
        case Part.REDEALS:
            return "Redeals left. Each lays the columns out again."
        case Part.RESERVE:
            assert game.reserve is not None
            if not game.reserve.stacked:
                return game.reserve.rule
            kind = "kings" if game.reserve.kings_only else "cards"
            return f"Reserve: holds up to {game.reserve.size} {kind}."
        case Part.UP:
            return "Home: up in suit from the ace. Next card shown below."
        case Part.DOWN:
            return "Home: down in suit from the king."
