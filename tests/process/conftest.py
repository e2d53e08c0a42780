import pytest

from tests.process.running import Bot
from tests.process.standin import StandIn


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
        bots.append(Bot(discord, tmp_path, **settings))
        return bots[-1]

    yield make
    for bot in bots:
        await bot.kill()


@pytest.fixture
async def bot(make_bot):
    bot = make_bot()
    await bot.start()
    return bot
