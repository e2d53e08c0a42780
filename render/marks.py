"""Rings, badges and arrows. Each has a shape of its own, so none depends on colour."""

from functools import lru_cache
from math import atan2, cos, dist, sin

from render.canvas import Box, Canvas, Point, Sprite, blank, outline_of, paint, paint_centred
from render.inks import Ink
from render.lettering import Words, phrase
from render.stencil import Stencil, curve, frame, slab
from render.symbols import Symbol, symbol

_RING = 4
_TAB = 12
_BADGE = 34
_SHAFT, _HEAD, _ARROW_EDGE = 11, 40, 3.5


def draw_ring(canvas: Canvas, box: Box) -> None:
    """Around cards that can move, with a tab beneath."""
    _ring(box.width, box.height).stamp(canvas, box.left - _RING, box.top - _RING)


@lru_cache(maxsize=64)
def _ring(card_width: int, card_height: int) -> Sprite:
    width, height = card_width + 2 * _RING, card_height + 2 * _RING
    radius = card_width // 10 + _RING
    pixels = blank((width, height + _TAB), Ink.WELL)
    cover = blank(pixels.size, Ink.TABLE)
    band = frame(width, height, radius, _RING + 1.5)
    tab = symbol(Symbol.DOWN, 32).resize((40, _TAB + 6))
    for mask, corner in ((band, (0, 0)), (tab, ((width - tab.width) // 2, height - 4))):
        cover.paste(255, corner, mask)
    paint(pixels, Ink.ACCENT, cover)
    return Sprite(pixels, outline_of(cover))


@lru_cache(maxsize=128)
def badge(words: Words, fill: Ink = Ink.ACCENT, height: int = _BADGE) -> Sprite:
    """Dark lettering on a bright pill."""
    text = phrase(words, round(height * 0.62))
    width = max(height, text.width + height // 3)
    pixels = blank((width, height), Ink.LINE)
    paint(pixels, fill, slab(width, height, height / 2, 1.5))
    paint_centred(pixels, Ink.LINE, text, (width / 2, height / 2))
    return Sprite(pixels, outline_of(slab(width, height, height / 2)))


def draw_arrow(canvas: Canvas, start: Point, end: Point) -> None:
    """A bowed arrow, bright with a dark edge so that it shows on cards and cloth alike."""
    spine = curve(start, _bend(canvas, start, end), end)
    reach = _HEAD
    left, top = (int(min(axis)) - reach for axis in zip(*spine, strict=True))
    right, bottom = (int(max(axis)) + reach for axis in zip(*spine, strict=True))
    spine = [(x - left, y - top) for x, y in spine]
    shaft = [point for point in spine if dist(point, spine[-1]) > _HEAD] or spine[:1]
    (tip_x, tip_y), (x, y) = spine[-1], shaft[-1]
    angle = atan2(tip_y - y, tip_x - x)

    def behind_tip(length: float, turn: float = 0) -> Point:
        return tip_x - length * cos(angle + turn), tip_y - length * sin(angle + turn)

    head = [spine[-1], behind_tip(_HEAD, 0.5), behind_tip(_HEAD * 0.75), behind_tip(_HEAD, -0.5)]
    for ink, edge in ((Ink.LINE, _ARROW_EDGE), (Ink.ARROW, 0)):
        stencil = Stencil(right - left, bottom - top, oversize=2).polygon(head)
        stencil.line([*shaft, behind_tip(_HEAD * 0.6)], _SHAFT + 2 * edge)
        stencil.disc(*spine[0], _SHAFT + edge)
        if edge:
            stencil.line([*head, *head[:2]], 2 * edge)
        paint(canvas, ink, stencil.mask(), left, top)


def _bend(canvas: Canvas, start: Point, end: Point) -> Point:
    """A point to one side: below a level arrow, and towards the middle for an upright one."""
    (x, y), (end_x, end_y) = start, end
    across, down = (y - end_y) * 0.2, (end_x - x) * 0.2
    middle_x, middle_y = (x + end_x) / 2, (y + end_y) / 2
    level = abs(down) > abs(across)
    side = 1 if (down > 0 if level else (across > 0) == (middle_x < canvas.width / 2)) else -1
    return middle_x + side * across, middle_y + side * down
