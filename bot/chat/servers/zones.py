"""A time zone as people name it: by a city, a country, its name or its distance from UTC."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import get_timezone_location, get_timezone_name

from bot.model.days import UTC
from bot.model.times import SECOND
from engine.language import spoken
from engine.notation.native import folded

_LONGEST = 100
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?([0-9]{2}))?", re.IGNORECASE)
_UTC_NAMES = ("utc", "gmt", "etc utc")


def zones_meant(typed: str, now: int) -> list[str]:
    """Those that it names in full, or failing that, those whose names have it."""
    return _matching(typed, now, whole=True) or _matching(typed, now, whole=False)


def zones_suggested(typed: str, now: int) -> list[str]:
    both = (*_matching(typed, now, whole=True), *_matching(typed, now, whole=False))
    return list(dict.fromkeys(both))


def is_zone(name: str) -> bool:
    return name in _every_zone().values()


def zone_label(zone: str, now: int) -> str:
    """With the time there, by which a manager can tell that it is theirs."""
    return f"{zone_name(zone)} · {_local(zone, now):%H:%M}"


def zone_name(zone: str) -> str:
    if zone not in _countries():
        return zone
    return f"{_city(zone, spoken().code)}, {_country(zone, spoken().code)}"


def _matching(typed: str, now: int, *, whole: bool) -> list[str]:
    typed = typed[:_LONGEST].replace("−", "-").strip()
    if offset := _OFFSET.fullmatch(typed):
        sign, hours, minutes = offset.groups()
        wanted = f"{sign}{int(hours):02}{minutes or '00'}"
        return [zone for zone in _countries() if f"{_local(zone, now):%z}" == wanted]
    words = _simple(typed)
    if words in _UTC_NAMES:
        return [UTC]
    if whole and words in _every_zone():
        return [_every_zone()[words]]
    names = _names(spoken().code).items()
    if whole:
        found = [zone for zone, known in names if words in known]
        # Moscow is a city before it is the name of other cities' time.
        return [zone for zone in found if words == _simple(_city(zone, spoken().code))] or found
    return [zone for zone, known in names if any(f" {words}" in f" {each}" for each in known)]


@cache
def _countries() -> dict[str, str]:
    """The zones that people live in, each with its country's code."""
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return {row[2]: row[0] for row in rows}


@cache
def _every_zone() -> dict[str, str]:
    """Less `EST` and `Etc/GMT+5`, which do not mean what people mean by them."""
    named = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return {_simple(zone): zone for zone in (UTC, *named)}


@cache
def _names(language: str) -> dict[str, set[str]]:
    def of(zone: str) -> Iterator[str]:
        yield from (zone, zone.rpartition("/")[2])
        for each in {"en", language}:
            city, country = _city(zone, each), _country(zone, each)
            yield from (city, country, f"{city} {country}")
            yield get_timezone_name(ZoneInfo(zone), locale=each)
        for month in (1, 7):
            yield f"{datetime(datetime.now().year, month, 1, tzinfo=ZoneInfo(zone)):%Z}"

    return {zone: set(map(_simple, of(zone))) for zone in _countries()}


def _city(zone: str, language: str) -> str:
    return get_timezone_location(ZoneInfo(zone), language, return_city=True)


def _country(zone: str, language: str) -> str:
    return str(Locale(language).territories.get(_countries()[zone], _countries()[zone]))


def _local(zone: str, now: int) -> datetime:
    return datetime.fromtimestamp(now // SECOND, ZoneInfo(zone))


def _simple(name: str) -> str:
    return folded(re.sub(r"[\W_]+", " ", name))
