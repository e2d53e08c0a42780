"""Where the bot posts: each server's choices, and the boards already there."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.play.ledger import Ledger
from bot.play.times import DAY, day_of
from bot.store import postings, servers
from bot.store.records import Summary


class ServerSettings(NamedTuple):
    public_channels: list[int]
    results_channel: int | None


class Venues:
    def __init__(self, ledger: Ledger) -> None:
        self._database, self._clock = ledger.database, ledger.clock

    async def settings(self, guild: int) -> ServerSettings:
        sql = self._database.reads
        return ServerSettings(
            await servers.public_channels(sql, guild), await servers.results_channel(sql, guild)
        )

    async def is_public(self, guild: int | None, channels: Iterable[int | None]) -> bool:
        """`channels` are a channel and, if it is a thread, its parent."""
        chosen = await servers.public_channels(self._database.reads, guild) if guild else []
        return not chosen or any(channel in chosen for channel in channels)

    async def set_public_channels(self, guild: int, channels: Iterable[int]) -> None:
        async with self._database.transaction() as sql:
            await servers.set_public_channels(sql, guild, channels)

    async def set_results_channel(self, guild: int, channel: int | None) -> None:
        async with self._database.transaction() as sql:
            yesterday = day_of(self._clock() - DAY)
            await servers.set_results_channel(sql, guild, channel, after=yesterday)

    async def replace_board(self, attempt: Summary, channel: int, message: int) -> int | None:
        return await self._database.atomically(
            lambda sql: postings.replace_board(sql, attempt, channel, message)
        )
