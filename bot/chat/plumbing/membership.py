"""Noticing who has left a server, without the privileged intent that would report it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

import discord
from cachetools import TTLCache

from bot.chat.plumbing.delivery import UndeliveredError, delivering
from bot.model.clocks import Stopwatch
from bot.model.players import Player
from bot.model.stats import Page
from bot.model.times import MINUTE, Clock
from bot.play.events.daily import Daily, DayResults
from bot.play.events.seasons import Seasons
from bot.play.servers import Servers
from engine import Game

T = TypeVar("T")

STANDINGS_SHOWN = 10
_WAIT_SECONDS = 0.6
_MOST_PER_QUERY = 100
_CHECKS = 3
# A connection may send 120 messages a minute. Past our share, everyone is taken to be present.
_QUERIES_A_MINUTE = 80


class Membership:
    def __init__(
        self, client: discord.Client, servers: Servers, daily: Daily, seasons: Seasons, clock: Clock
    ) -> None:
        self._client, self._servers = client, servers
        self._clock = clock = Stopwatch(clock)
        self._daily, self._seasons = daily, seasons
        self._present: TTLCache[tuple[int, int], bool, int] = TTLCache(20_000, 10 * MINUTE, clock)
        self._queried: deque[int] = deque(maxlen=_QUERIES_A_MINUTE)

    async def day(self, asker: Player, date: str, game: Game | None = None) -> DayResults:
        return await self.of_those_present(
            asker.guild,
            lambda: self._daily.results(asker, date, game),
            lambda found: (each.attempt.player for each in found.standings[:STANDINGS_SHOWN]),
        )

    async def season_page(self, guild: int, season: str) -> Page:
        return await self.of_those_present(
            guild, lambda: self._seasons.page(guild, season), lambda page: page.players
        )

    async def of_those_present(
        self,
        guild: int | None,
        look_up: Callable[[], Awaitable[T]],
        shown: Callable[[T], Iterable[int]],
    ) -> T:
        """Look again for as long as someone who would be shown turns out to have left."""
        found = await look_up()
        for _check in range(_CHECKS):
            if not await self._note_departures(guild, shown(found)):
                break
            found = await look_up()
        return found

    async def _note_departures(self, guild_id: int | None, players: Iterable[int]) -> bool:
        """Ask Discord which of these players have left, and remember. True if any has."""
        guild, now = self._client.get_guild(guild_id or 0), self._clock()
        # Installed on a user alone, the bot cannot look members up.
        if guild is None:
            return False
        doubtful = [p for p in set(players) if (guild.id, p) not in self._present][:_MOST_PER_QUERY]
        is_spent = len(self._queried) == _QUERIES_A_MINUTE and now - self._queried[0] < MINUTE
        if is_spent or not doubtful:
            return False
        self._queried.append(now)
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
