"""The bar that shows how far a game has come."""

from functools import lru_cache

from render.art.canvas import Box, Canvas, Sprite, blank, outline_of, paint
from render.art.cloth import WIDTH
from render.art.inks import Ink
from render.art.stencil import faint_border, slab
from render.board.arrangement import FOOTER
from render.board.marks import caption
from render.board.rail import MARGIN

_BAR_HEIGHT = 12
_COUNT_WIDTH = 150
_BAR_LENGTH = WIDTH - 4 * MARGIN - _COUNT_WIDTH
_BAR_TRAVEL = _BAR_LENGTH - _BAR_HEIGHT


def draw_progress(canvas: Canvas, done: int, total: int) -> None:
    middle = canvas.height - FOOTER // 2 - 4
    left, top = 2 * MARGIN, middle - _BAR_HEIGHT // 2
    _bar(_BAR_LENGTH, Ink.WELL, Ink.TABLE).stamp(canvas, left, top)
    if done:
        knob, filled = _bar(_BAR_HEIGHT, Ink.ACCENT, Ink.WELL), _BAR_TRAVEL * done // total
        knob.stamp(canvas, left, top)
        knob.stamp(canvas, left + filled, top)
        canvas.paste(Ink.ACCENT, Box(left + _BAR_HEIGHT // 2, top, filled, _BAR_HEIGHT).corners)
    count = caption((f"{done} / {total}",), Ink.CHALK, Ink.TABLE)
    count.stamp_centred(canvas, (WIDTH - MARGIN - _COUNT_WIDTH / 2, middle))


@lru_cache(maxsize=2)
def _bar(length: int, ink: Ink, ground: Ink) -> Sprite:
    shape, pixels = slab(length, _BAR_HEIGHT, _BAR_HEIGHT / 2), blank((length, _BAR_HEIGHT), ground)
    paint(pixels, ink, shape)
    if ink is Ink.WELL:
        paint(pixels, Ink.FAINT, faint_border(length, _BAR_HEIGHT, _BAR_HEIGHT / 2, 1))
    return Sprite(pixels, outline_of(shape))
