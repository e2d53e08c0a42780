"""A day as people type it: `yesterday`, `10.02.2026`, `10 de febrero`, `Tuesday`, `2026-02-10`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import Literal

from babel.dates import get_day_names, get_month_names

from engine.language import ENGLISH, Language, pgettext, speaking, spoken, understood
from engine.notation.native import folded, listed

_FIRST_YEAR = 2000
_LONGEST = 100
_SHORTEST_NAME = 3
_MONTHS = range(1, 13)
_FORMS: list[tuple[Literal["wide", "abbreviated"], Literal["format", "stand-alone"]]] = [
    ("wide", "format"),
    ("wide", "stand-alone"),
    ("abbreviated", "format"),
]

_Name = tuple[Literal["month", "weekday", "days ago"], int]


def days_meant(typed: str, today: date) -> list[date]:
    """Several if it is ambiguous. A day to come is given only if nothing else can be meant."""
    numbers, words = _split(typed)
    days = _named(numbers, words, today) if words else _in_figures(numbers, typed, today)
    found = [day for day in dict.fromkeys(days) if day.year >= _FIRST_YEAR]
    return [day for day in found if day <= today] or found[:1]


def days_suggested(typed: str, today: date) -> list[date]:
    """What half-typed text means already, then the days of the past year that it may become."""
    numbers, words = _split(typed)
    names = [_names_begun_by(word) for word in words]
    past = (today - timedelta(days) for days in range(1, 366))
    begun = (day for day in past if _has_figures(day, numbers) and _has_names(day, names, today))
    meant = (day for day in days_meant(typed, today) if day <= today)
    return list(dict.fromkeys((*meant, *begun)))


def _split(typed: str) -> tuple[list[str], list[str]]:
    text = folded(typed[:_LONGEST])
    ignored = {word for language in _languages() for word in _fillers(language)}
    if text in _names():
        return [], [text]
    words = re.findall(r"[^\W\d_]+", text)
    return re.findall("[0-9]+", text), [word for word in words if word not in ignored]


def _in_figures(numbers: list[str], typed: str, today: date) -> Iterator[date]:
    match numbers:
        case [run] if len(run) == len("YYYYMMDD"):
            yield from _dates(run[6:], int(run[4:6]), run[:4], today)
        case [day] if len(day) <= len("DD"):
            yield from sorted(d for month in _MONTHS for d in _dates(day, month, "", today))[-1:]
        case [year, month, day] if len(year) == len("YYYY"):
            yield from _dates(day, int(month), year, today)
        case [first, second] | [first, second, _]:
            year = "".join(numbers[2:])
            yield from (day_first := _dates(first, int(second), year, today))
            # English is written both ways round, and is also what any other language gets.
            if spoken().code == ENGLISH.code or not day_first:
                yield from _dates(second, int(first), year, today)
            if len(year) == len("YY") and "-" in typed:
                yield from _dates(year, int(second), first, today)


def _named(numbers: list[str], words: list[str], today: date) -> Iterator[date]:
    names = [_names_meant_by(word) for word in words]
    months = sorted(number for kind, number in set().union(*names) if kind == "month")
    match numbers:
        case []:
            week = (today - timedelta(days) for days in range(7))
            names = [{name for name in each if name[0] != "month"} for each in names]
            yield from (day for day in week if _has_names(day, names, today))
        case [_] | [_, _]:
            number, *year = sorted(numbers, key=lambda each: len(each) == len("YYYY"))
            days = (d for month in months for d in _dates(number, month, "".join(year), today))
            yield from (day for day in days if _has_names(day, names, today))


def _dates(day: str, month: int, year: str, today: date) -> list[date]:
    """The date, if there is one. With no year, it is the latest that has come."""
    if len(year) not in (0, len("YY"), len("YYYY")):
        return []
    century = _FIRST_YEAR if len(year) == len("YY") else 0
    for each in [century + int(year)] if year else range(today.year, _FIRST_YEAR, -1):
        with suppress(ValueError, OverflowError):
            if (found := date(each, month, int(day))) <= today or year:
                return [found]
    return []


def _has_figures(day: date, numbers: list[str]) -> bool:
    """Whether the numbers begin the date, whichever end it is written from."""
    orders = (day.day, day.month, day.year), (day.year, day.month, day.day), (day.day, day.year)
    return not numbers or any(
        len(numbers) <= len(order)
        and all(int(typed) == part for typed, part in zip(numbers[:-1], order, strict=False))
        and any(f"{order[len(numbers) - 1]:0{n}}".startswith(numbers[-1]) for n in (1, 2))
        for order in orders
    )


def _has_names(day: date, names: list[set[_Name]], today: date) -> bool:
    own = {("month", day.month), ("weekday", day.weekday()), ("days ago", (today - day).days)}
    return all(own & each for each in names)


def _names_meant_by(word: str) -> set[_Name]:
    return _names().get(word) or (_names_begun_by(word) if len(word) >= _SHORTEST_NAME else set())


def _names_begun_by(word: str) -> set[_Name]:
    return {name for whole, names in _names().items() if whole.startswith(word) for name in names}


def _languages() -> tuple[Language, ...]:
    return (ENGLISH, *understood())


def _names() -> dict[str, set[_Name]]:
    return _names_in(_languages())


@cache
def _names_in(languages: tuple[Language, ...]) -> dict[str, set[_Name]]:
    names: dict[str, set[_Name]] = {}
    for language in languages:
        for word, name in _calendar(language):
            # The Portuguese "terça-feira" is known by its first half.
            names.setdefault(folded(word).strip(".").partition("-feira")[0], set()).add(name)
    return names


def _calendar(language: Language) -> Iterator[tuple[str, _Name]]:
    with speaking(language):
        recent = (
            pgettext("a typed day", "today"),
            pgettext("a typed day", "yesterday"),
            pgettext("a typed day", "day before yesterday"),
        )
    yield from ((word, ("days ago", days)) for days, word in enumerate(recent))
    for width, context in _FORMS:
        for number, word in get_month_names(width, context, language.code).items():
            yield word, ("month", number)
        for number, word in get_day_names(width, context, language.code).items():
            yield word, ("weekday", number)


def _fillers(language: Language) -> list[str]:
    with speaking(language):
        # Translators: words and endings to pass over in a date, with commas between.
        return listed(pgettext("a typed day", "the, of, on, st, nd, rd, th"))
