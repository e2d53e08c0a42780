"""Cutting smooth shapes as masks."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Self

from PIL import Image, ImageDraw

from render.art.canvas import Mask, Point

_SEGMENTS = 14


class Stencil:
    """Draws oversized and shrinks the result. One unit of its coordinates is `unit` pixels."""

    def __init__(self, width: int, height: int, unit: float = 1, oversize: int = 4) -> None:
        self._oversize = oversize
        self._scale = unit * oversize
        self._image = Image.new("L", (width * oversize, height * oversize))
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, points: Iterable[Point], *, cut: bool = False) -> Self:
        self._draw.polygon(self._scaled(points), fill=0 if cut else 255)
        return self

    def line(self, points: Iterable[Point], width: float) -> Self:
        self._draw.line(self._scaled(points), 255, round(width * self._scale), joint="curve")
        return self

    def disc(self, x: float, y: float, radius: float) -> Self:
        corners = (x - radius, y - radius), (x + radius, y + radius)
        self._draw.ellipse(self._scaled(corners), fill=255)
        return self

    def slab(self, inset: float, radius: float, *, cut: bool = False) -> Self:
        """A rounded rectangle that comes within `inset` of every side."""
        gap = round(inset * self._scale)
        corners = gap, gap, self._image.width - gap - 1, self._image.height - gap - 1
        self._draw.rounded_rectangle(corners, max(radius, 0) * self._scale, 0 if cut else 255)
        return self

    def figure(self, drawing: str) -> Self:
        """Shapes parted by semicolons, each a path for `trace` or a disc: `O x y radius`.

        A path that starts with `-` is cut out of the shapes before it.
        """
        for shape in drawing.split(";"):
            if shape.strip().startswith("O"):
                self.disc(*map(float, shape.split()[1:]))
            else:
                self.polygon(trace(shape), cut=shape.strip().startswith("-"))
        return self

    def mask(self) -> Mask:
        return self._image.reduce(self._oversize)

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def trace(path: str) -> list[Point]:
    """The points along a path in SVG's M, L and C, where a final `|` mirrors it about x = 50."""
    points: list[Point] = []
    for command, text in re.findall(r"([MLC])([^MLC|]+)", path):
        numbers = [float(number) for number in text.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += _curve(points[-1], *given) if command == "C" else given
    if path.rstrip().endswith("|"):
        points += [(100 - x, y) for x, y in reversed(points)]
    return points


def _curve(*controls: Point) -> list[Point]:
    """Points along a Bézier curve, both ends included."""
    return [_along(controls, step / _SEGMENTS) for step in range(_SEGMENTS + 1)]


def _along(controls: tuple[Point, ...], share: float) -> Point:
    while len(controls) > 1:
        controls = tuple(
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in pairwise(controls)
        )
    return controls[0]


@lru_cache(maxsize=48)
def slab(width: int, height: int, radius: float, inset: float = 0) -> Mask:
    return Stencil(width, height, oversize=3).slab(inset, radius - inset).mask()


def border(width: int, height: int, radius: float, thickness: float, inset: float = 0) -> Mask:
    stencil = Stencil(width, height, oversize=3).slab(inset, radius - inset)
    return stencil.slab(inset + thickness, radius - inset - thickness, cut=True).mask()


def faint_border(width: int, height: int, radius: float, thickness: int) -> Mask:
    return border(width, height, radius, thickness).point(lambda cover: cover * 0.55)
