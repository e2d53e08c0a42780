"""A manager's rulings: voiding a daily result, or excluding a member, in one server only."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.model.events.news import News, NewsKind
from bot.model.events.seasons import EXCLUSION_WAITS, DailyResult, of_the_server
from bot.model.players import Player
from bot.model.times import MINUTE, Clock
from bot.model.todos import Todo, Work
from bot.play.consequences import schedule_handover, score_season
from bot.play.refusals import Refusal, RefusedError
from bot.store import cooldowns, news, players, servers, todos
from bot.store.connection.database import Database, Sql
from bot.store.events import calendars, rulings, seasons

_SETTLING = 5 * MINUTE
"""Before a new champion is announced, so that several rulings make one post."""


class Record(NamedTuple):
    """What a manager is shown of a member."""

    is_excluded: bool
    results: list[DailyResult]
    """This server's dailies, newest first. Of a member who hides their stats, only the void."""
    voided: set[str]


class Rulings:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def ruled_on(self, guild: int) -> list[Player]:
        return await rulings.ruled_on(self._database.reports, guild)

    async def record_of(self, guild: int, player: int) -> Record:
        sql = self._database.reports
        results, voided = (
            await _results(sql, guild, player),
            await rulings.voided(sql, guild, player),
        )
        if (await players.preferences(sql, player)).hidden:
            results = [each for each in results if each.attempt_id in voided]
        results.sort(key=lambda each: each.day, reverse=True)
        is_marked = await cooldowns.holds(sql, player, cooldowns.exclusion(guild), self._clock())
        return Record(
            is_marked or guild in await rulings.excluded_from(sql, player), results, voided
        )

    async def void(self, guild: int, player: int, attempt_id: str, *, is_void: bool) -> None:
        async with self._ruling(guild, player) as sql:
            found = (r for r in await _results(sql, guild, player) if r.attempt_id == attempt_id)
            if (result := next(found, None)) is None:
                raise RefusedError(Refusal.NO_SUCH_RESULT)
            if await rulings.set_void(sql, guild, player, attempt_id, is_void=is_void):
                season = result.day.season
                deadline = (await calendars.of(sql, guild)).deadline_of(season)
                if not await seasons.has_missed(sql, guild, player, deadline):
                    await score_season(sql, player, season, [guild])
                kinds = (NewsKind.RESTORED, NewsKind.VOIDED)
                await _tell(
                    sql, News(player, guild, kinds[is_void], result.day.date), kinds[not is_void]
                )
                await self._crown_again(sql, guild, player)

    async def exclude(self, guild: int, player: int, *, is_excluded: bool) -> None:
        async with self._ruling(guild, player) as sql:
            mark = cooldowns.exclusion(guild)
            await cooldowns.remove(sql, player, mark)
            if guild not in await servers.guilds_of(sql, player):
                # Nothing is filed under someone who has not played here. It waits for them to.
                if is_excluded:
                    await cooldowns.add(sql, player, mark, self._clock() + EXCLUSION_WAITS)
            elif await rulings.set_excluded(sql, guild, player, is_excluded=is_excluded):
                kinds = (NewsKind.INCLUDED, NewsKind.EXCLUDED)
                await _tell(sql, News(player, guild, kinds[is_excluded]), kinds[not is_excluded])
                await self._crown_again(sql, guild, player)

    @asynccontextmanager
    async def _ruling(self, guild: int, player: int) -> AsyncIterator[Sql]:
        async with self._database.transaction() as sql:
            await servers.lock(sql, guild)
            # Or a deletion could come between.
            await servers.lock_member(sql, guild, player)
            yield sql

    async def _crown_again(self, sql: Sql, guild: int, player: int) -> None:
        """The closed seasons that this player was in. A change to the latest is announced."""
        closed, now = await seasons.closed(sql, guild), self._clock()
        for season in await seasons.contended_by(sql, guild, player):
            before = await seasons.reigning(sql, guild, season)
            after = await seasons.crown(sql, guild, season)
            if before != after and season == closed[-1]:
                await schedule_handover(sql, guild, now)
                await _owe_correction(sql, guild, season, before, after, now)


async def _results(sql: Sql, guild: int, player: int) -> list[DailyResult]:
    if guild not in await servers.guilds_of(sql, player):
        return []
    return of_the_server(await seasons.daily_results(sql, player), await calendars.of(sql, guild))


async def _owe_correction(
    sql: Sql, guild: int, season: str, before: set[int], after: set[int], now: int
) -> None:
    """Unless the server has yet to hear of any champion, or last heard of these."""

    def correcting(champions: set[int]) -> str:
        return f"{guild} {season} was {sorted(champions)}"

    if await todos.is_owed(sql, Work.ANNOUNCE_SEASON, guild, season):
        return
    waiting = await todos.untried(sql, Work.CORRECT_SEASON, guild)
    await todos.cancel(sql, Work.CORRECT_SEASON, guild=guild)
    name = waiting[0] if waiting else correcting(before)
    if name != correcting(after):
        await todos.add(sql, Todo(Work.CORRECT_SEASON, season, now + _SETTLING, guild, id=name))


async def _tell(sql: Sql, item: News, opposite: NewsKind) -> None:
    """A ruling that is undone before they have heard of it is no news."""
    if not await news.remove(sql, item._replace(kind=opposite)):
        await news.add(sql, item)
