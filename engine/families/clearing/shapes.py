"""Where a layout's columns lie, and which cover which."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.rules.dealing import Row


class Spot(NamedTuple):
    row: int
    """From 0, at the top."""
    x: int
    """Its left edge, in halves of a card's width."""
    covered_by: tuple[int, ...] = ()
    """The columns that must be empty before it is in play."""


@dataclass(frozen=True)
class Shape:
    """A spot for each column. Where spots overlap, each holds a single card."""

    spots: tuple[Spot, ...]

    @cached_property
    def overlaps(self) -> bool:
        return any(spot.covered_by for spot in self.spots)

    def one_card_each(self, *, covered_face_down: bool = False) -> tuple[Row, ...]:
        return tuple(
            Row(range(index, index + 1), face_down=covered_face_down and bool(spot.covered_by))
            for index, spot in enumerate(self.spots)
        )


def side_by_side(columns: int) -> Shape:
    return Shape(tuple(Spot(0, 2 * index) for index in range(columns)))


def peaks(count: int, *, height: int) -> Shape:
    """Triangles that share the corners of their bottom row, numbered from the top left."""
    summits = [(2 * peak + 1) * (height - 1) for peak in range(count)]
    places = sorted(
        {
            (row, x)
            for summit in summits
            for row in range(height)
            for x in range(summit - row, summit + row + 1, 2)
        }
    )

    def lying_on(row: int, x: int) -> tuple[int, ...]:
        below = ((row + 1, x - 1), (row + 1, x + 1))
        return tuple(places.index(place) for place in below if place in places)

    return Shape(tuple(Spot(row, x, lying_on(row, x)) for row, x in places))
