"""Copies of the bot on one database, which come and go, and a Discord that has bad days."""

import asyncio
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from datetime import UTC, datetime

from tests.month.servers import Server
from tests.process.in_process import connected
from tests.standin import payloads
from tests.standin.members import Members, with_a_role_to_give
from tests.standin.payloads import BOT_PERMISSIONS
from tests.standin.refusals import RefusalError
from tests.standin.server import StandIn


class StillClock:
    """It moves only when it is set, so that a test knows how long each game took."""

    def __init__(self):
        self.now = datetime(2026, 1, 1, tzinfo=UTC)

    def __call__(self):
        return int(self.now.timestamp() * 1000)


class Discord(Members, StandIn):
    """It forgets nonces at once, so a post that is sent twice is there twice."""

    def __init__(self):
        super().__init__()
        self.clock, self.guild_permissions = StillClock(), BOT_PERMISSIONS
        for server in Server:
            guild = payloads.guild(BOT_PERMISSIONS, server.value, (server.chat, server.noticeboard))
            self.more_guilds.append(with_a_role_to_give(guild, server.role))
        self.posts_to_refuse, self.answers_to_lose = Counter(), Counter()
        """By channel."""
        self.arrivals = defaultdict(list)
        """Each channel's posts, and when they came."""

    async def _channel(self, request, body, uploads):
        channel = int(request.match_info["channel"])
        if request.method == "GET":
            return await super()._channel(request, body, uploads)
        if self.posts_to_refuse[channel]:
            self.posts_to_refuse[channel] -= 1
            raise RefusalError(503, 0)
        self.nonces.clear()
        posted = await super()._channel(request, body, uploads)
        self.arrivals[channel].append((self.clock.now, self.messages[int(posted["id"])]))
        if self.answers_to_lose[channel]:
            self.answers_to_lose[channel] -= 1
            raise RefusalError(503, 0)
        return posted


class Host:
    """Every copy takes the servers for its own, as while one release takes over from another."""

    def __init__(self, discord, url, copies, monkeypatch):
        self.discord, self.clock = discord, discord.clock
        self._url, self._copies, self._monkeypatch = url, copies, monkeypatch
        self._running = AsyncExitStack()
        self.bots, self.sockets = [], []

    async def restart(self):
        await self.stop()
        for _ in range(self._copies):
            connection = connected(self.discord, self._url, self.clock, self._monkeypatch)
            self.bots.append(await self._running.enter_async_context(connection))
            self.sockets.append(self.discord.socket)

    async def stop(self):
        await self._running.aclose()
        self.bots, self.sockets = [], []

    async def run_schedule(self):
        jobs = (job for bot in self.bots for job in (bot.do_what_is_owed, bot.make_daily_posts))
        await asyncio.gather(*(job() for job in jobs))
