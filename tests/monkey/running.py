"""Running the real client against the crowd, a round at a time."""

import asyncio
import itertools
import random
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import pytest

from bot.chat.painter import Painter
from bot.locales import Languages
from bot.model.players import Player
from bot.model.times import HOUR, MINUTE, SECOND
from bot.play.results import HISTORY_PAGE
from engine.language import speaking
from tests.conftest import Clock
from tests.deals import BISLEY
from tests.monkey import reading
from tests.monkey.checks import CHECKS, Round
from tests.monkey.crowd import MEMBERS, REGULARS, Crowd
from tests.monkey.network import Network
from tests.monkey.records import Records
from tests.play import acting
from tests.process.in_process import connected
from tests.standin import payloads

# So that short delays lead to acknowledgements, and no search holds up a round for long.
_HURRIED = {
    "bot.chat.exchange.DIRECT_SECONDS": 0.15,
    "bot.chat.features.coaching.SILENT_SECONDS": 0.1,
    "bot.play.coach.FIRST_LOOK_SECONDS": 0.2,
    "bot.play.coach.SECOND_LOOK_SECONDS": 0,
}
_HANDLER_TASKS = ("CommandTree-invoker", "discord.py: on_interaction")
_PATIENCE = 120
_MOST_ROUNDS = 400


@dataclass
class Report:
    complaints: dict
    """By the name of the check that made them."""
    unused: list
    """Registered verbs that were never answered."""
    requests: list

    @property
    def strings(self):
        """All that members were shown: text, labels, options, placeholders, alt text, forms."""
        sent = (each.body for each in self.requests if not each.path.endswith("/commands"))
        return {string for body in sent for string in reading.strings(body)}


async def run_monkey(database_url, *, seed, rounds=50, locale="en-US", languages=None):
    """It goes on past `rounds`, up to `_MOST_ROUNDS`, while any verb is unused."""
    languages, complaints = languages or Languages(), defaultdict(list)
    network = Network(random.Random(f"network {seed}"))
    async with _bot_on(network, database_url, languages, locale) as bot:
        monkey = _Monkey(bot, network, random.Random(seed), locale)
        for number in range(max(rounds, _MOST_ROUNDS)):
            if number >= rounds and not monkey.unused:
                break
            played = await monkey.play_round()
            with speaking(languages.matching(locale)):
                for check in CHECKS:
                    for complaint in check(played):
                        complaints[check.__name__].append(f"round {number}: {complaint}")
    return Report(dict(complaints), monkey.unused, network.requests)


@asynccontextmanager
async def _bot_on(network, database_url, languages, locale):
    guild, animate = payloads.guild, Painter.animate
    async with AsyncExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        patch.setattr(payloads, "guild", lambda may: guild(may) | {"preferred_locale": locale})
        # Whole animations would take most of the run.
        patch.setattr(Painter, "animate", lambda own, scene, steps: animate(own, scene, steps[:1]))
        for name, seconds in _HURRIED.items():
            patch.setattr(name, seconds)
        await network.start()
        stack.push_async_callback(network.stop)
        connection = connected(network, database_url, Clock(), patch, languages)
        bot = await stack.enter_async_context(connection)
        network.database = bot.services.database
        await asyncio.gather(_make_a_past(bot.services), bot.painter.keep_ready())
        yield bot


async def _make_a_past(services):
    """Enough wins for leaderboards and histories to have a second page, and some shy members."""
    for member in (*MEMBERS, *list(REGULARS[:4]) * HISTORY_PAGE):
        player = Player(member, payloads.user(member)["username"], payloads.GUILD)
        await acting.win(services, player, await acting.deal(services, player, BISLEY))
        await services.accounts.prefer(member, hidden=member % 4 == 2, private=member % 4 == 3)


class _Monkey:
    def __init__(self, bot, network, chance, locale):
        self._bot, self._network, self._chance, self._locale = bot, network, chance, locale
        self._database, self._clock = bot.services.database, bot.services.clock
        self._crowd = Crowd(chance, bot.router, network, self._database)
        self._sent, self._marks = {}, itertools.count()

    @property
    def unused(self):
        return [verb for verb in self._crowd.verbs if not self._crowd.uses[verb]]

    async def play_round(self):
        network, crowd = self._network, self._crowd
        self._let_time_pass()
        before = await Records.read(self._database, self._clock.now)
        shown, requests = len(network.shown), len(network.requests)
        acts = await crowd.next_acts()
        # Sometimes it is late, so that members get to an overdue game first.
        owed = [self._bot.do_what_is_owed()] if self._chance.random() < 0.7 else []
        async with asyncio.timeout(_PATIENCE):
            sending = (self._send(act, self._chance.choice([0, 0, 0.01, 0.04])) for act in acts)
            calls = (await asyncio.gather(*sending, *owed))[: len(acts)]
            handlers = (each for each in asyncio.all_tasks() if each.get_name() in _HANDLER_TASKS)
            await asyncio.gather(*handlers)
        crowd.uses.update(act.verb for act, call in zip(acts, calls, strict=True) if call.replies)
        crowd.forms += [reply for call in calls for reply in call.replies if reply.form_id]
        after = await Records.read(self._database, self._clock.now)
        news = network.shown[shown:], network.requests[requests:]
        return Round(network, before, after, calls, *news, self._sent)

    def _let_time_pass(self):
        (pause,) = self._chance.choices([5 * SECOND, MINUTE, 10 * MINUTE, 15 * HOUR], [6, 4, 3, 1])
        self._clock.now += pause
        if pause > MINUTE:
            self._network.nonces.clear()

    async def _send(self, act, delay):
        """Returns once the bot has begun on it."""
        await asyncio.sleep(delay)
        mark = next(self._marks)
        heard = self._bot.client.wait_for("interaction", check=lambda i: i.data["mark"] == mark)
        call = await self._network.interact(
            act.member,
            act.kind,
            act.data | {"mark": mark},
            act.tapped,
            locale=self._locale,
            **act.where,
        )
        self._sent[call.id] = act.data
        await heard
        return call
