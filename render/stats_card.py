"""A player's figures as a picture."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from engine import Suit
from engine.language import numeral, pgettext
from engine.notation.spelling import capitalised
from render.art.canvas import Box, Canvas, paint, paint_centred, paint_from, paint_to
from render.art.cloth import WIDTH, cloth
from render.art.inks import Ink
from render.art.lettering import LEGIBLE, legible
from render.art.stencil import border, slab
from render.art.symbols import Symbol, symbol
from render.look import Look
from render.png import to_png

_MARGIN = 24
_ROOM = WIDTH - 2 * _MARGIN
_TITLE = 88
_CAPTION = 52
_ABREAST = 3
_GAP = 8
_TILE_WIDTH, _TILE_HEIGHT = (_ROOM + _GAP) // _ABREAST - _GAP, 96
_RESULT = 52
_RECENT_BAND = _RESULT + 16
_MOST_RECENT = 10
_DAY_HEIGHT, _WEEKDAYS = 50, 46
_KEY = 340
_PAR = 100


class Section(NamedTuple):
    caption: str
    figures: Sequence[tuple[str, str]]
    """Each a label and its value."""


class Calendar(NamedTuple):
    title: str
    weekdays: Sequence[str]
    """Seven narrow names, Monday first."""
    first_weekday: int
    """Of the 1st; Monday is 0."""
    scores: Sequence[int | None]
    """One for each day of the month; None if it was not played."""
    today: int
    """The day of the month."""
    won: Collection[int] = ()
    """The days of the month that were, with or without help."""


class StatsCard(NamedTuple):
    title: str
    sections: Sequence[Section]
    recent: Sequence[bool]
    """Oldest first; True for a win."""
    calendar: Calendar | None = None
    daily: Sequence[tuple[str, str]] = ()
    """Figures to go beside the calendar."""


def render_stats(card: StatsCard, look: Look) -> bytes:
    games_bottom = _TITLE + sum(map(_section_height, card.sections))
    dailies_top = games_bottom + _RECENT_BAND * bool(card.recent)
    canvas, top = cloth(dailies_top + _dailies_height(card) + _MARGIN, _TITLE), _TITLE
    _draw_title(canvas, card.title)
    for section in card.sections:
        _draw_section(canvas, section, top)
        top += _section_height(section)
    if card.recent:
        _draw_recent(canvas, card.recent[-_MOST_RECENT:], dailies_top - _RESULT / 2)
    if card.calendar:
        _draw_dailies(canvas, card.calendar, card.daily, dailies_top)
    elif card.daily:
        _draw_section(canvas, Section(pgettext("picture", "Dailies"), card.daily), dailies_top)
    return to_png(canvas, look)


def _dailies_height(card: StatsCard) -> int:
    if card.calendar:
        return _CAPTION + _month_height(card.calendar)
    return _section_height(Section("", card.daily)) if card.daily else 0


def _draw_title(canvas: Canvas, title: str) -> None:
    paint_from(canvas, Ink.CHALK, legible(title, 42, WIDTH - 280, "Black"), (_MARGIN, _TITLE / 2))
    for index, suit in enumerate(reversed(Suit)):
        centre = WIDTH - _MARGIN - 20 - 50 * index, _TITLE / 2
        ink = Ink.ACCENT if suit.is_red else Ink.FAINT
        paint_centred(canvas, ink, symbol(Symbol.of(suit), 40), centre)


def _section_height(section: Section) -> int:
    return _CAPTION + ceil(len(section.figures) / _ABREAST) * (_TILE_HEIGHT + _GAP) - _GAP


def _draw_caption(canvas: Canvas, caption: str, top: int, width: int = _ROOM) -> None:
    line = legible(capitalised(caption), 23, width, "Medium")
    paint_from(canvas, Ink.CHALK, line, (_MARGIN, top + _CAPTION / 2 + 3))


def _draw_section(canvas: Canvas, section: Section, top: int) -> None:
    """Tiles widen to fill their row, and four make two rows of two."""
    _draw_caption(canvas, section.caption, top)
    figures, top = section.figures, top + _CAPTION
    for rows_left in range(ceil(len(figures) / _ABREAST), 0, -1):
        count = ceil(len(figures) / rows_left)
        width = (_ROOM + _GAP) / count
        for column, figure in enumerate(figures[:count]):
            tile = Box(_MARGIN + round(column * width), top, round(width) - _GAP, _TILE_HEIGHT)
            _draw_tile(canvas, tile, *figure)
        figures, top = figures[count:], top + _TILE_HEIGHT + _GAP


def _draw_tile(canvas: Canvas, tile: Box, label: str, value: str, height: int = 34) -> None:
    paint(canvas, Ink.RAIL, slab(tile.width, tile.height, 16), tile.left, tile.top)
    (x, y), room = tile.centre, tile.width - 20
    paint_centred(canvas, Ink.ACCENT, legible(value, height, room), (x, y - 17))
    name = legible(label, LEGIBLE, room, "Medium")
    paint_centred(canvas, Ink.CHALK, name, (x, y + height * 0.7 + 1))


def _month_height(calendar: Calendar) -> int:
    weeks = ceil((calendar.first_weekday + len(calendar.scores)) / 7)
    return _WEEKDAYS + weeks * _DAY_HEIGHT + _GAP


def _draw_dailies(
    canvas: Canvas, calendar: Calendar, figures: Sequence[tuple[str, str]], top: int
) -> None:
    _draw_caption(canvas, calendar.title, top, _ROOM - _KEY)
    _draw_key(canvas, top + _CAPTION / 2 + 3)
    width = _ROOM - (_TILE_WIDTH + _GAP) * bool(figures)
    month = Box(_MARGIN, top + _CAPTION, width, _month_height(calendar))
    _draw_month(canvas, calendar, month)
    for index, figure in enumerate(figures):
        pitch = (month.height + _GAP) // len(figures)
        tile = Box(month.right + _GAP, month.top + index * pitch, _TILE_WIDTH, pitch - _GAP)
        _draw_tile(canvas, tile, *figure, height=min(pitch // 3, 56))


def _draw_key(canvas: Canvas, middle: float) -> None:
    win, par = (
        legible(word, LEGIBLE, _KEY // 2 - 56, "Medium")
        for word in (pgettext("calendar", "win"), pgettext("calendar", "par"))
    )
    right = WIDTH - _MARGIN
    for mark, word in ((symbol(Symbol.STAR, 28), par), (slab(32, 24, 6), win)):
        paint_to(canvas, Ink.CHALK, word, (right, middle))
        paint_to(canvas, Ink.ACCENT, mark, (right - word.width - 6, middle))
        right -= word.width + mark.width + 24


def _draw_month(canvas: Canvas, calendar: Calendar, month: Box) -> None:
    paint(canvas, Ink.RAIL, slab(month.width, month.height, 16), month.left, month.top)
    pitch = (month.width - 2 * _GAP) // 7
    left = month.left + (month.width - 7 * pitch) // 2
    for column, name in enumerate(calendar.weekdays):
        centre = left + (column + 0.5) * pitch, month.top + _WEEKDAYS / 2 + 2
        paint_centred(canvas, Ink.CHALK, legible(name, LEGIBLE, pitch - _GAP, "Medium"), centre)
    for date, score in enumerate(calendar.scores, 1):
        week, column = divmod(calendar.first_weekday + date - 1, 7)
        top = month.top + _WEEKDAYS + week * _DAY_HEIGHT
        day = Box(left + column * pitch, top, pitch, _DAY_HEIGHT)
        if score is not None:
            _draw_score(canvas, day, score, is_won=date in calendar.won)
        elif date < calendar.today:
            paint_centred(canvas, Ink.FAINT, slab(18, 5, 2), day.centre)
        else:
            number = legible(numeral(date), LEGIBLE, pitch, "Regular")
            paint_centred(canvas, Ink.FAINT, number, day.centre)
        if date == calendar.today:
            paint_centred(canvas, Ink.CHALK, border(pitch + 4, _DAY_HEIGHT + 4, 13, 4), day.centre)


def _draw_score(canvas: Canvas, day: Box, score: int, *, is_won: bool) -> None:
    """A win is dark on light and anything less is light on dark. Par is a star."""
    shape = day.width - 6, day.height - 6, 9
    paint_centred(canvas, Ink.ACCENT if is_won else Ink.FAINT, slab(*shape), day.centre)
    if not is_won:
        paint_centred(canvas, Ink.WELL, slab(*shape, 2), day.centre)
    ink = Ink.LINE if is_won else Ink.CHALK
    mark = symbol(Symbol.STAR, 34) if score >= _PAR else legible(numeral(score), 24, day.width)
    paint_centred(canvas, ink, mark, day.centre)


def _draw_recent(canvas: Canvas, results: Sequence[bool], middle: float) -> None:
    caption = legible(pgettext("picture", "Recent"), 23, 230, "Medium")
    paint_from(canvas, Ink.CHALK, caption, (_MARGIN, middle))
    disc = slab(_RESULT, _RESULT, _RESULT / 2)
    for index in range(_MOST_RECENT):
        centre = WIDTH - _MARGIN - _RESULT / 2 - (_MOST_RECENT - 1 - index) * (_RESULT + 8), middle
        if index >= len(results):
            paint_centred(canvas, Ink.RAIL, border(_RESULT, _RESULT, _RESULT / 2, 3), centre)
        elif results[index]:
            paint_centred(canvas, Ink.ACCENT, disc, centre)
            paint_centred(canvas, Ink.WELL, symbol(Symbol.TICK, 30), centre)
        else:
            paint_centred(canvas, Ink.WELL, disc, centre)
            paint_centred(canvas, Ink.FAINT, symbol(Symbol.CROSS, 24), centre)
