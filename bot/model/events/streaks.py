"""Days in a row with a daily won."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.model.days import Day, ServerCalendar

REMINDER_HOUR = 21
"""On the last day of a streak, for a player who has asked to be told."""


class Outage(NamedTuple):
    """A stretch in which the bot did not run."""

    start: int
    end: int


class Turn(NamedTuple):
    """A day's daily, and when it was begun or could be."""

    day: Day
    moment: int


class Streak(NamedTuple):
    days: int = 0
    best: int = 0
    last_chance: Day | None = None
    """The day by whose end it must go on, unless it has ended."""


def streak_of(
    won: Iterable[Turn],
    now: Turn,
    outages: Sequence[Outage] = (),
    calendars: Sequence[ServerCalendar] = (),
) -> Streak:
    """It ends when a whole day is missed on which the bot ran.

    The wins may be in different zones, where the next day may go by another date. If one of the
    player's `calendars` changes zone, they have until the end of the day that takes its place.
    """
    dates, best, chances = set[str](), 0, set[Day]()
    for turn in sorted(won, key=lambda turn: turn.day.start):
        if not _is_in_time(turn, chances):
            dates.clear()
        dates.add(turn.day.date)
        best, chance = max(best, len(dates)), _chance_after(turn.day, outages)
        chances = {each for each in chances if each.end > turn.day.start}
        chances |= {chance, *(each.in_place_of(chance) for each in calendars if each.zones)}
    if not _is_in_time(now, chances):
        return Streak(0, best)
    return Streak(len(dates), best, max(chances, key=lambda day: day.end))


def _is_in_time(turn: Turn, chances: Iterable[Day]) -> bool:
    return any(turn.day.date <= each.date or turn.moment < each.end for each in chances)


def _chance_after(day: Day, outages: Sequence[Outage]) -> Day:
    day = day.next
    while any(each.start <= day.start and day.end <= each.end for each in outages):
        day = day.next
    return day
