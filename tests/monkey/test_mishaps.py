"""The crowd through every mishap, and through each kind with a fault planted in the bot."""

import os
from dataclasses import replace

import pytest

from bot.chat.plumbing import exchange
from bot.chat.plumbing.channels import Channels
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.servers.panel import ServerPanel
from bot.model.audience import Channel, Voice
from bot.model.games.attempts import Summary
from bot.store.connection.opening import sqlite_url
from bot.store.events import events
from tests.monkey.mishaps import MISHAPS
from tests.monkey.rough import run_through_mishaps

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", os.environ.get("MONKEY_SEEDS", "11").split())
async def test_no_mishap_breaks_anything(database_url, seed):
    assert await run_through_mishaps(database_url, MISHAPS, seed=seed) == {}


def misjudging(words, **verdict):
    def plant(patch):
        def judge(error, cause):
            really_judge(error, cause)
            if words in str(error):
                vars(error).update(verdict)

        really_judge = UndeliveredError.__init__
        patch.setattr(UndeliveredError, "__init__", judge)

    return plant


def know_only_the_cache(patch):
    async def find(channels, guild, channel):
        known = channels._client.get_channel(channel)
        return Channel(channel, guild, getattr(known, "parent_id", None))

    patch.setattr(Channels, "find", find)


def post_in_the_parent(patch):
    async def post_in(panel, exchange, channel):
        await panel._change(exchange, channel=exchange.channel.parent or channel)

    patch.setattr(ServerPanel, "_post_in", post_in)


def see_everything(patch):
    patch.setattr(exchange, "_voice_of", lambda _interaction: Voice.FULL)


def take_every_race_as_posted(patch):
    async def races_in(sql, channel):
        return [replace(race, message=race.message or 0) for race in await real(sql, channel)]

    real = events.races_in
    patch.setattr(events, "races_in", races_in)


def trust_the_clock(patch):
    took = property(lambda made: (made.ended_at or made.touched_at) - made.shown_at)
    patch.setattr(Summary, "duration", took)


@pytest.mark.parametrize(
    ("mishap", "plant", "check"),
    [
        ("hang", misjudging("TimeoutError", is_final=True), "endings_are_shown"),
        ("lost answers", misjudging("TimeoutError", may_have_arrived=False), "nothing_doubled"),
        ("many 429s", misjudging("429", is_final=True), "endings_are_shown"),
        ("archived thread", know_only_the_cache, "endings_are_shown"),
        ("forum", post_in_the_parent, "the_daily_goes_to_a_chat"),
        ("hidden channel", see_everything, "races_say_if_they_cannot_update"),
        ("restart", take_every_race_as_posted, "unseen_races_block_nothing"),
        ("clock back 90 s", trust_the_clock, "no_time_is_negative"),
    ],
)
async def test_a_planted_fault_is_caught(tmp_path, monkeypatch, mishap, plant, check):
    plant(monkeypatch)
    # The crowd may happen to put it right, with a tap.
    url, mishaps = sqlite_url(tmp_path / "bisley.db"), [mishap] * 20
    assert check in await run_through_mishaps(url, mishaps, seed=1)
