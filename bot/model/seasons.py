"""A season: a calendar month of a server's dailies."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from bot.model.deals import FIRST_GAME
from bot.model.times import start_of
from engine import Game

DAYS_COUNTED = 20


class DailyGames(NamedTuple):
    """A server's daily game from each day on."""

    from_day: Mapping[str, Game]

    def on(self, day: str) -> Game:
        since = max((each for each in self.from_day if each <= day), default=None)
        return self.from_day[since] if since else FIRST_GAME


class DailyResult(NamedTuple):
    day: str
    game: Game
    is_won: bool
    score: int | None


def season_of(day: str) -> str:
    return day[:7]


def end_of_season(season: str) -> int:
    next_month = date.fromisoformat(f"{season}-28") + timedelta(days=4)
    return start_of(next_month.replace(day=1).isoformat())


def scores_by_day(results: Iterable[DailyResult], games: DailyGames) -> dict[str, int]:
    return {r.day: r.score for r in results if r.score is not None and r.game is games.on(r.day)}


def season_points(results: Iterable[DailyResult], games: DailyGames) -> int:
    """Only the best days count, so that a holiday or a late start does not end a season."""
    return sum(sorted(scores_by_day(results, games).values(), reverse=True)[:DAYS_COUNTED])
