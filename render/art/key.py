"""The key beneath a guide: marks and their meanings, wrapped to suit any language."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from render.art.canvas import Canvas, Sprite, blank, paint_from
from render.art.cloth import WIDTH
from render.art.inks import Ink
from render.art.lettering import legible, wrapped

_PADDING = 16
_MARK = 52
_TEXT, _WEIGHT = 23, "Medium"
_FIRST_LINE, _NEXT_LINE = 42, 34


class KeyItem(NamedTuple):
    mark: Sprite
    text: str


def draw_key(long: Sequence[KeyItem], short: Sequence[KeyItem]) -> Canvas:
    """A row for each long entry, and then the short ones two abreast."""
    rows = [*([entry] for entry in long), *(short[i : i + 2] for i in range(0, len(short), 2))]
    strips = [list(_cells(row)) for row in rows]
    heights = [max(cell.height for cell in strip) for strip in strips]
    canvas, top = blank((WIDTH, sum(heights) + 2 * _PADDING), Ink.RAIL), _PADDING
    for strip, height in zip(strips, heights, strict=True):
        for index, cell in enumerate(strip):
            canvas.paste(cell, (index * cell.width, top))
        top += height
    return canvas


def _cells(row: Sequence[KeyItem]) -> Iterator[Canvas]:
    width, left = WIDTH // len(row), 2 * _PADDING + _MARK
    room = width - left - _PADDING
    for mark, text in row:
        lines = wrapped(text, _TEXT, room, _WEIGHT)
        cell = blank((width, _FIRST_LINE + (len(lines) - 1) * _NEXT_LINE), Ink.RAIL)
        mark.stamp_centred(cell, (_PADDING + _MARK / 2, _FIRST_LINE / 2))
        for index, line in enumerate(lines):
            middle = _FIRST_LINE / 2 + index * _NEXT_LINE
            paint_from(cell, Ink.CHALK, legible(line, _TEXT, room, _WEIGHT), (left, middle))
        yield cell
