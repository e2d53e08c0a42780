"""Recording when the bot runs, and putting things right after the host's clock has gone back."""

import asyncio
import logging
from dataclasses import replace

from bot.model.clocks import SLACK
from bot.model.days import season_of
from bot.model.events.events import Event
from bot.model.events.streaks import Outage
from bot.model.times import DAY, HOUR, Clock, day_of
from bot.model.todos import Work
from bot.play.consequences import schedule_handover, schedule_settling, score_season
from bot.play.events.weekly import reschedule
from bot.store import future, servers, todos, uptime
from bot.store.connection.database import Database, Sql
from bot.store.events import calendars, events, seasons

log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._last: int | None = None
        self._outages: list[Outage] | None = None
        self._keeping = asyncio.Lock()

    async def outages(self) -> list[Outage]:
        if self._outages is None:
            self._outages = await uptime.outages(self._database.reports)
        return self._outages

    async def keep_time(self) -> None:
        async with self._keeping:
            await self._keep_time()

    async def _keep_time(self) -> None:
        now, last = self._clock(), self._last
        if last is None or now < last - SLACK:
            hours_ahead = await uptime.after(self._database.reads, now)
            if hours_ahead or last:
                await self._go_back(now, hours_ahead)
        if last is None or now // HOUR != last // HOUR:
            await uptime.note(self._database.writes, now // HOUR * HOUR)
            self._outages = await uptime.outages(self._database.reports)
        self._last = now

    async def _go_back(self, now: int, hours_ahead: list[int]) -> None:
        log.warning("This machine's clock has gone back. Whatever waited for it is due again.")
        async with self._database.transaction() as sql:
            await future.bring_back(sql, now)
            for event in await events.live_from(sql, now + SLACK):
                await _begin_again(sql, event, now)
            if await _was_a_wrong_date(sql, now, hours_ahead):
                log.warning("Its date was wrong, so the dailies and seasons to come are reset.")
                await future.forget_dailies(sql, now)
                await uptime.forget_after(sql, now)
                await _reopen_seasons(sql, now)
                for guild in await servers.with_weekly_races(sql):
                    await reschedule(sql, guild, now)


async def _reopen_seasons(sql: Sql, now: int) -> None:
    for guild, season in await seasons.since(sql, season_of(day_of(now - DAY))):
        if now < (await calendars.of(sql, guild)).deadline_of(season):
            await seasons.reopen(sql, guild, season)
            await todos.cancel(sql, Work.ANNOUNCE_SEASON, guild=guild, subject=season)
            await schedule_handover(sql, guild, now)
            for player in await seasons.players_in(sql, guild, season):
                await score_season(sql, player, season, [guild])


async def _begin_again(sql: Sql, event: Event, now: int) -> None:
    """There is no telling how long it has run, so it gets its whole time."""
    await events.lock(sql, event.id)
    moved = replace(event, created_at=now, deadline=event.deadline - event.created_at + now)
    await future.move_deadline(sql, moved)
    await schedule_settling(sql, moved)


async def _was_a_wrong_date(sql: Sql, now: int, hours_ahead: list[int]) -> bool:
    """Whether the clock has come back to where it leapt from, by more than a day.

    A clock that is wrong now, and has fallen among days that really happened, undoes nothing.
    """
    if not hours_ahead or hours_ahead[0] <= now + DAY:
        return False
    has_a_past = await uptime.last_by(sql, now) is not None
    return has_a_past and len(hours_ahead) * HOUR < hours_ahead[0] - now
