"""A season: a calendar month of a server's dailies."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.model.days import Day, ServerCalendar
from bot.model.times import DAY
from engine import Game

DAYS_COUNTED = 20
EXCLUSION_WAITS = 60 * DAY
"""For a member who has deleted their data, or never played in the server, to play there."""


class DailyResult(NamedTuple):
    attempt_id: str
    day: Day
    game: Game
    is_won: bool
    score: int | None


def of_the_server(results: Iterable[DailyResult], calendar: ServerCalendar) -> list[DailyResult]:
    """A server has one deal a day, so at most one result a day, wherever it was played."""
    return [
        each
        for each in results
        if (each.day, each.game) == (calendar.day(each.day.date), calendar.game_on(each.day.date))
    ]


def season_points(counted: Iterable[DailyResult]) -> int:
    """Only the best days count, so that a holiday or a late start does not end a season."""
    return sum(sorted((each.score or 0 for each in counted), reverse=True)[:DAYS_COUNTED])
