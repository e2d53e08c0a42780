"""Where the bot posts: each server's choices, and what is already there."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from bot.model import audience
from bot.model.attempts import Attempt, Summary
from bot.model.audience import Audience, Channel, Voice
from bot.model.servers import DailyPost, Fault, ServerSettings
from bot.model.times import DAY, HOUR, MINUTE, Clock, day_of
from bot.model.todos import Todo, Work
from bot.play.refusals import Refusal, RefusedError
from bot.play.remembered import Remembered
from bot.store import postings, seasons, servers, todos
from bot.store.database import Database
from engine import Game


class Servers:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        # Every tap asks. Only one process hears from a server, so it also sees every change.
        reads, lasts = database.reads, 10 * MINUTE
        self._allowed = Remembered(partial(servers.public_channels, reads), lasts, clock)
        self._language = Remembered(partial(servers.language, reads), lasts, clock)

    async def settings(self, guild: int) -> ServerSettings:
        sql, now = self._database.reads, self._clock()
        games = await seasons.daily_games(sql, guild)
        public, post = await self._public_channels(guild), await self.daily_post(guild)
        today, tomorrow = games.on(day_of(now)), games.on(day_of(now + DAY))
        days_on = await servers.has_posted(sql, guild, day_of(now))
        next_post = max((now // DAY + days_on) * DAY + post.hour * HOUR, now)
        return ServerSettings(public, post, next_post, today, tomorrow, await self.language(guild))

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

    async def note_post(self, guild: int, post: DailyPost, fault: Fault | None = None) -> None:
        """How a try at posting went, unless the post has been moved meanwhile."""
        if (await self.daily_post(guild)).channel == post.channel:
            when = {} if fault else {"posted_at": self._clock()}
            await self.change_daily_post(guild, fault=fault, **when)

    async def set_daily_game(self, guild: int, game: Game) -> None:
        """From tomorrow, if anyone has begun today's or been asked to."""
        now = self._clock()
        async with self._database.transaction() as sql:
            await servers.lock(sql, guild)
            is_begun = await seasons.is_begun_by_a_member(sql, guild, day_of(now))
            is_fixed = is_begun or await servers.has_posted(sql, guild, day_of(now))
            await seasons.set_daily_game(sql, guild, game, from_day=day_of(now + DAY * is_fixed))

    async def owe_daily_posts(self) -> None:
        """Record the post of each server whose hour has come."""
        now = self._clock()
        when = day_of(now), now % DAY // HOUR
        if await servers.is_a_post_owed(self._database.reports, *when):
            async with self._database.transaction() as sql:
                guilds = await servers.claim_posts(sql, *when)
                await todos.add(
                    sql, *(Todo(Work.ANNOUNCE_DAY, day_of(now), now, g) for g in guilds)
                )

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
