import logging
import os
import uuid
from datetime import UTC, datetime
from urllib.parse import urlsplit

import asyncpg
import pytest

from bot.cli.services import open_services
from bot.store.opening import sqlite_url
from tests.process.running import BotProcess
from tests.requiring import require
from tests.standin.server import StandIn

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


class Clock:
    """Starts at noon on a Wednesday, and moves a little at each look, like a real one."""

    def __init__(self):
        self.now = int(datetime(2026, 3, 11, 12, tzinfo=UTC).timestamp() * 1000)

    def __call__(self):
        self.now += 1
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def postgres_url():
    """An empty database on the server that TEST_POSTGRES_URL names."""
    require(POSTGRES, "TEST_POSTGRES_URL names no PostgreSQL server")
    name = f"bisley_test_{uuid.uuid4().hex}"
    admin = await asyncpg.connect(POSTGRES)
    await admin.execute(f"CREATE DATABASE {name}")
    yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return sqlite_url(tmp_path / "bisley.db")


@pytest.fixture
async def services(database_url, clock):
    async with open_services(database_url, clock=clock) as services:
        yield services


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """The bot answers and logs what goes wrong rather than raising, so a test must look."""
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, caplog.text


@pytest.fixture
async def discord():
    standin = StandIn()
    await standin.start()
    yield standin
    await standin.stop()


@pytest.fixture
async def make_bot(discord, tmp_path):
    bots = []

    def make(**settings):
        bots.append(BotProcess(discord, tmp_path, **settings))
        return bots[-1]

    yield make
    for bot in bots:
        await bot.kill()


@pytest.fixture
async def bot(make_bot):
    bot = make_bot()
    await bot.start()
    return bot
