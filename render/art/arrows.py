"""An arrow that bows around whatever must stay readable."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from math import atan2, cos, dist, sin

from render.art.canvas import Box, Canvas, Point, paint
from render.art.inks import Ink
from render.art.stencil import Stencil

_SHAFT, _HEAD, _KNOB, _EDGE = 11, 42, 17, 3.5
_BOWS = (0.18, -0.18, 0.32, -0.32, 0.06, -0.06, 0.48, -0.48)
# The pull of a quadratic curve's start, bend and end on each of its points.
_WEIGHTS = [((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in (step / 32 for step in range(33))]


class Tip(Enum):
    HEAD = auto()
    """The card at the start goes to the end."""
    KNOB = auto()
    """The cards at both ends go together."""


def draw_arrow(
    canvas: Canvas,
    start: Point,
    end: Point,
    tip: Tip,
    obstacles: Sequence[Box],
    *,
    is_dark: bool = False,
) -> set[Box]:
    """Returns the obstacles that it may have marked."""
    # A dark one bows the other way, so that it shows beside a bright one with the same ends.
    routes = (_route(start, end, -bow if is_dark else bow) for bow in _BOWS)
    spine = min(routes, key=lambda route: _clashes(route, canvas, obstacles))
    if not is_dark:
        _paint_along(canvas, spine, tip, Ink.LINE, Ink.ARROW)
    else:
        # Its head would be lost on a black suit, so it stops at the card's edge if it has room.
        short = [point for point in spine if dist(point, end) > _HEAD]
        has_room = tip is Tip.HEAD and dist(start, end) > 3 * _HEAD
        _paint_along(canvas, short if has_room else spine, tip, Ink.PAPER, Ink.LINE)
    return set(_within(_HEAD, spine, obstacles))


def _paint_along(canvas: Canvas, spine: list[Point], tip: Tip, rim: Ink, fill: Ink) -> None:
    """One ink is light and one dark, so that it shows on cards and cloth alike."""
    left, top = (int(min(axis)) - _HEAD for axis in zip(*spine, strict=True))
    right, bottom = (int(max(axis)) + _HEAD for axis in zip(*spine, strict=True))
    spine = [(x - left, y - top) for x, y in spine]
    for ink, edge in ((rim, _EDGE), (fill, 0)):
        stencil = Stencil(right - left, bottom - top, oversize=2)
        (_cut_arrow if tip is Tip.HEAD else _cut_link)(stencil, spine, edge)
        paint(canvas, ink, stencil.mask(), left, top)


def _cut_arrow(stencil: Stencil, spine: list[Point], edge: float) -> None:
    shaft = [point for point in spine if dist(point, spine[-1]) > _HEAD] or spine[:1]
    (tip_x, tip_y), (x, y) = spine[-1], shaft[-1]
    angle = atan2(tip_y - y, tip_x - x)

    def behind_tip(length: float, turn: float = 0) -> Point:
        return tip_x - length * cos(angle + turn), tip_y - length * sin(angle + turn)

    head = [spine[-1], behind_tip(_HEAD, 0.5), behind_tip(_HEAD * 0.75), behind_tip(_HEAD, -0.5)]
    stencil.polygon(head).polygon(_band([*shaft, behind_tip(_HEAD * 0.6)], _SHAFT / 2 + edge))
    stencil.disc(*spine[0], _SHAFT + edge)
    if edge:
        stencil.line([*head, *head[:2]], 2 * edge)


def _cut_link(stencil: Stencil, spine: list[Point], edge: float) -> None:
    stencil.polygon(_band(spine, _SHAFT / 2 + edge))
    stencil.disc(*spine[0], _KNOB + edge).disc(*spine[-1], _KNOB + edge)


def _band(line: list[Point], reach: float) -> list[Point]:
    """The outline of all that lies within `reach` to either side of a line."""
    angles = [atan2(next_y - y, next_x - x) for (x, y), (next_x, next_y) in pairwise(line)]
    steps = list(zip(line, [*angles, angles[-1]], strict=True))
    there = [(x - reach * sin(angle), y + reach * cos(angle)) for (x, y), angle in steps]
    back = [(x + reach * sin(angle), y - reach * cos(angle)) for (x, y), angle in steps]
    return there + back[::-1]


def _route(start: Point, end: Point, bow: float) -> list[Point]:
    (x, y), (end_x, end_y) = start, end
    bend = (x + end_x) / 2 + (y - end_y) * bow, (y + end_y) / 2 + (end_x - x) * bow
    return [
        (x * a + bend[0] * b + end_x * c, y * a + bend[1] * b + end_y * c) for a, b, c in _WEIGHTS
    ]


def _clashes(route: list[Point], canvas: Canvas, obstacles: Sequence[Box]) -> tuple[int, int]:
    """How many of a route's points are off the picture, and how many obstacles it touches."""
    reach = _SHAFT / 2 + _EDGE
    outside = sum(
        not (reach < x < canvas.width - reach and reach < y < canvas.height - reach)
        for x, y in route
    )
    return outside, len(_within(reach, route, obstacles))


def _within(reach: float, route: list[Point], boxes: Sequence[Box]) -> list[Box]:
    xs, ys = zip(*sorted(route), strict=True)
    near = []
    for box in boxes:
        left, top, width, height = box
        for y in ys[bisect_right(xs, left - reach) : bisect_left(xs, left + width + reach)]:
            if top - reach < y < top + height + reach:
                near.append(box)
                break
    return near
