"""What befalls a server. Each is in force while the crowd plays, and is then put right."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.model.audience import Channel
from bot.model.players import Player
from bot.model.times import HOUR, SECOND
from bot.model.todos import Work
from tests.deals import BISLEY
from tests.patience import NEVER
from tests.play import acting
from tests.process.serving import EVERYONES
from tests.standin.guild import FORUM_POST, PRIVATE_THREAD, THREAD, VOICE
from tests.standin.payloads import CHANNEL, GUILD, OTHER_CHANNEL

BYSTANDER = Player(99, "user99", GUILD)


class Mishap(NamedTuple):
    channel: int
    befall: Callable[..., Awaitable[None]]
    """Given the `Server`, and that channel."""
    shuts_the_bot_out: bool = False


async def _hang(server, channel):
    server.traffic.hanging.add(channel)


async def _leave_unanswered(server, channel):
    server.traffic.unanswered.add(channel)


def _limit(seconds):
    async def limit(server, channel):
        server.traffic.limited[channel] = seconds

    return limit


async def _limit_all(server, _channel):
    server.traffic.global_limits += [0.001] * 12


async def _archive(server, channel):
    await server.guild.change(channel, archived=True)


async def _lock(server, channel):
    await server.guild.change(channel, archived=True, locked=True)


async def _post_daily(server, channel):
    await server.bot.services.servers.change_daily_post(GUILD, channel=None)
    await server.post_daily_in(channel)


async def _hide(server, channel):
    await server.guild.deny(channel, "view_channel")


async def _leave_out(_server, _channel):
    """It was never added."""


async def _remove_the_bot(server, _channel):
    await server.guild.remove_bot()


async def _restart(server, channel):
    """Between saving a race and posting it."""
    await server.bot.services.races.open(BYSTANDER, BISLEY, 60, Channel(channel, GUILD))
    await server.restart()


def _set_clock_back(step):
    async def set_back(server, _channel):
        services = server.bot.services
        await server.catch_up()
        attempt = await acting.deal(services, BYSTANDER, BISLEY)
        server.clock.now -= step
        await acting.win(services, BYSTANDER, attempt)

    return set_back


MISHAPS = {
    "hang": Mishap(OTHER_CHANNEL, _hang),
    "lost answers": Mishap(VOICE, _leave_unanswered),
    "long 429s": Mishap(CHANNEL, _limit(NEVER)),
    "many 429s": Mishap(OTHER_CHANNEL, _limit(0)),
    "global 429s": Mishap(CHANNEL, _limit_all),
    "archived thread": Mishap(THREAD, _archive),
    "locked thread": Mishap(THREAD, _lock, shuts_the_bot_out=True),
    "forum": Mishap(FORUM_POST, _post_daily),
    "hidden channel": Mishap(OTHER_CHANNEL, _hide, shuts_the_bot_out=True),
    "private thread": Mishap(PRIVATE_THREAD, _leave_out, shuts_the_bot_out=True),
    "commands only": Mishap(CHANNEL, _remove_the_bot, shuts_the_bot_out=True),
    "restart": Mishap(VOICE, _restart),
    "clock back 90 s": Mishap(CHANNEL, _set_clock_back(90 * SECOND)),
    "clock back an hour": Mishap(CHANNEL, _set_clock_back(HOUR)),
}


async def put_right(server):
    server.traffic.mend()
    server.traffic.global_limits.clear()
    if server.guild.permissions is None:
        # It rightly greets the server once more.
        posts = server.discord.purposes
        server.discord.purposes = {n: p for n, p in posts.items() if p.work != Work.GREET_SERVER}
        await server.guild.add_bot(EVERYONES)
    await server.guild.deny(OTHER_CHANNEL)
    await server.guild.change(THREAD, locked=False)
