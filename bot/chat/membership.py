"""Noticing who has left a server, without the privileged intent that would report it."""

import asyncio
from collections.abc import Iterable

import discord
from cachetools import TTLCache

from bot.chat.delivery import UndeliveredError, delivering
from bot.model.ranking import Standing
from bot.model.times import MINUTE, Clock
from bot.play.daily import Daily
from bot.play.servers import Servers
from engine import Game

_WAIT_SECONDS = 0.6
_MOST_PER_QUERY = 100
STANDINGS_SHOWN = 10


class Membership:
    def __init__(
        self, client: discord.Client, servers: Servers, daily: Daily, clock: Clock
    ) -> None:
        self._client, self._servers, self._daily = client, servers, daily
        self._present: TTLCache[tuple[int, int], bool, int] = TTLCache(20_000, 10 * MINUTE, clock)

    async def note_departures(self, guild_id: int | None, players: Iterable[int]) -> bool:
        """Ask Discord which of these players have left, and remember. True if any has."""
        guild = self._client.get_guild(guild_id or 0)
        # Installed on a user alone, the bot cannot look members up.
        if guild is None:
            return False
        doubtful = [p for p in set(players) if (guild.id, p) not in self._present][:_MOST_PER_QUERY]
        if not doubtful:
            return False
        try:
            with delivering():
                async with asyncio.timeout(_WAIT_SECONDS):
                    found = await guild.query_members(
                        user_ids=doubtful, limit=_MOST_PER_QUERY, cache=False
                    )
        except UndeliveredError:
            return False
        self._present.update({(guild.id, member.id): True for member in found})
        if gone := set(doubtful) - {member.id for member in found}:
            await self._servers.note_gone(guild.id, gone)
        return bool(gone)

    async def daily_standings(self, guild: int | None, day: str) -> dict[Game, list[Standing]]:
        """The day's standings, with those who have left taken from the top of them."""
        by_game = await self._daily.standings(guild, day)
        leaders = (s.attempt.player for each in by_game.values() for s in each[:STANDINGS_SHOWN])
        if await self.note_departures(guild, leaders):
            return await self._daily.standings(guild, day)
        return by_game
