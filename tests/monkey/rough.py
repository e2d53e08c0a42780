"""The crowd in a server where one mishap follows another, and what must hold in spite of them."""

import itertools
import random
from collections import defaultdict
from contextlib import asynccontextmanager

import pytest

from bot.chat.parts.controls import AnswerChallenge, JoinRace, PlayChallenge
from bot.locales import Languages
from bot.model.times import HOUR
from bot.play.todos import GIVE_UP_AFTER
from tests.monkey import reading, staging
from tests.monkey.checks import CHECKS, Round
from tests.monkey.mishaps import MISHAPS, put_right
from tests.monkey.network import Network
from tests.monkey.records import Records
from tests.monkey.running import Monkey, hosting
from tests.process.serving import EVERYONES, Server, lose_patience_with_stuck_channels
from tests.standin.guild import EVERY_KIND, FORUM, PRIVATE_THREAD, VOICE
from tests.standin.payloads import CHANNEL, GUILD, OTHER_CHANNEL
from tests.standin.refusals import RefusalError

_PUBLIC = {CHANNEL, OTHER_CHANNEL, FORUM, VOICE}
_ROUNDS_A_MISHAP = 2


def races_say_if_they_cannot_update(round_):
    for message in filter(reading.is_race, round_.shown):
        is_unseen = not _can_reach(round_.network, message.channel)
        if is_unseen and not message.private and "can't update this" not in message.text:
            yield f"in channel {message.channel}: {message.text}"


def unseen_races_block_nothing(round_):
    unposted = {each["id"] for each in round_.after.events if each["message"] is None}
    for message in round_.shown:
        if unposted & {getattr(each, "race_id", None) for each in reading.controls(message)}:
            yield f"a race that was never posted: {message.text}"


def the_daily_goes_to_a_chat(round_):
    if FORUM in round_.after.daily_channels:
        yield "it is to be posted in a forum"


def no_time_is_negative(round_):
    for key, totals in round_.after.tallies.items():
        if (totals["best_time"] or 0) < 0:
            yield f"{key} has a best time of {totals['best_time']}"


def endings_are_shown(network, ended):
    """Once all is well again, for the events that ended where the bot could act."""
    for event in ended:
        offer = network.messages.get(event["message"])
        if offer is None:
            yield f"deleted: {event}"
        elif {AnswerChallenge, JoinRace, PlayChallenge} & set(map(type, reading.controls(offer))):
            yield f"still open: {offer.text}"


ROUGH_CHECKS = (
    *(*CHECKS, races_say_if_they_cannot_update, unseen_races_block_nothing),
    *(the_daily_goes_to_a_chat, no_time_is_negative),
)


async def run_through_mishaps(database_url, names, *, seed):
    """Returns the complaints, by the name of the check that made them. It stops at the first."""
    network = Network(random.Random(f"network {seed}"), has_delays=True)
    # A refusal would rightly be taken as final.
    network.guild_permissions, network.refusals = EVERYONES, [(503, 0)]
    await network.guild.add(*EVERY_KIND)
    with pytest.MonkeyPatch.context() as patch:
        lose_patience_with_stuck_channels(network, patch)
        async with hosting(network, database_url, Languages(), "en-US") as start:
            await staging.make_a_past((bot := await start()).services)
            server = _RoughServer(network, bot, start, random.Random(seed))
            for name in names:
                await server.live_through(name)
                if server.complaints:
                    break
    return dict(server.complaints)


class _RoughServer(Server):
    def __init__(self, network, bot, start, chance):
        super().__init__(network, bot, bot.services.clock)
        self._start, self._chance, self._members = start, chance, itertools.count(100)
        self.complaints = defaultdict(list)

    async def restart(self):
        self.bot = await self._start()

    async def live_through(self, name):
        """A challenge ends meanwhile, and a race is run, besides whatever the crowd does."""
        mishap, network = MISHAPS[name], self.discord
        channel, members = mishap.channel, self._members
        await self.bot.services.servers.set_public_channels(GUILD, _PUBLIC)
        before = await self._records()
        async with self._with_no_crowd(name):
            await self.challenge(channel, (next(members), next(members)))
            await self.catch_up()
        self.end_challenges()
        began = self.clock.now
        async with self._with_no_crowd(name):
            await self.bot.do_own_work()
            await mishap.befall(self, channel)
            await self.run(next(members), "race", channel)
            await self.catch_up()
        monkey = Monkey(self.bot, network, self._chance, "en-US", busy_channel=channel)
        was_public = True
        for _ in range(_ROUNDS_A_MISHAP):
            self._check(name, played := await monkey.play_round(calm=False))
            was_public &= played.after.public_channels == _PUBLIC
        # The crowd's rounds can take days, and the bot rightly stops trying after one.
        was_short = self.clock.now - began <= GIVE_UP_AFTER
        await put_right(self)
        async with self._with_no_crowd(name):
            for _ in range(2):
                await self.wait(HOUR)
        if was_public and was_short and not mishap.shuts_the_bot_out:
            earlier = {each["id"] for each in _ended(before)}
            ended = [each for each in _ended(await self._records()) if each["id"] not in earlier]
            for complaint in endings_are_shown(network, ended):
                self.complaints[endings_are_shown.__name__].append(f"{name}: {complaint}")

    @asynccontextmanager
    async def _with_no_crowd(self, name):
        """It is checked like a round, but no request fails by chance."""
        network, before = self.discord, await self._records()
        shown, requests, network.is_reliable = len(network.shown), len(network.requests), True
        yield
        network.is_reliable = False
        news = network.shown[shown:], network.requests[requests:]
        self._check(name, Round(network, before, await self._records(), [], *news, network.sent))

    def _check(self, name, played):
        for check in ROUGH_CHECKS:
            for complaint in check(played):
                self.complaints[check.__name__].append(f"{name}: {complaint}")

    async def _records(self):
        return await Records.read(self.bot.services.database, self.clock.now)


def _ended(records):
    for event in records.events:
        is_ours = event["guild"] == GUILD and event["channel"] != PRIVATE_THREAD
        is_posted = (event["message"] or 0) > 1  # a staged challenge's is 1
        if is_ours and is_posted and event["stage"] not in ("invited", "playing"):
            yield event


def _can_reach(network, channel):
    try:
        return bool(network.guild.reach(channel))
    except RefusalError:
        return False
