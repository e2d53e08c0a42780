"""Rings and badges. Each has a shape of its own, so none depends on colour."""

from functools import lru_cache

from PIL import Image

from render.canvas import Box, Canvas, Sprite, blank, paint, paint_centred, solid_part
from render.inks import Ink
from render.lettering import Words, phrase
from render.plan import RING
from render.stencil import Stencil, frame, slab

_TAB = 13
_RING_END = 20
_BADGE = 34


def draw_ring(canvas: Canvas, box: Box, *, tab: bool = True) -> None:
    """Around cards that can move, with a tab beneath if there is room for one."""
    head, foot = _ring_ends(box.width, tab)
    top, bottom = box.top - RING + _RING_END, box.bottom + RING - _RING_END
    head.stamp(canvas, box.left - RING, box.top - RING)
    foot.stamp(canvas, box.left - RING, bottom)
    for ink, left, right in (
        (Ink.LINE, box.left, box.left + 1),
        (Ink.LINE, box.right - 1, box.right),
        (Ink.ACCENT, box.left - RING, box.left),
        (Ink.ACCENT, box.right, box.right + RING),
    ):
        canvas.im.paste(ink, (left, top, right, bottom))


@lru_cache(maxsize=32)
def _ring_ends(card_width: int, tab: bool) -> tuple[Sprite, Sprite]:
    width, height = card_width + 2 * RING, 2 * _RING_END
    radius = card_width // 10 + RING
    band = Image.new("L", (width, height + _TAB))
    band.paste(frame(width, height, radius, RING))
    if tab:
        point = Stencil(40, _TAB + 2).polygon([(0, 0), (40, 0), (20, _TAB + 2)]).mask()
        band.paste(255, ((width - point.width) // 2, height - 2), point)
    # A dark line parts the ring from the card, which in greyscale is as light as it is.
    pixels, cover = blank(band.size, Ink.LINE), band.copy()
    cover.paste(255, (0, 0), frame(width, height, radius, 2, inset=RING - 1))
    paint(pixels, Ink.ACCENT, band)
    head, foot = (
        Sprite(pixels.crop(part), solid_part(cover.crop(part)))
        for part in ((0, 0, width, _RING_END), (0, _RING_END, *band.size))
    )
    return head, foot


@lru_cache(maxsize=128)
def badge(words: Words, fill: Ink = Ink.ACCENT, height: int = _BADGE) -> Sprite:
    """Dark lettering on a bright pill."""
    text = phrase(words, round(height * 0.62))
    width = max(height, text.width + height * 2 // 5)
    pixels = blank((width, height), Ink.LINE)
    paint(pixels, fill, slab(width, height, height / 2, 1.5))
    paint_centred(pixels, Ink.LINE, text, (width / 2, height / 2))
    return Sprite(pixels, solid_part(slab(width, height, height / 2)))
