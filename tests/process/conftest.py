import pytest

from bot.store.connection.opening import sqlite_url
from tests.process.in_process import connected
from tests.process.serving import EVERYONES, Server
from tests.standin.guild import EVERY_KIND


@pytest.fixture
async def server(discord, tmp_path, clock, monkeypatch):
    discord.guild_permissions = EVERYONES
    await discord.guild.add(*EVERY_KIND)
    async with connected(discord, sqlite_url(tmp_path / "bisley.db"), clock, monkeypatch) as bot:
        yield Server(discord, bot, clock)
        discord.traffic.mend()
