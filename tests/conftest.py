import gc
import logging
import os
import sys
import uuid
from datetime import UTC, datetime
from urllib.parse import urlsplit

import asyncpg
import pytest
from hypothesis import HealthCheck, settings

from bot.cli.services import open_services
from bot.store.connection.opening import sqlite_url
from tests import new_deals
from tests.jobs import InlineWorker
from tests.patience import be_patient, count_work_as_time, make_simcord_patient
from tests.process.in_process import connected
from tests.process.running import PatientProcess
from tests.remembering import remember_repeated_work
from tests.requiring import require
from tests.standin.server import StandIn

POSTGRES = os.environ.get("TEST_POSTGRES_URL")

# Images for containers often turn this off, and each child process would compile the bot afresh.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("any speed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("any speed")


@pytest.fixture(autouse=True, scope="session")
def _at_any_speed():
    be_patient()
    count_work_as_time()
    make_simcord_patient()


@pytest.fixture(autouse=True, scope="session")
def _less_waste():
    # What collection made lives for good, and the collector would scan it again and again.
    gc.freeze()
    gc.set_threshold(20_000)
    with pytest.MonkeyPatch.context() as patch:
        remember_repeated_work(patch)
        new_deals.deal_borrowed_cards(patch)
        yield


@pytest.fixture(autouse=True)
def _inline_workers(request, monkeypatch):
    if not request.node.get_closest_marker("real_workers"):
        monkeypatch.setattr("bot.workers.pool.Worker", InlineWorker)
        monkeypatch.setattr("bot.cli.services.Worker", InlineWorker)
        monkeypatch.setattr("bot.play.games.dealer.find_deals", new_deals.find_deals)
        new_deals.start_afresh()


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

    def make(**environment):
        bots.append(PatientProcess(discord, tmp_path, **environment))
        return bots[-1]

    yield make
    for bot in bots:
        await bot.kill()


@pytest.fixture
async def bot(discord, tmp_path, clock, monkeypatch):
    """Connected to the stand-in, in this process."""
    async with connected(discord, sqlite_url(tmp_path / "bisley.db"), clock, monkeypatch) as bot:
        yield bot


@pytest.fixture
async def running(make_bot):
    """The bot as a process of its own."""
    bot = make_bot()
    await bot.start()
    return bot
