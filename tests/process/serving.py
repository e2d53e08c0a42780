"""A server with every kind of channel, and shorthand for what goes on there."""

import asyncio

from discord import Object, Permissions

from bot.chat.plumbing import outbox
from bot.model.players import Player
from bot.model.times import HOUR
from bot.play.events.challenges import TIME_TO_PLAY
from tests import messages
from tests.patience import NEVER
from tests.play import acting
from tests.process.in_process import idle
from tests.standin.application import INVITED_WITH
from tests.standin.payloads import CHANNEL, GUILD, MANAGER_PERMISSIONS

ALICE, BOB, MANAGER = 1, 2, 9
EVERYONES = INVITED_WITH | Permissions(connect=True).value


def lose_patience_with_stuck_channels(discord, monkeypatch):
    """Their requests run out of time at once, and no other ever does."""
    ask = outbox.Outbox._in_time

    async def in_time(self, channel, request):
        outbox.REQUEST_SECONDS = 0.05 if discord.traffic.is_stuck(channel) else NEVER
        return await ask(self, channel, request)

    monkeypatch.setattr(outbox, "REQUEST_SECONDS", NEVER)
    monkeypatch.setattr(outbox.Outbox, "_in_time", in_time)


class Server:
    """Each action returns once the bot has done all that it does in answer."""

    def __init__(self, discord, bot, clock):
        self.discord, self.bot, self.clock = discord, bot, clock
        self.guild, self.traffic = discord.guild, discord.traffic
        self.locales = {}
        """Of each member who does not use Discord in English."""

    def now(self, message):
        """As it stands, or None if it has been deleted."""
        return self.discord.messages.get(message.message_id)

    def posts_in(self, channel):
        return [each for each in self.discord.posts if each.channel == channel]

    def requests_to(self, channel):
        made, there = self.discord.other_requests, f"channels/{channel}/"
        return [method for method, path in made if f"{path}/".startswith(there)]

    async def run(self, member, command, channel=CHANNEL, /, **options):
        where = self.where(member) | {"channel": channel}
        return await self._done(self.discord.slash(member, command, where=where, **options))

    async def tap(self, member, message, control, *values):
        """`control` is a label or a verb."""
        message = self.now(message)
        buttons = messages.of_type(message.components, messages.BUTTON)
        named = next((each["custom_id"] for each in buttons if each["label"] == control), None)
        tap = (member, message, named or message.id_of(control), *map(str, values))
        return await self._done(self.discord.tap(*tap, where=self.where(member)))

    async def catch_up(self):
        await self.bot.do_what_is_owed()
        await asyncio.gather(self.bot.update_races(), self.bot.make_daily_posts())
        await self.bot.make_daily_posts()

    async def wait(self, time=HOUR):
        """By default, long enough for whatever has failed to be tried again."""
        self.clock.now += time
        self.discord.nonces.clear()
        await self.catch_up()

    async def race(self, channel=CHANNEL):
        """One that has had a racer since its message was posted."""
        race = await self.run(ALICE, "race", channel)
        await self.tap(ALICE, race, "join")
        return race

    async def challenge(self, channel=CHANNEL, members=(ALICE, BOB)):
        """One that ends with `end_challenges`."""
        offer = await self.run(members[0], "challenge", channel, member=Object(members[1]))
        return await self.tap(members[1], offer, "answer")

    def end_challenges(self):
        self.clock.now += TIME_TO_PLAY

    async def shared_puzzle(self, channel=CHANNEL):
        board = await self.run(ALICE, "puzzle", channel, game="pied-piper")
        return await self.tap(ALICE, await self.tap(ALICE, board, "puzzle-answer"), "puzzle-share")

    async def try_puzzle(self, member, post):
        await self.tap(member, await self.tap(member, post, "puzzle-try"), "puzzle-answer")

    async def post_daily_in(self, channel):
        """Returns the panel."""
        panel = await self.run(MANAGER, "server", channel)
        return await self.tap(MANAGER, panel, "daily-here")

    async def keep_public(self, *channels):
        panel = await self.run(MANAGER, "server")
        return await self.tap(MANAGER, panel, "public-channels", *channels)

    async def win_daily(self):
        services, player = self.bot.services, Player(ALICE, "Alice", GUILD)
        await acting.win(services, player, await services.daily.play(player))

    def where(self, member):
        manages = {"member_permissions": MANAGER_PERMISSIONS} if member == MANAGER else {}
        return {"locale": self.locales.get(member, "en-US"), **manages}

    async def _done(self, action):
        self.clock.now += 1000
        reply = await action
        await idle(self.bot)
        return reply
