"""The cards that keep a game from being won: ringed, with the others grey."""

from collections.abc import Collection, Iterator
from itertools import groupby

from engine import Card
from render.art.canvas import Box, paint
from render.art.inks import Ink, on_paper
from render.art.stencil import border
from render.board.hints import indices, restore_signs
from render.board.table import Table

_GREYED = [on_paper(Ink.SHADE, entry) for entry in range(256)]
_OUTSIDE = 7
_BANDS = ((Ink.CHALK, 0, 10), (Ink.HEARTS, 2, 8))
"""Each one's ink, inset and width. Two tones and no tab tell it from the ring of a move."""


def draw_knot(table: Table, knot: Collection[Card]) -> None:
    boxes = list(_boxes(table, knot))
    _grey_all_but(table, boxes)
    plain = table.canvas.copy()
    for box in boxes:
        width, height = box.width + 2 * _OUTSIDE, box.height + 2 * _OUTSIDE
        for ink, inset, thickness in _BANDS:
            band = border(width, height, 2 * _OUTSIDE, thickness, inset=inset)
            paint(table.canvas, ink, band, box.left - _OUTSIDE, box.top - _OUTSIDE)
    restore_signs(table.canvas, plain, (sign for _card, index in indices(table) for sign in index))


def _grey_all_but(table: Table, boxes: list[Box]) -> None:
    canvas, rail = table.canvas, table.arrangement.rail.height
    kept = [Box(0, 0, canvas.width, rail), *boxes]
    parts = [(canvas.crop(box.corners), box.corners) for box in kept]
    canvas.paste(canvas.point(_GREYED))
    for part, corners in parts:
        canvas.paste(part, corners)


def _boxes(table: Table, knot: Collection[Card]) -> Iterator[Box]:
    """Around what shows of them. Cards that touch in a column share one."""
    for pile, column in zip(table.position.columns, table.arrangement.columns, strict=True):
        start = 0
        for is_knot, cards in groupby(card in knot for card in pile):
            end = start + len(list(cards))
            if is_knot:
                first, covers = column.cards[start], column.cards[end:]
                bottom = covers[0].top - _OUTSIDE // 2 if covers else column.end.bottom
                yield first._replace(height=bottom - first.top)
            start = end
