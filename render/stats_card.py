"""A player's figures as a picture."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from engine import Suit
from engine.language import pgettext
from render.art.canvas import Box, Canvas, Mask, paint, paint_centred
from render.art.cloth import WIDTH, cloth
from render.art.inks import Ink
from render.art.lettering import fitted
from render.art.stencil import border, slab
from render.art.symbols import Symbol, symbol
from render.look import Look
from render.png import to_png

_MARGIN = 30
_TITLE = 116
_CAPTION = 66
_ABREAST = 3
_TILE_HEIGHT = 124
_GAP = 12
_RESULT = 60
_RECENT_BAND = _RESULT + 28
_MOST_RECENT = 10


class Section(NamedTuple):
    caption: str
    figures: Sequence[tuple[str, str]]
    """Each a label and its value."""


class StatsCard(NamedTuple):
    title: str
    sections: Sequence[Section]
    recent: Sequence[bool]
    """Oldest first; True for a win."""


def render_stats(card: StatsCard, look: Look) -> bytes:
    height = _TITLE + sum(map(_section_height, card.sections)) + _MARGIN - _GAP
    canvas = cloth(height + _RECENT_BAND * bool(card.recent), _TITLE)
    _write(canvas, Ink.CHALK, fitted(card.title, 46, WIDTH - 320, "Black"), _TITLE / 2)
    for index, suit in enumerate(reversed(Suit)):
        centre = WIDTH - _MARGIN - 22 - 56 * index, _TITLE / 2
        ink = Ink.ACCENT if suit.is_red else Ink.FAINT
        paint_centred(canvas, ink, symbol(Symbol.of(suit), 44), centre)
    top = _TITLE
    for section in card.sections:
        _draw_section(canvas, section, top)
        top += _section_height(section)
    if card.recent:
        _draw_recent(canvas, card.recent[-_MOST_RECENT:], top + _RECENT_BAND / 2)
    return to_png(canvas, look)


def _section_height(section: Section) -> int:
    return _CAPTION + ceil(len(section.figures) / _ABREAST) * (_TILE_HEIGHT + _GAP)


def _write(canvas: Canvas, ink: Ink, line: Mask, middle: float) -> None:
    paint(canvas, ink, line, _MARGIN, middle - line.height / 2)


def _draw_section(canvas: Canvas, section: Section, top: int) -> None:
    caption = fitted(section.caption, 25, WIDTH - 2 * _MARGIN, "Medium")
    _write(canvas, Ink.CHALK, caption, top + _CAPTION / 2 + 3)
    width = (WIDTH - 2 * _MARGIN + _GAP) // _ABREAST - _GAP
    for index, (label, value) in enumerate(section.figures):
        row, column = divmod(index, _ABREAST)
        missing = max((row + 1) * _ABREAST - len(section.figures), 0)
        left = _MARGIN + round((column + missing / 2) * (width + _GAP))
        tile = Box(left, top + _CAPTION + row * (_TILE_HEIGHT + _GAP), width, _TILE_HEIGHT)
        paint(canvas, Ink.RAIL, slab(width, _TILE_HEIGHT, 16), tile.left, tile.top)
        x = tile.centre[0]
        paint_centred(canvas, Ink.ACCENT, fitted(value, 42, width - 24), (x, tile.top + 44))
        name = fitted(label, 22, width - 20, "Medium")
        paint_centred(canvas, Ink.CHALK, name, (x, tile.top + 95))


def _draw_recent(canvas: Canvas, results: Sequence[bool], middle: float) -> None:
    _write(canvas, Ink.CHALK, fitted(pgettext("picture", "Recent"), 25, 140, "Medium"), middle)
    disc = slab(_RESULT, _RESULT, _RESULT / 2)
    for index in range(_MOST_RECENT):
        centre = WIDTH - _MARGIN - _RESULT / 2 - (_MOST_RECENT - 1 - index) * (_RESULT + 10), middle
        if index >= len(results):
            paint_centred(canvas, Ink.RAIL, border(_RESULT, _RESULT, _RESULT / 2, 3), centre)
        elif results[index]:
            paint_centred(canvas, Ink.ACCENT, disc, centre)
            paint_centred(canvas, Ink.WELL, symbol(Symbol.TICK, 34), centre)
        else:
            paint_centred(canvas, Ink.WELL, disc, centre)
            paint_centred(canvas, Ink.FAINT, symbol(Symbol.CROSS, 28), centre)
