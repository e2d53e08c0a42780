"""A server's settings, changed by several managers at once."""

import asyncio

from bot.model.servers import DailyPost
from engine import GAMES
from tests.play.acting import HERE


async def test_of_choices_made_at_once_one_stands(services):
    servers = services.servers
    await asyncio.gather(*(servers.set_daily_game(HERE, game) for game in GAMES.values()))
    await asyncio.gather(*(servers.set_public_channels(HERE, [each]) for each in range(1, 9)))
    settings = await servers.settings(HERE)
    assert (len(settings.public_channels), settings.daily_post) == (1, DailyPost())


async def test_changes_made_at_once_to_the_daily_post_all_stand(services):
    wanted = DailyPost(channel=11, hour=9, role=12)
    for guild in range(1, 6):
        changes = wanted._asdict().items()
        await asyncio.gather(
            *(services.servers.change_daily_post(guild, **{name: to}) for name, to in changes)
        )
        assert (await services.servers.settings(guild)).daily_post == wanted
