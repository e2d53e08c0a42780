"""The real client in the test's own process, where its clock and its services are within reach."""

import asyncio
from contextlib import asynccontextmanager

import discord
import yarl

from bot.chat.plumbing.client import BisleyClient
from bot.cli.services import open_services
from bot.cli.wiring import Bot
from tests.patience import HANG_SECONDS
from tests.standin.payloads import TOKEN


@asynccontextmanager
async def connected(standin, url, clock, monkeypatch, languages=None):
    address = f"127.0.0.1:{standin.port}"
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://{address}/api/v10")
    gateway = yarl.URL(f"ws://{address}/gateway")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    async with open_services(url, clock=clock) as services, BisleyClient() as client:
        bot = Bot(services, client, languages)
        await client.login(TOKEN)
        connection = asyncio.create_task(client.connect())
        await client.wait_until_ready()
        yield bot
        await bot.router.finish_moves_in_hand(HANG_SECONDS)
        connection.cancel()


async def idle(bot):
    """Wait for every interaction under way."""
    while tasks := set(bot.router._in_hand):
        await asyncio.wait(tasks)
