"""A server's month of dailies: its leaders, its streak and its champions."""

from calendar import monthrange
from itertools import count
from typing import NamedTuple

from bot.model.players import Player
from bot.model.seasons import end_of_season, scores_by_day, season_of
from bot.model.stats import Page, Placing
from bot.model.times import DAY, HOUR, Clock, date_of, day_of, start_of, streak_of
from bot.model.todos import Todo, Work
from bot.store import leaderboards, seasons, servers, todos
from bot.store.database import Database

_MONTH = 31
"""How many days are read at a time."""


class DailyStats(NamedTuple):
    streak: int
    seasons_won: int
    scores: list[int | None]
    """For each day of this month."""


class Seasons:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._reports, self._clock = database, database.reports, clock

    @property
    def current(self) -> str:
        return season_of(day_of(self._clock()))

    async def page(self, guild: int, season: str, caller: int = 0, index: int = 0) -> Page:
        return await leaderboards.season_page(self._reports, guild, caller, season, max(index, 0))

    async def has_begun(self, guild: int | None) -> bool:
        """Whether anyone has scored."""
        return guild is not None and await leaderboards.has_season(
            self._reports, guild, self.current
        )

    async def champions(self, guild: int, season: str) -> list[Placing]:
        return await seasons.champions(self._reports, guild, season)

    async def streak(self, guild: int, day: str) -> int:
        """Days in a row, up to `day`, on which a member won the server's daily."""
        games, won = await seasons.daily_games(self._reports, guild), set[str]()
        for months in count(1):
            first, last = (day_of(start_of(day) - n * _MONTH * DAY) for n in (months, months - 1))
            won |= await seasons.days_won(self._reports, guild, games, first, last)
            if (days := streak_of(won, day, self._clock())) < months * _MONTH:
                break
        return days

    async def stats(self, subject: Player) -> DailyStats:
        """The calendar is of the dailies that count where they are asked for."""
        sql, now = self._reports, self._clock()
        results = await seasons.daily_results(sql, subject.id)
        scores = scores_by_day(results, await seasons.daily_games(sql, subject.guild))
        today = date_of(now)
        days = (today.replace(day=n + 1) for n in range(monthrange(today.year, today.month)[1]))
        return DailyStats(
            streak_of({each.day for each in results if each.is_won}, day_of(now), now),
            await seasons.won_by(sql, subject.id, subject.guild),
            [scores.get(day.isoformat()) for day in days],
        )

    async def close(self, guild: int, season: str) -> None:
        """Remember its winners, and have them announced at the server's hour."""
        winners, index = list[Placing](), 0
        while leaders := [
            p for p in (await self.page(guild, season, 0, index)).placings if p.rank == 1
        ]:
            winners, index = winners + leaders, index + 1
        async with self._database.transaction() as sql:
            if await seasons.close(sql, guild, season, winners) and winners:
                due = end_of_season(season) + (await servers.daily_post(sql, guild)).hour * HOUR
                await todos.add(sql, Todo(Work.ANNOUNCE_SEASON, season, due, guild))
