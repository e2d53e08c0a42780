"""Moments are milliseconds since 1970, and a day is a UTC day."""

from collections.abc import Callable, Container
from datetime import UTC, date, datetime
from enum import StrEnum

Clock = Callable[[], int]

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def date_of(moment: int) -> date:
    return datetime.fromtimestamp(moment // SECOND, UTC).date()


def day_of(moment: int) -> str:
    return date_of(moment).isoformat()


def start_of(day: str) -> int:
    return int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()) * SECOND


def end_of_day(moment: int) -> int:
    """The midnight that follows."""
    return (moment // DAY + 1) * DAY


def day_before(day: str) -> str:
    return day_of(start_of(day) - DAY)


def streak_of(days: Container[str], last: str, now: int) -> int:
    """How many of `days` run up to `last`. Today does not break the run until it is over."""
    if last not in days and last == day_of(now):
        last = day_before(last)
    count = 0
    while last in days:
        last, count = day_before(last), count + 1
    return count


class Period(StrEnum):
    ALL = "all"
    MONTH = "month"
    WEEK = "week"

    def key(self, moment: int) -> str:
        """The name that tallies are filed under. Weeks start on Monday."""
        if self is Period.ALL:
            return self.value
        return date_of(moment).strftime("%Y-%m" if self is Period.MONTH else "%G-W%V")
