"""Days in a row with a daily won."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.model.days import Day

REMINDER_HOUR = 21
"""On the last day of a streak, for a player who has asked to be told."""


class Outage(NamedTuple):
    """A stretch in which the bot did not run."""

    start: int
    end: int


class Streak(NamedTuple):
    days: int = 0
    best: int = 0
    last_chance: Day | None = None
    """The day by whose end it must go on, unless it has ended."""


def streak_of(won: Iterable[Day], today: Day, outages: Sequence[Outage] = ()) -> Streak:
    """It ends only when a whole day is missed on which the bot ran.

    The wins may be in different zones, where the next day may go by another date.
    """
    dates, best, chances = set[str](), 0, list[Day]()
    for day in sorted(won, key=lambda day: day.start):
        if not _is_in_time(day, chances):
            dates.clear()
        dates.add(day.date)
        best = max(best, len(dates))
        chances = [each for each in chances if each.end > day.start] + [_chance_after(day, outages)]
    if not _is_in_time(today, chances):
        return Streak(0, best)
    return Streak(len(dates), best, max(chances, key=lambda day: day.end))


def _is_in_time(day: Day, chances: Iterable[Day]) -> bool:
    return any(day.date <= chance.date or day.start < chance.end for chance in chances)


def _chance_after(day: Day, outages: Sequence[Outage]) -> Day:
    day = day.next
    while any(each.start <= day.start and day.end <= each.end for each in outages):
        day = day.next
    return day
