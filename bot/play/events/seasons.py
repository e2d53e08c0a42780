"""A server's month of dailies: its leaders and its champions."""

from calendar import monthrange
from itertools import count
from typing import NamedTuple

from bot.model.days import Day
from bot.model.events.seasons import DailyResult, of_the_server
from bot.model.events.streaks import Streak
from bot.model.players import Player
from bot.model.stats import PAGE_SIZE, Page, Placing
from bot.model.times import Clock
from bot.play.consequences import schedule_crowning, schedule_handover
from bot.play.events.streaks import Streaks
from bot.store import leaderboards, servers
from bot.store.connection.database import Database
from bot.store.events import calendars, rulings, seasons


class DailyStats(NamedTuple):
    streak: Streak
    seasons_won: int
    today: Day
    month: list[DailyResult | None]
    """For each day of this month, the daily that counts where it is asked for."""


class Seasons:
    def __init__(self, database: Database, clock: Clock, streaks: Streaks) -> None:
        self._database, self._reports, self._clock = database, database.reports, clock
        self._streaks = streaks

    async def current(self, guild: int | None) -> str:
        return (await calendars.of(self._reports, guild)).today(self._clock()).season

    async def page(self, guild: int, season: str, caller: int = 0, index: int = 0) -> Page:
        return await leaderboards.season_page(self._reports, guild, caller, season, max(index, 0))

    async def count_down_to(self, guild: int, season: str, rank: int) -> int:
        """How many members have that rank or a better."""
        for index in count():
            placings = (await self.page(guild, season, 0, index)).placings
            if (within := sum(each.rank <= rank for each in placings)) < PAGE_SIZE:
                break
        return index * PAGE_SIZE + within

    async def has_begun(self, guild: int | None) -> bool:
        """Whether anyone has scored."""
        season = await self.current(guild)
        return guild is not None and await leaderboards.has_season(self._reports, guild, season)

    async def around(self, guild: int, season: str) -> tuple[str | None, str | None]:
        """The seasons before and after it that have something to show."""
        known = {*await seasons.scored_in(self._reports, guild), await self.current(guild)}
        earlier, later = (s for s in known if s < season), (s for s in known if s > season)
        return max(earlier, default=None), min(later, default=None)

    async def champions(self, guild: int, season: str) -> list[Placing]:
        return await seasons.champions(self._reports, guild, season)

    async def stats(self, subject: Player) -> DailyStats:
        sql = self._reports
        calendar = await calendars.of_player(sql, subject)
        today, voided = (
            calendar.today(self._clock()),
            await rulings.voided(sql, subject.guild, subject.id),
        )
        results = of_the_server(
            await seasons.daily_results(sql, subject.id, today.season), calendar
        )
        counted = {each.day.date: each for each in results if each.attempt_id not in voided}
        _first, days = monthrange(*map(int, today.season.split("-")))
        return DailyStats(
            await self._streaks.of(subject),
            await seasons.won_by(sql, subject.id, subject.guild),
            today,
            [counted.get(f"{today.season}-{number:02}") for number in range(1, days + 1)],
        )

    async def close(self, guild: int, season: str) -> None:
        """Remember its winners, and have them announced at the server's hour."""
        async with self._database.transaction() as sql:
            await servers.lock(sql, guild)
            if not await seasons.close(sql, guild, season):
                return
            if await seasons.crown(sql, guild, season):
                await schedule_crowning(sql, guild, season)
            await schedule_handover(sql, guild, self._clock())
