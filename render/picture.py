"""The picture of a game in play."""

from collections.abc import Collection
from math import ceil

from PIL import ImageOps

from engine import Card, Game, Move, Position
from engine.moves import Transfer
from engine.taps.steps import Step
from render.art.canvas import Canvas
from render.art.inks import Ink
from render.board.arrangement import TALLEST_SHAPE, Arrangement
from render.board.highlights import Rings
from render.board.hints import draw_hint
from render.board.knots import draw_knot
from render.board.progress import draw_progress
from render.board.table import Table
from render.board.victory import celebration
from render.board.view import View
from render.families import view_of
from render.look import DEFAULT_LOOK, Look
from render.png import to_png


def render_board(
    game: Game,
    position: Position,
    look: Look = DEFAULT_LOOK,
    *,
    last: Step | None = None,
    hint: Move | None = None,
    knot: Collection[Card] = (),
    instead_of: Move | None = None,
) -> bytes:
    """A PNG of `position`, showing what the `last` step moved and, if it is legal, the `hint`.

    The cards of a `knot` are ringed in place of those that can move. The legal move that a hint
    is `instead_of` gets a dark arrow.
    """
    if hint and (position.is_won or game.refusal(position, hint)):
        hint = None
    knot = [card for pile in position.columns for card in pile if card in knot]
    view = view_of(game)
    rings = {} if knot or instead_of else view.rings(position)
    if isinstance(hint, Transfer):
        rings[hint.source] = hint.length
    table = draw_board(view, position, view.arrange(position, look.layout), rings, last)
    if knot:
        draw_knot(table, knot)
    if hint:
        draw_hint(table, view.pointer(position, table.arrangement, hint))
    if instead_of and instead_of != hint:
        draw_hint(table, view.pointer(position, table.arrangement, instead_of), is_dark=True)
    return to_png(widened(table.canvas), look)


def draw_board(
    view: View[Game], position: Position, arrangement: Arrangement, rings: Rings, last: Step | None
) -> Table:
    if position.is_won:
        canvas, last = celebration(arrangement.height, arrangement.rail.height).copy(), None
    else:
        canvas = view.backdrop(arrangement)
    progress = view.game.progress(position)
    draw_progress(canvas, progress.done, progress.total)
    table = Table(canvas, position, arrangement.with_room_for_rings(rings), rings)
    view.draw(table, last)
    return table


def widened(canvas: Canvas) -> Canvas:
    """Keeps the picture's shape even for a column longer than play can make."""
    missing = ceil(canvas.height / TALLEST_SHAPE) - canvas.width
    return ImageOps.expand(canvas, (ceil(missing / 2), 0), Ink.RAIL) if missing > 0 else canvas
