"""The rail of a season's leaders, under the daily post's picture and a champion's."""

from functools import lru_cache
from typing import NamedTuple

from engine.language import numeral, pgettext
from render.art.canvas import (
    Canvas,
    Mask,
    Sprite,
    blank,
    paint,
    paint_centred,
    paint_from,
    paint_to,
)
from render.art.cloth import WIDTH
from render.art.inks import Ink
from render.art.lettering import legible, letterable_name
from render.art.stencil import slab

MARGIN = 30
ROW = 58
MOST_SHOWN = 3


class Place(NamedTuple):
    rank: int
    """Ties share a rank."""
    name: str
    points: int
    is_helped: bool = False
    """Finished with help, which the podium marks."""


def name_mask(name: str, height: int, width: int) -> Mask:
    return legible(letterable_name(name) or pgettext("picture", "A player"), height, width)


def draw_leader(canvas: Canvas, place: Place, middle: float) -> None:
    _row(place.rank).stamp_centred(canvas, (WIDTH / 2, middle))
    paint_from(canvas, Ink.CHALK, name_mask(place.name, 27, 610), (MARGIN + 68, middle))
    points = legible(numeral(place.points), 28, 130, "Black")
    paint_to(canvas, Ink.ACCENT, points, (WIDTH - MARGIN - 22, middle))


@lru_cache(maxsize=4)
def _row(rank: int) -> Sprite:
    """A leader's row, with only the rank in it."""
    width, height = WIDTH - 2 * MARGIN, ROW - 6
    pixels, radius = blank((width, height), Ink.RAIL), height / 2
    paint(pixels, Ink.WELL, slab(width, height, radius))
    if rank == 1:
        paint(pixels, Ink.ACCENT, slab(height, height, radius))
    ink = Ink.LINE if rank == 1 else Ink.CHALK
    paint_centred(pixels, ink, legible(str(rank), 26, 40), (radius, radius))
    return Sprite(pixels)


def draw_rail(canvas: Canvas, top: int) -> None:
    canvas.paste(Ink.RAIL, (0, top, WIDTH, canvas.height))
    canvas.paste(Ink.GOLD, (0, top, WIDTH, top + 4))
