"""Where the bot posts: each server's choices, and what is already there."""

import asyncio
from collections.abc import Iterable
from functools import partial
from typing import Any

from bot.model import audience
from bot.model.audience import Audience, Channel, Voice
from bot.model.days import Day, ServerCalendar
from bot.model.games.attempts import Attempt, Summary
from bot.model.servers import DailyPost, Fault, ServerSettings
from bot.model.times import MINUTE, Clock, days_after
from bot.model.todos import Todo, Work
from bot.play.consequences import schedule_closing, schedule_crowning
from bot.play.events.weekly import next_race, reschedule
from bot.play.refusals import Refusal, RefusedError
from bot.play.remembered import Remembered
from bot.store import postings, servers, todos
from bot.store.connection.database import Database, Sql
from bot.store.events import calendars, seasons
from engine import Game

_DAYS_BETWEEN_ZONES = 2


class Servers:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._looking = asyncio.Lock()
        # Every tap asks. Only one process hears from a server, so it also sees every change.
        reads, lasts = database.reads, 10 * MINUTE
        self._allowed = Remembered(partial(servers.public_channels, reads), lasts, clock)
        self._language = Remembered(partial(servers.language, reads), lasts, clock)

    async def settings(self, guild: int) -> ServerSettings:
        sql, now = self._database.reads, self._clock()
        calendar, post = await calendars.of(sql, guild), await self.daily_post(guild)
        next_post = max(await _next_post(sql, guild, calendar, post, now), now)
        public, language = await self._public_channels(guild), await self.language(guild)
        return ServerSettings(public, post, next_post, calendar, calendar.today(now), language)

    async def language(self, guild: int) -> str:
        return await self._language.of(guild)

    async def set_language(self, guild: int, language: str) -> None:
        with self._language.changing(guild):
            await servers.set_language(self._database.writes, guild, language)

    async def is_public(
        self, channel: Channel, *, private: bool = False, is_reply: bool = True
    ) -> bool:
        """For a look-up or an announcement."""
        allowed = await self._public_channels(channel.guild)
        return audience.is_public(channel, allowed, Audience.of(private), is_reply=is_reply)

    async def is_board_public(self, channel: Channel, attempt: Attempt) -> bool:
        allowed, usually = await self._public_channels(channel.guild), attempt.preferences.private
        return audience.is_public(channel, allowed, attempt.audience, usually_private=usually)

    async def daily_post(self, guild: int) -> DailyPost:
        return await servers.daily_post(self._database.reads, guild)

    async def require_public(
        self, channel: Channel, refusal: Refusal = Refusal.NOT_PUBLIC_HERE
    ) -> None:
        """For what is no use unless others see it."""
        if channel.voice is Voice.PRIVATE_REPLIES:
            raise RefusedError(Refusal.REPLIES_ARE_PRIVATE)
        if not await self.is_public(channel):
            allowed = await self._public_channels(channel.guild)
            raise RefusedError(refusal, channels=allowed)

    async def set_public_channels(self, guild: int, channels: Iterable[int]) -> None:
        with self._allowed.changing(guild):
            async with self._database.transaction() as sql:
                await servers.lock(sql, guild)
                await servers.set_public_channels(sql, guild, channels)

    async def change_daily_post(self, guild: int, **changes: Any) -> None:
        async with self._database.transaction() as sql:
            await servers.lock(sql, guild)
            post = await servers.daily_post(sql, guild)
            await servers.set_daily_post(sql, guild, post._replace(**changes))
            if "hour" in changes:
                await _move_crowning(sql, guild)

    async def note_post(self, guild: int, post: DailyPost, fault: Fault | None = None) -> None:
        """How a try at posting went, unless the post has been moved meanwhile."""
        if (await self.daily_post(guild)).channel == post.channel:
            when = {} if fault else {"posted_at": self._clock()}
            await self.change_daily_post(guild, fault=fault, **when)

    async def retry_posts(self, guild: int) -> None:
        """Those that have failed need not wait for their next try."""
        await todos.hurry(self._database.writes, guild, self._clock())

    async def set_daily_game(self, guild: int, game: Game) -> None:
        async with self._database.transaction() as sql:
            await servers.lock(sql, guild)
            day = await self._first_free_day(sql, guild, await calendars.of(sql, guild))
            await calendars.set_game(sql, guild, game, from_day=day.date)

    async def set_zone(self, guild: int, zone: str) -> None:
        async with self._database.transaction() as sql:
            await servers.lock(sql, guild)
            now = self._clock()
            day = await self._first_free_day(sql, guild, await calendars.of(sql, guild), zone)
            race = await next_race(sql, guild, now)
            await calendars.set_zone(sql, guild, zone, from_day=day.date)
            await servers.look_again_at(sql, guild, 0)
            # One that stays where it was may have been announced already.
            if race != await next_race(sql, guild, now):
                await reschedule(sql, guild, now)
            if await todos.is_owed(sql, Work.CLOSE_SEASON, guild, day.season):
                await todos.cancel(sql, Work.CLOSE_SEASON, guild=guild, subject=day.season)
                await schedule_closing(sql, guild, day.season, await calendars.of(sql, guild))
            await _move_crowning(sql, guild)

    async def owe_daily_posts(self) -> None:
        """Record the post of each server whose hour has come."""
        if self._looking.locked():
            return
        async with self._looking:
            for guild in await servers.posts_to_look_at(self._database.reports, self._clock()):
                async with self._database.transaction() as sql:
                    await servers.lock(sql, guild)
                    await _owe_post(sql, guild, self._clock())

    async def owe_greeting(self, guild: int) -> None:
        todo = Todo(Work.GREET_SERVER, str(guild), self._clock(), guild, id=f"{guild} greeting")
        await todos.add(self._database.writes, todo)

    async def note_gone(self, guild: int, members: Iterable[int]) -> None:
        await servers.note_gone(self._database.writes, guild, members)

    async def replace_board(self, attempt: Summary, channel: int, message: int) -> int | None:
        """Record a board, and return the message that it supersedes."""
        previous = await postings.board_before(self._database.reads, attempt, channel)
        if previous and previous.shown_at > attempt.shown_at:
            return None
        await postings.set_board(self._database.writes, attempt, channel, message)
        is_another_win = previous and previous.is_won and previous.attempt_id != attempt.id
        if previous is None or is_another_win or previous.message == message:
            return None
        return previous.message

    async def commands_fingerprint(self, application: int) -> str | None:
        return await postings.commands_fingerprint(self._database.reads, application)

    async def set_commands_fingerprint(self, application: int, fingerprint: str) -> None:
        await postings.set_commands_fingerprint(self._database.writes, application, fingerprint)

    async def _public_channels(self, guild: int | None) -> list[int]:
        return [] if guild is None else await self._allowed.of(guild)

    async def _first_free_day(
        self, sql: Sql, guild: int, calendar: ServerCalendar, zone: str | None = None
    ) -> Day:
        """A day is fixed once it is posted, or a member has begun it here or in the new zone."""
        today = calendar.today(self._clock())
        free = calendar.after(today) if await servers.has_posted(sql, guild, today) else today
        for ahead in range(_DAYS_BETWEEN_ZONES + 1):
            day = calendar.day(days_after(today.date, ahead))
            for each in {day, Day(day.date, zone or day.zone)}:
                if await seasons.is_begun_by_a_member(sql, guild, each):
                    free = calendar.after(day)
        return free


async def _owe_post(sql: Sql, guild: int, now: int) -> None:
    calendar, post = await calendars.of(sql, guild), await servers.daily_post(sql, guild)
    if post.channel and await _next_post(sql, guild, calendar, post, now) <= now:
        today = calendar.today(now)
        await servers.note_owed(sql, guild, today)
        await todos.add(sql, Todo(Work.ANNOUNCE_DAY, today.date, now, guild))
    await servers.look_again_at(sql, guild, await _next_post(sql, guild, calendar, post, now))


async def _move_crowning(sql: Sql, guild: int) -> None:
    """A champion who has yet to be announced goes with the daily post."""
    if await todos.untried(sql, Work.ANNOUNCE_SEASON, guild):
        season = (await seasons.closed(sql, guild))[-1]
        await todos.cancel(sql, Work.ANNOUNCE_SEASON, guild=guild, subject=season)
        await schedule_crowning(sql, guild, season)


async def _next_post(
    sql: Sql, guild: int, calendar: ServerCalendar, post: DailyPost, now: int
) -> int:
    day = calendar.today(now)
    if await servers.has_posted(sql, guild, day):
        day = calendar.today(day.end)
    return calendar.post_time(day, post.hour)
