"""Where everything goes in a picture, and how columns that grow and shrink are fitted into it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from engine import Position
from engine.moves import Place, Zone
from render.art.canvas import Box
from render.art.cards import CardSize, Showing
from render.art.cloth import WIDTH
from render.board.rail import MARGIN, SMALL_RANK, Group, Rail, arrange_rail
from render.look import Layout

TALLEST_SHAPE = 1.25
TALLEST = int(WIDTH * TALLEST_SHAPE)
NUMBER_BAND = 44
FOOTER = 40
RING = 5
_UNDER_ROW = 16
_MOST_ABREAST = 10
_DEEPEST_TO_WRAP = 5
_WIDEST_CARD = 114
_GROWTH = 150
_BACK_TIGHT, _BACK_LOOSE = 9, 18


Thin = tuple[bool, ...]
"""All that an arrangement knows of a column: whether each card need show only its edge."""


@dataclass(frozen=True, eq=False)
class Plan:
    """All that an arrangement knows of a game."""

    width: int
    depth: int
    """Of the deepest column dealt."""
    usual_overlap: float
    """How many covered cards a single row of columns needs room for in most games."""
    rail: tuple[Group, ...]


class Column(NamedTuple):
    slot: Box
    cards: tuple[Box, ...]
    showings: tuple[Showing, ...]

    @property
    def end(self) -> Box:
        """The exposed card, or the space."""
        return self.cards[-1] if self.cards else self.slot


class Arrangement(NamedTuple):
    height: int
    rail: Rail
    size: CardSize
    columns: list[Column]

    def with_room_for_rings(self, runs: Mapping[Place, int]) -> "Arrangement":
        """Draws each of these runs down a little, so that its ring clears the rank above."""
        columns = list(self.columns)
        for place, length in runs.items():
            if place.zone is Zone.COLUMN and length < len(columns[place.column].cards):
                slot, boxes, showings = columns[place.column]
                lowered = (box._replace(top=box.top + RING) for box in boxes[-length:])
                columns[place.column] = Column(slot, (*boxes[:-length], *lowered), showings)
        return self._replace(columns=columns)


class _Grid(NamedTuple):
    rows: int
    size: CardSize
    rail: Rail

    @property
    def fixed_height(self) -> int:
        """All but the overlapped cards."""
        return self.rail.height + self.rows * (NUMBER_BAND + self.size.height + _UNDER_ROW) + FOOTER


def face_down(position: Position) -> list[Thin]:
    is_down = attrgetter("face_down")
    return [tuple(map(is_down, pile)) for pile in position.columns]


def arrange(
    plan: Plan, piles: Sequence[Thin], layout: Layout, height: int | None = None
) -> Arrangement:
    """The first arrangement with room for every rank, no shorter than `height` if that is given.

    Columns close up and cards shorten before the picture grows, so its size is steady.
    """
    height = height or usual_height(plan, layout)
    for rows in range(_row_count(plan, layout), 0, -1):
        for candidate in _heights_from(height):
            for grid in (_grid(plan, rows), _squat(plan, rows)):
                needed = grid.fixed_height + sum(_needs(piles, grid))
                if needed <= candidate:
                    return Arrangement(
                        candidate, grid.rail, grid.size, _lay(piles, grid, candidate)
                    )
    # As a last resort the longest column runs over the footer, and its last card off the table.
    strip = grid.size.strip
    longest = max(_span(pile, strip, _BACK_TIGHT) for pile in piles)
    height = max(TALLEST, height, grid.rail.height + NUMBER_BAND + longest + RING + strip)
    return Arrangement(height, grid.rail, grid.size, _lay(piles, grid, height))


@lru_cache(maxsize=32)
def usual_height(plan: Plan, layout: Layout) -> int:
    """Room for the deal, and for its columns to grow as far as they do in most games."""
    grid = _grid(plan, _row_count(plan, layout))
    overlapped = grid.rows * (plan.depth + 0.4) if grid.rows > 1 else plan.usual_overlap
    return min(grid.fixed_height + round(overlapped * grid.size.loose_strip), TALLEST)


def snug_height(plan: Plan, piles: Sequence[Thin], layout: Layout) -> int:
    """Just enough for these columns, with no column closed up."""
    grid = _grid(plan, _row_count(plan, layout))
    longest = max(_span(pile, grid.size.loose_strip, _BACK_LOOSE) for pile in piles)
    return grid.fixed_height + grid.rows * longest + _UNDER_ROW


def fits(plan: Plan, pile: Thin) -> bool:
    """Whether the tallest picture has room for this column in a single row."""
    grid = _squat(plan, 1)
    return grid.fixed_height + _span(pile, grid.size.tight_strip, _BACK_TIGHT) <= TALLEST


def _row_count(plan: Plan, layout: Layout) -> int:
    return 2 if layout is Layout.PHONE and _wraps(plan) else 1


def _wraps(plan: Plan) -> bool:
    """Deep columns need the height more than their cards need the width."""
    return plan.width > _MOST_ABREAST and plan.depth <= _DEEPEST_TO_WRAP


@lru_cache(maxsize=32)
def _grid(plan: Plan, rows: int) -> _Grid:
    pitch = (WIDTH - 2 * MARGIN) // ceil(plan.width / rows)
    width = min(pitch - max(4, pitch // 12), _WIDEST_CARD)
    height = round(width * (1.14 if rows > 1 else 1.36))
    rank_height = min(max(round(width * 0.36), SMALL_RANK), 32 if rows > 1 else 36)
    size = CardSize(width, height, rank_height, margin=max(4, width // 16))
    return _Grid(rows, size, arrange_rail(plan.rail, size))


@lru_cache(maxsize=32)
def _squat(plan: Plan, rows: int) -> _Grid:
    """The same cards, shorter and with less around their ranks."""
    grid = _grid(plan, rows)
    width, height, rank_height, _ = grid.size
    rank_height = SMALL_RANK if _wraps(plan) else rank_height * 5 // 6
    return grid._replace(size=CardSize(width, min(height, 96), rank_height, margin=4))


def _heights_from(height: int) -> Iterator[int]:
    yield height
    yield from range(height + _GROWTH, TALLEST - _GROWTH // 3, _GROWTH)
    yield max(height, TALLEST)


def _in_rows(piles: Sequence[Thin], rows: int) -> list[Sequence[Thin]]:
    abreast = ceil(len(piles) / rows)
    return [piles[row * abreast : (row + 1) * abreast] for row in range(rows)]


def _needs(piles: Sequence[Thin], grid: _Grid) -> list[int]:
    """The least height that each row's overlapped cards can take."""
    return [
        max(_span(pile, grid.size.tight_strip, _BACK_TIGHT) for pile in row)
        for row in _in_rows(piles, grid.rows)
    ]


def _span(pile: Thin, face_step: int, back_step: int) -> int:
    backs = sum(pile)
    return backs * back_step + max(len(pile) - 1 - backs, 0) * face_step


def _lay(piles: Sequence[Thin], grid: _Grid, height: int) -> list[Column]:
    size, rows = grid.size, _in_rows(piles, grid.rows)
    rooms = _share(height - grid.fixed_height, _needs(piles, grid))
    pitch = (WIDTH - 2 * MARGIN) / len(rows[0])
    columns, top = [], grid.rail.height + NUMBER_BAND
    for row, room in zip(rows, rooms, strict=True):
        left = (WIDTH - pitch * (len(row) - 1) - size.width) / 2
        for index, pile in enumerate(row):
            slot = size.at(round(left + index * pitch), top)
            columns.append(_spread(pile, size, slot, room))
        top += room + size.height + _UNDER_ROW + NUMBER_BAND
    return columns


def _share(room: int, needs: list[int]) -> list[int]:
    """Equal shares, unless one row needs more."""
    if len(needs) == 1:
        return [room]
    upper = min(max(room // 2, needs[0]), room - needs[1])
    return [upper, room - upper]


@lru_cache(maxsize=2000)
def _spread(pile: Thin, size: CardSize, slot: Box, room: int) -> Column:
    """As loosely as `room` allows, closing up the face-down cards first."""
    backs = sum(pile)
    faces = len(pile) - 1 - backs
    back_step = _step(room - faces * size.loose_strip, backs, _BACK_TIGHT, _BACK_LOOSE)
    face_step = _step(room - backs * back_step, faces, size.strip, size.loose_strip)
    return fanned_down(pile, size, slot, face_step, back_step)


def fanned_down(pile: Thin, size: CardSize, slot: Box, step: int, thin_step: int) -> Column:
    boxes, top = [], slot.top
    for is_thin in pile:
        boxes.append(size.at(slot.left, top))
        top += thin_step if is_thin else step
    covered = (Showing.EDGE if is_thin else Showing.TOP for is_thin in pile[:-1])
    return Column(slot, tuple(boxes), (*covered, Showing.WHOLE) if pile else ())


def _step(room: int, cards: int, least: int, most: int) -> int:
    return min(max(room // max(cards, 1), least), most)
