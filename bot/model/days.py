"""A day of the daily, in its time zone, and a server's calendar of them."""

import datetime
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from bot.model.deals import FIRST_GAME
from bot.model.times import MINUTE, SECOND, day_of, days_after
from engine import Game

T = TypeVar("T")

UTC = "UTC"
GRACE = 15 * MINUTE
"""For a game that is under way when its day ends."""


class Day(NamedTuple):
    """Each has its own deal of each game, so that no zone can spoil another's."""

    date: str
    zone: str = UTC

    @staticmethod
    def of(moment: int, zone: str = UTC) -> "Day":
        local = datetime.datetime.fromtimestamp(moment // SECOND, ZoneInfo(zone))
        return Day(local.date().isoformat(), zone)

    @staticmethod
    def named(event_id: str) -> "Day":
        return Day(*event_id.split())

    @property
    def id(self) -> str:
        """That of its events."""
        return self.date if self.zone == UTC else f"{self.date} {self.zone}"

    @property
    def weekday(self) -> int:
        return datetime.date.fromisoformat(self.date).weekday()

    @property
    def season(self) -> str:
        return season_of(self.date)

    @property
    def next(self) -> "Day":
        return Day(days_after(self.date, 1), self.zone)

    @property
    def start(self) -> int:
        return self.at(0)

    @property
    def end(self) -> int:
        return self.next.start

    @property
    def deadline(self) -> int:
        return self.end + GRACE

    def at(self, hour: int) -> int:
        """An hour that a clock change skips comes an hour later, and one that it repeats, once."""
        return _moment(self.date, hour, self.zone)


class ServerCalendar(NamedTuple):
    """A server's daily game and time zone, each from some dates on."""

    games: Mapping[str, Game]
    zones: Mapping[str, str]

    def game_on(self, date: str) -> Game:
        return _in_force(self.games, date, FIRST_GAME)

    def day(self, date: str) -> Day:
        return Day(date, _in_force(self.zones, date, UTC))

    def today(self, now: int) -> Day:
        """Each day begins as the last ends, so a change of zone makes one longer or shorter."""
        days = (self.day(days_after(day_of(now), offset)) for offset in range(-1, 3))
        return next(day for day in days if now < day.end)

    def before(self, day: Day) -> Day:
        return self.day(days_after(day.date, -1))

    def after(self, day: Day) -> Day:
        return self.day(days_after(day.date, 1))

    def post_time(self, day: Day, hour: int) -> int:
        """It waits for the last games of the day before, whose podium it shows."""
        return max(day.at(hour), self._last_deadline_before(day))

    def in_place_of(self, day: Day) -> Day:
        """If the zone has changed since the day before, the last day that `day` runs into."""
        if self.before(day).zone != day.zone or self.day(day.date) == day:
            return day
        return max(self.day(day.date), self.today(day.end - 1))

    def first_day_after(self, season: str) -> Day:
        return self.day(f"{season_after(season)}-01")

    def deadline_of(self, season: str) -> int:
        return self._last_deadline_before(self.first_day_after(season))

    def _last_deadline_before(self, day: Day) -> int:
        """After a leap east, yesterday may have ended before the day before it."""
        yesterday = self.before(day)
        return max(yesterday.deadline, self.before(yesterday).deadline)


def season_of(date: str) -> str:
    return date[:7]


def season_after(season: str) -> str:
    return season_of(days_after(f"{season}-28", 4))


def season_before(season: str) -> str:
    return season_of(days_after(f"{season}-01", -1))


def _in_force(from_date: Mapping[str, T], date: str, default: T) -> T:
    since = max((each for each in from_date if each <= date), default=None)
    return from_date[since] if since else default


@lru_cache(maxsize=4096)
def _moment(date: str, hour: int, zone: str) -> int:
    local = datetime.datetime.fromisoformat(date).replace(hour=hour, tzinfo=ZoneInfo(zone))
    return int(local.timestamp()) * SECOND
