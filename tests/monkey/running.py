"""Running the real client against the crowd, a round at a time."""

import asyncio
import itertools
import random
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import pytest

from bot.chat.parts.controls import PuzzleFromLoss
from bot.chat.parts.painter import Painter
from bot.locales import Languages
from bot.model.times import DAY, HOUR, MINUTE, SECOND
from bot.model.todos import Work
from engine.language import speaking
from tests.conftest import Clock
from tests.dates import start_of
from tests.monkey import reading, staging
from tests.monkey.checks import CHECKS, Round
from tests.monkey.crowd import CHAMPIONS_ROLE, MANAGER, Crowd
from tests.monkey.network import Network
from tests.monkey.records import Records
from tests.patience import HANG_SECONDS
from tests.process.in_process import connected
from tests.standin import payloads
from tests.standin.members import with_a_role_to_give

# So that no search holds up a round for long.
_HURRIED = {
    "bot.play.games.coach.FIRST_LOOK_SECONDS": 0.05,
    "bot.play.games.coach.SECOND_LOOK_SECONDS": 0,
    "bot.play.games.reviews.SEARCH_SECONDS": 0.05,
    "engine.coach.luck.MOST_PLAYOUTS": 20,
    "engine.coach.moments._PLAYOUTS_FOR_FINDS": 0,
}
_LATENESS = {
    "bot.chat.plumbing.exchange.DIRECT_SECONDS": 0.25,
    "bot.chat.coach.hints.SILENT_SECONDS": 0.4,
    "bot.chat.router.DIRECT_SECONDS": 0.1,
}
"""The odds that each limit is missed in a round. The dice decide that, not the clock."""
_HANDLER_TASKS = ("CommandTree-invoker", "discord.py: on_interaction")
_POSTS = (Work.ANNOUNCE_EVENT, Work.ANNOUNCE_DAY, *staging.OCCASIONS)
_PAUSES = {5 * SECOND: 60, MINUTE: 40, 10 * MINUTE: 30, 15 * HOUR: 10, 16 * DAY: 1}
"""Between rounds, with how likely each is."""
_MOST_ROUNDS = 800
_ROUNDS_AN_OCCASION = 4


@dataclass
class Report:
    complaints: dict
    """By the name of the check that made them."""
    unused: list
    """Registered verbs that were never answered, and kinds of post that were never made."""
    requests: list
    typed: set

    @property
    def strings(self):
        """All that members were shown: text, labels, options, placeholders, alt text, forms."""
        sent = (each.body for each in self.requests if not each.path.endswith("/commands"))
        return {string for body in sent for string in reading.strings(body)}


async def run_monkey(database_url, *, seed, rounds=50, locale="en-US", languages=None, calm=False):
    """It goes on past `rounds`, up to `_MOST_ROUNDS`, while anything is unused.

    A `calm` run stops at `rounds`, and its members take turns, so that nothing is left to a race.
    """
    languages, complaints = languages or Languages(), defaultdict(list)
    network = Network(random.Random(f"network {seed}"), has_delays=not calm)
    async with hosting(network, database_url, languages, locale) as start:
        await staging.make_a_past((bot := await start()).services)
        monkey = Monkey(bot, network, random.Random(seed), locale)
        for number in range(rounds if calm else max(rounds, _MOST_ROUNDS)):
            if number >= rounds and not monkey.unused:
                break
            if number >= rounds:
                await monkey.stage_what_is_rare(number)
            played = await monkey.play_round(calm=calm)
            with speaking(languages.matching(locale)):
                for check in CHECKS:
                    for complaint in check(played):
                        complaints[check.__name__].append(f"round {number}: {complaint}")
    return Report(dict(complaints), monkey.unused, network.requests, monkey.typed)


@asynccontextmanager
async def hosting(network, database_url, languages, locale):
    """Gives a function that starts the bot, having stopped any that is running."""

    async def start():
        await running.aclose()
        connection = connected(network, database_url, clock, patch, languages)
        bot = await running.enter_async_context(connection)
        network.database = bot.services.database
        return bot

    def our_guild(may):
        more = {"preferred_locale": locale, "owner_id": str(MANAGER)}
        return with_a_role_to_give(guild(may), CHAMPIONS_ROLE) | more

    guild, animate = payloads.guild, Painter.animate
    async with AsyncExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        patch.setattr(payloads, "guild", our_guild)
        # Whole animations would take most of the run.
        patch.setattr(Painter, "animate", lambda own, scene, steps: animate(own, scene, steps[:1]))
        # So that members who delete their data soon have a second page again.
        patch.setattr("bot.play.accounts.results.HISTORY_PAGE", 1)
        patch.setattr("bot.chat.servers.moderating.MENU_LENGTH", 1)
        for name, seconds in _HURRIED.items():
            patch.setattr(name, seconds)
        await network.start()
        stack.push_async_callback(network.stop)
        clock = Clock()
        clock.now = start_of("2026-04-01") - MINUTE  # a season is about to end
        running = await stack.enter_async_context(AsyncExitStack())
        yield start


async def _all_answered():
    await asyncio.gather(*(t for t in asyncio.all_tasks() if t.get_name() in _HANDLER_TASKS))


class Monkey:
    def __init__(self, bot, network, chance, locale, busy_channel=None):
        self._bot, self._network, self._chance, self._locale = bot, network, chance, locale
        self._database, self._clock = bot.services.database, bot.services.clock
        self._crowd = Crowd(chance, bot.router, network, bot.services, locale, busy_channel)
        self._marks = itertools.count()

    @property
    def unused(self):
        made = {post.work for post in self._network.purposes.values()}
        if any("/roles/" in request.path for request in self._network.requests):
            made.add(Work.HAND_OVER_ROLE)
        verbs = [verb for verb in self._crowd.verbs if not self._crowd.uses[verb]]
        return verbs + [work for work in _POSTS if work not in made]

    @property
    def typed(self):
        return self._crowd.typed

    async def stage_what_is_rare(self, number):
        """Luck alone can take hundreds of rounds to bring these about."""
        services, unused = self._bot.services, self.unused
        if PuzzleFromLoss.verb in unused:
            await staging.lose_open_bisleys(services)
        if any(work in unused for work in _POSTS):
            await staging.turn_daily_post_on(services)
        if Work.REMIND_PLAYER in unused:
            await staging.turn_a_reminder_on(services, self._locale)
        rare = [stage for work, stage in staging.OCCASIONS.items() if work in unused]
        if rare and number % _ROUNDS_AN_OCCASION == 0:
            due = await self._chance.choice(rare)(services)
            await self._let_time_pass(max(due - self._clock.now, 0))

    async def play_round(self, *, calm):
        network, crowd = self._network, self._crowd
        await self._let_time_pass(*self._chance.choices(list(_PAUSES), _PAUSES.values()))
        before = await Records.read(self._database, self._clock.now)
        shown, requests = len(network.shown), len(network.requests)
        acts = await crowd.next_acts()
        tasks = self._bot.do_what_is_owed, self._bot.make_daily_posts, self._bot.update_races
        # Sometimes they are late, so that members get to an overdue game first.
        owed = [task for task in tasks if self._chance.random() < 0.7]
        async with asyncio.timeout(HANG_SECONDS):
            calls = await (self._in_turn if calm else self._all_at_once)(acts, owed)
        crowd.uses.update(act.verb for act, call in zip(acts, calls, strict=True) if call.replies)
        crowd.forms += [reply for call in calls for reply in call.replies if reply.form_id]
        after = await Records.read(self._database, self._clock.now)
        news = network.shown[shown:], network.requests[requests:]
        return Round(network, before, after, calls, *news, network.sent)

    async def _in_turn(self, acts, owed):
        for task in owed:
            await task()
        calls = []
        for act in acts:
            calls.append(await self._send(act, 0))
            await _all_answered()
        return calls

    async def _all_at_once(self, acts, owed):
        with pytest.MonkeyPatch.context() as patch:
            for limit, odds in _LATENESS.items():
                if self._chance.random() < odds:
                    patch.setattr(limit, 0)
            sending = (self._send(act, self._chance.choice([0, 0, 0.01, 0.04])) for act in acts)
            calls = await asyncio.gather(*sending, *(task() for task in owed))
            await _all_answered()
        return calls[: len(acts)]

    async def _let_time_pass(self, pause):
        today = (await self._bot.services.servers.settings(payloads.GUILD)).today
        self._clock.now += pause
        if self._clock.now >= today.end:
            await staging.end_some_dailies(self._bot.services)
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
            guild_locale=self._locale,
            **act.where,
        )
        await heard
        return call
