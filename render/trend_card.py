"""A player's weeks in one game, as two charts that share their dates."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.language import numeral, signed
from render.art.canvas import Box, Canvas, Point, paint, paint_centred, paint_from
from render.art.cloth import WIDTH, cloth
from render.art.inks import Ink
from render.art.lettering import LEGIBLE, legible
from render.art.stencil import Stencil, border, slab
from render.look import Look
from render.png import to_png

_MARGIN, _CAPTION, _CHART, _DATES = 24, 60, 240, 52
_ROOM = WIDTH - 2 * _MARGIN
_ABOVE, _BELOW = 56, 20
"""Within a chart: room for the figure over the highest mark, and under the lowest."""
_BAR, _DOT = 56, 22


class TrendWeek(NamedTuple):
    name: str
    played: int
    clean_wins: int
    over_par: float | None


class TrendCard(NamedTuple):
    wins_caption: str
    par_caption: str
    weeks: Sequence[TrendWeek]
    """Oldest first."""


def render_trend(card: TrendCard, look: Look) -> bytes:
    canvas = cloth(2 * (_CAPTION + _CHART) + _DATES + _MARGIN // 2, 0)
    _draw_wins(canvas, _panel(canvas, card.wins_caption, 0), card.weeks)
    chart = _panel(canvas, card.par_caption, _CAPTION + _CHART)
    _draw_over_par(canvas, chart, card.weeks)
    for x, week in zip(_middles(card.weeks), card.weeks, strict=True):
        _write(canvas, week.name, (x, chart.bottom + _DATES / 2 + 4), card.weeks)
    return to_png(canvas, look)


def _panel(canvas: Canvas, caption: str, top: int) -> Box:
    paint_from(canvas, Ink.CHALK, legible(caption, 26, _ROOM), (_MARGIN, top + _CAPTION / 2 + 4))
    paint(canvas, Ink.RAIL, slab(_ROOM, _CHART, 16), _MARGIN, top + _CAPTION)
    return Box(_MARGIN, top + _CAPTION, _ROOM, _CHART)


def _draw_wins(canvas: Canvas, chart: Box, weeks: Sequence[TrendWeek]) -> None:
    """A hollow bar of the games played, filled as far as they were clean wins."""
    most, floor = max(week.played for week in weeks), chart.bottom - _BELOW
    for x, week in zip(_middles(weeks), weeks, strict=True):
        if not week.played:
            paint_centred(canvas, Ink.FAINT, slab(18, 5, 2), (x, floor - 3))
            continue
        whole, won = (
            max(round((_CHART - _ABOVE - _BELOW) * count / most), 12)
            for count in (week.played, week.clean_wins)
        )
        paint(canvas, Ink.FAINT, border(_BAR, whole, 6, 3), x - _BAR / 2, floor - whole)
        if week.clean_wins:
            paint(canvas, Ink.ACCENT, slab(_BAR, won, 6), x - _BAR / 2, floor - won)
        figure = f"{numeral(week.clean_wins)}/{numeral(week.played)}"
        _write(canvas, figure, (x, floor - whole - 24), weeks)


def _draw_over_par(canvas: Canvas, chart: Box, weeks: Sequence[TrendWeek]) -> None:
    """A line that falls towards par as the player improves."""
    values = {
        x: week.over_par
        for x, week in zip(_middles(weeks), weeks, strict=True)
        if week.over_par is not None
    }
    low, high = min([0, *values.values()]), max([1, *values.values()])

    def height_of(value: float) -> float:
        return _CHART - _BELOW - (_CHART - _ABOVE - _BELOW - 8) * (value - low) / (high - low)

    paint(canvas, Ink.FAINT, slab(_ROOM - 32, 3, 1), chart.left + 16, chart.top + height_of(0) - 1)
    line = Stencil(WIDTH, _CHART, oversize=2)
    points = [(x, height_of(value)) for x, value in values.items()]
    for ends in pairwise(points):
        line.line(ends, 5)
    for point in points:
        line.disc(*point, _DOT / 2)
    paint(canvas, Ink.ACCENT, line.mask(), 0, chart.top)
    for (x, y), value in zip(points, values.values(), strict=True):
        words = legible(signed(value, 1), LEGIBLE, _ROOM // len(weeks) - 8, "Medium")
        centre = x, chart.top + y - 34
        paint_centred(canvas, Ink.RAIL, slab(words.width + 8, words.height + 8, 6), centre)
        paint_centred(canvas, Ink.CHALK, words, centre)


def _middles(weeks: Sequence[TrendWeek]) -> list[float]:
    return [_MARGIN + _ROOM * (index + 0.5) / len(weeks) for index in range(len(weeks))]


def _write(canvas: Canvas, words: str, centre: Point, weeks: Sequence[TrendWeek]) -> None:
    paint_centred(
        canvas, Ink.CHALK, legible(words, LEGIBLE, _ROOM // len(weeks) - 8, "Medium"), centre
    )
