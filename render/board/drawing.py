"""The picture of a game in play."""

from math import ceil

from PIL import ImageOps

from engine import Game, Move, Position
from engine.moves import Place, Transfer, Zone
from engine.referee import refusal
from engine.rules import Space
from engine.steps import Step
from render.art.canvas import Canvas
from render.art.cards import Showing, card_sprite
from render.art.cloth import cloth
from render.art.inks import Ink
from render.board.arrangement import NUMBER_BAND, TALLEST_SHAPE, Arrangement, arrange
from render.board.highlights import Highlights, highlights
from render.board.hints import draw_hint
from render.board.marks import badge, caption, draw_ring, empty_slot
from render.board.piles import RailPainter
from render.board.progress import draw_progress
from render.board.victory import celebration
from render.look import DEFAULT_LOOK, Look
from render.png import to_png


def render_board(
    game: Game,
    position: Position,
    look: Look = DEFAULT_LOOK,
    *,
    last: Step | None = None,
    hint: Move | None = None,
) -> bytes:
    """A PNG of `position`, showing what the `last` step moved and, if it is legal, the `hint`."""
    if hint and refusal(game, position, hint):
        hint = None
    marked = highlights(game, position, last, movable=True)
    if isinstance(hint, Transfer):
        marked.movable[hint.source] = hint.length
    arrangement = arrange(game, position, look.layout).with_room_for_rings(marked.movable)
    canvas = draw_board(game, position, arrangement, marked)
    if hint:
        draw_hint(canvas, game, position, arrangement, hint)
    return to_png(widened(canvas), look)


def draw_board(
    game: Game, position: Position, arrangement: Arrangement, marked: Highlights
) -> Canvas:
    shape = arrangement.height, arrangement.rail.height
    canvas = celebration(*shape) if position.is_won else cloth(*shape)
    draw_progress(canvas, game.cards_home(position), game.pack.size)
    RailPainter(canvas, game, position, arrangement.rail, marked).draw()
    if not position.is_won:
        for index in range(len(position.columns)):
            _draw_column(canvas, game, position, arrangement, marked, index)
    return canvas


def widened(canvas: Canvas) -> Canvas:
    """Keeps the picture's shape even for a column longer than play can make."""
    missing = ceil(canvas.height / TALLEST_SHAPE) - canvas.width
    return ImageOps.expand(canvas, (ceil(missing / 2), 0), Ink.RAIL) if missing > 0 else canvas


def _draw_column(
    canvas: Canvas,
    game: Game,
    position: Position,
    arrangement: Arrangement,
    marked: Highlights,
    index: int,
) -> None:
    pile, source = position.columns[index], Place(Zone.COLUMN, index)
    slot, boxes = arrangement.columns[index]
    in_use = bool(pile) or game.space is not Space.NOTHING
    run, number = marked.movable.get(source), (str(index + 1),)
    label = badge(number) if run else caption(number, Ink.CHALK if in_use else Ink.FAINT, Ink.TABLE)
    label.stamp_centred(canvas, (slot.centre[0], slot.top - NUMBER_BAND / 2 + 1))
    if not pile:
        takes = ("K",) if game.space is Space.KING else ()
        empty_slot(arrangement.size, Ink.TABLE, takes, open_=in_use).stamp(
            canvas, slot.left, slot.top
        )
    settled = len(pile) - marked.arrived[source]
    for depth, (card, box) in enumerate(zip(pile, boxes, strict=True), 1):
        showing = Showing.WHOLE if depth == len(pile) else Showing.TOP
        sprite = card_sprite(card, arrangement.size, showing, just_moved=depth > settled)
        sprite.stamp(canvas, box.left, box.top)
    if run:
        lead = boxes[-run]
        draw_ring(canvas, lead._replace(height=boxes[-1].bottom - lead.top))
