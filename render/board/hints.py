"""A move, shown as an arrow or a link."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PIL import ImageFilter, ImageOps

from engine import Card
from engine.moves import Transfer
from render.art.arrows import Tip, draw_arrow
from render.art.canvas import Box, Canvas, Mask, Point, outline_of
from render.art.cards import Showing, index_of
from render.board.arrangement import Arrangement
from render.board.table import Table

_HALO = 2


class Pointer(NamedTuple):
    start: Point
    end: Point
    tip: Tip = Tip.HEAD


class Sign(NamedTuple):
    box: Box
    mask: Mask


def draw_hint(table: Table, pointer: Pointer, *, is_dark: bool = False) -> None:
    """It avoids the cards' ranks and suits if it can, and passes behind the rest."""
    signs = [sign for _card, index in indices(table) for sign in index]
    canvas, plain = table.canvas, table.canvas.copy()
    near = draw_arrow(canvas, *pointer, [box for box, _ in signs], is_dark=is_dark)
    restore_signs(canvas, plain, (sign for sign in signs if sign.box in near))


def restore_signs(canvas: Canvas, plain: Canvas, signs: Iterable[Sign]) -> None:
    """Brings any that have been drawn over back to the front."""
    for box, mask in signs:
        if canvas.crop(box.corners).tobytes() != plain.crop(box.corners).tobytes():
            halo = ImageOps.expand(mask, _HALO).filter(ImageFilter.MaxFilter(2 * _HALO + 1))
            corners = Box(box.left - _HALO, box.top - _HALO, *halo.size).corners
            canvas.paste(plain.crop(corners), corners, outline_of(halo))


def indices(table: Table) -> Iterator[tuple[Card, list[Sign]]]:
    """Each card that can be read, with where its rank and its suit lie."""
    for card, box, size, showing in table.laid:
        if not card.face_down and showing is not Showing.EDGE:
            signs = [
                Sign(Box(box.left + left, box.top + top, *mask.size), mask)
                for mask, left, top in index_of(card, size, showing)
            ]
            yield card, signs


def body(box: Box) -> Point:
    """A point on a card that is clear of its rank."""
    return box.centre[0], box.top + box.height * 0.7


def on_run(arrangement: Arrangement, move: Transfer) -> Point:
    """A point on the first of the cards that leave a column."""
    lead = arrangement.columns[move.source.column].cards[-move.length]
    if move.length == 1:
        return body(lead)
    return lead.centre[0] + 4, lead.top + arrangement.size.strip * 0.6
