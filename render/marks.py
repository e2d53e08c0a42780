"""Rings and badges. Each has a shape of its own, so none depends on colour."""

from functools import lru_cache

from PIL import Image

from render.canvas import Box, Canvas, Sprite, blank, paint, paint_centred, solid_part
from render.inks import Ink
from render.lettering import Words, phrase
from render.plan import RING
from render.stencil import Stencil, frame, slab

_TAB = 13
_BADGE = 34


def draw_ring(canvas: Canvas, box: Box, *, tab: bool = True) -> None:
    """Around cards that can move, with a tab beneath if there is room for one."""
    _ring(box.width, box.height, tab).stamp(canvas, box.left - RING, box.top - RING)


@lru_cache(maxsize=64)
def _ring(card_width: int, card_height: int, tab: bool) -> Sprite:
    width, height = card_width + 2 * RING, card_height + 2 * RING
    radius = card_width // 10 + RING
    band = Image.new("L", (width, height + _TAB))
    band.paste(frame(width, height, radius, RING))
    if tab:
        point = Stencil(40, _TAB + 2).polygon([(0, 0), (40, 0), (20, _TAB + 2)]).mask()
        band.paste(255, ((width - point.width) // 2, height - 2), point)
    # A dark line parts the ring from the card, which in greyscale is as light as it is.
    pixels, cover = blank(band.size, Ink.LINE), band.copy()
    cover.paste(255, (0, 0), frame(width, height, radius, 2.5, inset=RING - 1))
    paint(pixels, Ink.ACCENT, band)
    return Sprite(pixels, solid_part(cover))


@lru_cache(maxsize=128)
def badge(words: Words, fill: Ink = Ink.ACCENT, height: int = _BADGE) -> Sprite:
    """Dark lettering on a bright pill."""
    text = phrase(words, round(height * 0.62))
    width = max(height, text.width + height // 3)
    pixels = blank((width, height), Ink.LINE)
    paint(pixels, fill, slab(width, height, height / 2, 1.5))
    paint_centred(pixels, Ink.LINE, text, (width / 2, height / 2))
    return Sprite(pixels, solid_part(slab(width, height, height / 2)))
