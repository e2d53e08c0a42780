"""Rings, badges, empty slots and captions. Each has its own shape, so none depends on colour."""

from functools import lru_cache

from PIL import Image, ImageOps

from render.art.canvas import (
    Box,
    Canvas,
    Sprite,
    blank,
    outline_of,
    paint,
    paint_centred,
    solid_part,
)
from render.art.cards import CardSize
from render.art.inks import Ink
from render.art.lettering import Words, inscription
from render.art.stencil import Stencil, border, faint_border, slab
from render.art.symbols import Symbol, symbol
from render.board.arrangement import RING

_TAB = 13
_RING_END = 20
_BADGE = 34


def draw_ring(canvas: Canvas, box: Box, *, tab: bool = True) -> None:
    """Around cards that can move, with a tab beneath if there is room for one."""
    head, foot = _ring_ends(box.width, tab)
    top, bottom = box.top - RING + _RING_END, box.bottom + RING - _RING_END
    head.stamp(canvas, box.left - RING, box.top - RING)
    foot.stamp(canvas, box.left - RING, bottom)
    left, right = _ring_sides(bottom - top)
    left.stamp(canvas, box.left - RING, top)
    right.stamp(canvas, box.right - 1, top)


@lru_cache(maxsize=256)
def _ring_sides(height: int) -> tuple[Sprite, Sprite]:
    left = blank((RING + 1, height), Ink.ACCENT)
    left.paste(Ink.LINE, (RING, 0, RING + 1, height))
    return Sprite(left), Sprite(ImageOps.mirror(left))


@lru_cache(maxsize=32)
def _ring_ends(card_width: int, tab: bool) -> tuple[Sprite, Sprite]:
    width, height = card_width + 2 * RING, 2 * _RING_END
    radius = card_width // 10 + RING
    band = Image.new("L", (width, height + _TAB))
    band.paste(border(width, height, radius, RING))
    if tab:
        point = Stencil(40, _TAB + 2).polygon([(0, 0), (40, 0), (20, _TAB + 2)]).mask()
        band.paste(255, ((width - point.width) // 2, height - 2), point)
    # A dark line parts the ring from the card, which in greyscale is as light as it is.
    pixels, cover = blank(band.size, Ink.LINE), band.copy()
    cover.paste(255, (0, 0), border(width, height, radius, 2, inset=RING - 1))
    paint(pixels, Ink.ACCENT, band)
    head, foot = (
        Sprite(pixels.crop(part), solid_part(cover.crop(part)))
        for part in ((0, 0, width, _RING_END), (0, _RING_END, *band.size))
    )
    return head, foot


@lru_cache(maxsize=128)
def badge(words: Words, fill: Ink = Ink.ACCENT, height: int = _BADGE) -> Sprite:
    """Dark lettering on a bright pill."""
    text = inscription(words, round(height * 0.62))
    width = max(height, text.width + height * 2 // 5)
    pixels = blank((width, height), Ink.LINE)
    paint(pixels, fill, slab(width, height, height / 2, 1.5))
    paint_centred(pixels, Ink.LINE, text, (width / 2, height / 2))
    return Sprite(pixels, solid_part(slab(width, height, height / 2)))


@lru_cache(maxsize=16)
def emblem(which: Symbol, *, lit: bool) -> Sprite:
    """What stands beneath a pile on the rail in place of a name."""
    width, height = 58, _BADGE
    shape, pixels = slab(width, height, height / 2), blank((width, height), Ink.RAIL)
    if lit:
        paint(pixels, Ink.ACCENT, shape)
    sign = symbol(which, 26 if lit else 30)
    paint_centred(pixels, Ink.LINE if lit else Ink.FAINT, sign, (width / 2, height / 2))
    return Sprite(pixels, outline_of(shape))


def swatch(fill: Ink, *, ringed: bool = False) -> Sprite:
    """A tiny blank card, for a key."""
    width, height, radius = 32, 36, 6
    pixels = blank((width, height), Ink.ACCENT if ringed else fill)
    if ringed:
        paint(pixels, Ink.LINE, slab(width, height, radius, RING))
        paint(pixels, fill, slab(width, height, radius, RING + 2))
    return Sprite(pixels, solid_part(slab(width, height, radius)))


def gain_badge(cards: int) -> Sprite:
    """How many cards a foundation has just gained."""
    return badge((f"+{cards}",), Ink.ARROW, height=30)


@lru_cache(maxsize=192)
def empty_slot(size: CardSize, ground: Ink, words: Words = (), *, open_: bool = True) -> Sprite:
    """An empty place for a card, showing what it takes. One that takes nothing is barely there."""
    width, height = size.width, size.height
    shape, pixels = slab(width, height, size.radius), blank((width, height), ground)
    if not open_:
        edge = border(width, height, size.radius, 2)
        paint(pixels, Ink.RAIL, edge)
        return Sprite(pixels, outline_of(edge))
    paint(pixels, Ink.WELL if ground is Ink.RAIL else Ink.RAIL, shape)
    paint(pixels, Ink.FAINT, faint_border(width, height, size.radius, 2))
    for line, word in enumerate(words):
        tall = round(width * (0.5 if len(words) == 1 else 0.33))
        y = height / 2 + (line - (len(words) - 1) / 2) * tall * 1.35
        paint_centred(pixels, Ink.FAINT, inscription((word,), tall), (width / 2, y))
    return Sprite(pixels, outline_of(shape))


@lru_cache(maxsize=512)
def caption(words: Words, ink: Ink, ground: Ink, height: int = 22) -> Sprite:
    mask = inscription(words, height)
    pixels = blank(mask.size, ground)
    paint(pixels, ink, mask)
    return Sprite(pixels, outline_of(mask))
