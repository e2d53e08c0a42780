"""Moments are milliseconds since 1970. Dates here are UTC's: `days` has a server's own."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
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


def days_after(day: str, count: int) -> str:
    return (date.fromisoformat(day) + timedelta(count)).isoformat()


def day_before(day: str) -> str:
    return days_after(day, -1)


class Period(StrEnum):
    ALL = "all"
    MONTH = "month"
    WEEK = "week"

    def key(self, moment: int) -> str:
        """The name that tallies are filed under. Weeks start on Monday."""
        if self is Period.ALL:
            return self.value
        return date_of(moment).strftime("%Y-%m" if self is Period.MONTH else "%G-W%V")
