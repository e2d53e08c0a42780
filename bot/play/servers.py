"""Where the bot posts: each server's choices, and what is already there."""

from collections.abc import Iterable
from typing import NamedTuple

from cachetools import TTLCache

from bot.model import audience
from bot.model.attempts import Attempt, Summary
from bot.model.audience import Audience, Channel, Voice
from bot.model.times import DAY, MINUTE, Clock, day_of
from bot.play.refusals import Refusal, RefusedError
from bot.store import postings, servers
from bot.store.database import Database


class ServerSettings(NamedTuple):
    public_channels: list[int]
    results_channel: int | None


class Servers:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        # Every tap asks. Only one process hears from a server, so it also sees every change.
        self._allowed: TTLCache[int, list[int], int] = TTLCache(10_000, 10 * MINUTE, clock)
        self._changes = 0

    async def settings(self, guild: int) -> ServerSettings:
        results = await servers.results_channel(self._database.reads, guild)
        return ServerSettings(await self._public_channels(guild), results)

    async def is_public(
        self, channel: Channel, *, private: bool = False, is_reply: bool = True
    ) -> bool:
        """For a look-up or an announcement."""
        allowed = await self._public_channels(channel.guild)
        return audience.is_public(channel, allowed, Audience.of(private), is_reply=is_reply)

    async def is_board_public(self, channel: Channel, attempt: Attempt) -> bool:
        allowed, usually = await self._public_channels(channel.guild), attempt.preferences.private
        return audience.is_public(channel, allowed, attempt.audience, usually_private=usually)

    async def takes_daily_results(self, channel: Channel) -> bool:
        """A server's choice of a channel for them makes that channel public for them."""
        chosen = (await self.settings(channel.guild or 0)).results_channel
        return chosen is not None and audience.is_public(channel, [chosen], is_reply=False)

    async def require_public(self, channel: Channel) -> None:
        """For what is no use unless others see it."""
        if channel.voice is Voice.PRIVATE_REPLIES:
            raise RefusedError(Refusal.REPLIES_ARE_PRIVATE)
        if not await self.is_public(channel):
            allowed = await self._public_channels(channel.guild)
            raise RefusedError(Refusal.NOT_PUBLIC_HERE, channels=allowed)

    async def set_public_channels(self, guild: int, channels: Iterable[int]) -> None:
        try:
            async with self._database.transaction() as sql:
                await servers.set_public_channels(sql, guild, channels)
        finally:
            self._changes += 1
            self._allowed.pop(guild, None)

    async def set_results_channel(self, guild: int, channel: int | None) -> None:
        yesterday = day_of(self._clock() - DAY)
        await servers.set_results_channel(self._database.writes, guild, channel, after=yesterday)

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
        if guild is None:
            return []
        while (allowed := self._allowed.get(guild)) is None:
            changes = self._changes
            allowed = await servers.public_channels(self._database.reads, guild)
            if changes == self._changes:
                self._allowed[guild] = allowed
        return allowed
