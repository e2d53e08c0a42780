"""Channels that hang or are rate limited, and the bot's own pace."""

import asyncio
import time
from itertools import pairwise
from types import SimpleNamespace

import pytest

from bot.chat.plumbing import outbox
from bot.chat.plumbing.channels import Channels
from bot.cli import schedule
from bot.model.times import MINUTE, SECOND
from bot.play import pace
from tests.patience import HANG_SECONDS, NEVER, until
from tests.process import owed
from tests.process.serving import ALICE, BOB, lose_patience_with_stuck_channels
from tests.slow import slow_but_for
from tests.standin.guild import VOICE
from tests.standin.payloads import CHANNEL, OTHER_CHANNEL

OWED = (*owed.EDITS, *owed.POSTS, owed.greeting)
TROUBLES = {
    "hanging": lambda traffic: traffic.hanging.add(OTHER_CHANNEL),
    "unanswered": lambda traffic: traffic.unanswered.add(OTHER_CHANNEL),
    "limited": lambda traffic: traffic.limited.update({OTHER_CHANNEL: NEVER}),
}


@pytest.fixture
async def in_background():
    """Starts work that may never end."""
    tasks = []
    yield lambda *jobs: tasks.extend(asyncio.create_task(job()) for job in jobs)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def lanes(bot):
    return bot.do_own_work, bot.send_messages, bot.make_daily_posts, bot.update_races


async def running_the_schedule(server, in_background, condition):
    def has_come_about():
        in_background(*lanes(server.bot))
        return condition()

    async with asyncio.timeout(HANG_SECONDS):
        while not has_come_about():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@pytest.mark.parametrize("trouble", ["hanging", "limited"])
@pytest.mark.parametrize("stuck", slow_but_for(OWED, owed.race_result, owed.daily_post))
async def test_a_stuck_channel_holds_up_no_other(server, in_background, stuck, trouble):
    """No request has a time limit here, so whatever waited for it would wait for good."""
    traffic = server.traffic
    is_done = await stuck(server, OTHER_CHANNEL)
    TROUBLES[trouble](traffic)
    await running_the_schedule(server, in_background, lambda: traffic.held + traffic.turned_away)
    for other in (owed.race_standings, owed.challenge_result):
        server.clock.now += 20 * SECOND
        if stuck is not owed.race_standings or other is owed.race_standings:
            await running_the_schedule(server, in_background, await other(server, VOICE))
    assert not is_done()


async def test_many_stuck_messages_hold_up_neither_their_server_nor_a_deadline(
    server, in_background
):
    for member in range(10, 34, 2):
        await server.challenge(OTHER_CHANNEL, (member, member + 1))
    server.traffic.hanging.add(OTHER_CHANNEL)
    server.end_challenges()
    await running_the_schedule(server, in_background, lambda: server.traffic.held)
    await running_the_schedule(server, in_background, await owed.race_result(server, CHANNEL))


@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("make", slow_but_for(OWED, owed.puzzle_count, owed.challenge_result))
async def test_what_runs_out_of_time_is_logged_and_done_once_later(
    server, monkeypatch, caplog, make, trouble
):
    lose_patience_with_stuck_channels(server.discord, monkeypatch)
    is_done = await make(server, OTHER_CHANNEL)
    TROUBLES[trouble](server.traffic)
    await server.catch_up()
    assert f"channel {OTHER_CHANNEL}" in caplog.text
    assert server.bot.metrics.registry.get_sample_value("bisley_errors_total", {"kind": "timeout"})
    server.traffic.mend()
    await server.wait(3 * MINUTE)
    assert is_done()


async def test_a_channel_that_did_not_answer_is_left_alone_for_a_while(server, monkeypatch):
    asked = []
    lose_patience_with_stuck_channels(server.discord, monkeypatch)
    in_time = outbox.Outbox._in_time
    monkeypatch.setattr(outbox.Outbox, "_in_time", lambda *how: asked.append(1) or in_time(*how))
    await server.race()
    server.traffic.hanging.add(CHANNEL)
    for pause, requests in ((0, 1), (10, 1), (10, 2)):
        await server.wait(pause * SECOND)
        assert len(asked) == requests


async def test_a_short_429_is_waited_out(server):
    is_done = await owed.race_standings(server, CHANNEL)
    server.traffic.global_limits += [0.01, 0.01]
    await server.catch_up()
    assert (is_done(), server.traffic.turned_away[CHANNEL]) == (True, 2)


async def test_a_global_limit_outlasts_the_time_limit_and_then_all_goes_on(
    server, monkeypatch, in_background
):
    """Cut short in its wait, discord.py would never send again, or else send too soon."""

    async def sleep(seconds):
        await (is_over.wait() if seconds == NEVER else asyncio.sleep(seconds))

    async def wait(tasks, **how):
        """The first request's time runs out just as it has been told to wait."""
        if is_over.is_set() or has_run_out.is_set():
            return await asyncio.wait(tasks)
        await until(lambda: not server.bot.client.http._global_over.is_set())
        has_run_out.set()
        return await asyncio.wait(tasks, timeout=0)

    is_over, has_run_out = asyncio.Event(), asyncio.Event()
    monkeypatch.setattr("discord.http.asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
    monkeypatch.setattr(outbox, "asyncio", SimpleNamespace(**vars(asyncio) | {"wait": wait}))
    first = await owed.race_standings(server, CHANNEL)
    server.traffic.global_limits.append(NEVER)
    in_background(server.bot.update_races)
    await has_run_out.wait()
    second = await owed.race_standings(server, OTHER_CHANNEL)
    in_background(server.bot.update_races)
    await server.run(BOB, "stats")
    assert (server.requests_to(CHANNEL), server.requests_to(OTHER_CHANNEL)) == (["PATCH"], [])
    is_over.set()
    await until(lambda: first() and second())


@pytest.fixture
def pauses(monkeypatch):
    """The outbox's time passes only as it sleeps, and its sleeps take none."""

    async def sleep(seconds):
        slept.append(max(seconds, 0))

    slept = []
    for module in (outbox, pace):
        monkeypatch.setattr(module, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
        now = SimpleNamespace(perf_counter=lambda began=time.perf_counter(): began + sum(slept))  # noqa: B008
        monkeypatch.setattr(module, "time", now)
    return slept


async def test_edits_of_a_shared_puzzle_are_paced_and_a_crowd_costs_one(
    server, monkeypatch, pauses
):
    monkeypatch.setattr(outbox, "EDIT_GAP_SECONDS", 2.5)
    post = await server.shared_puzzle()
    for crowd in ([BOB], range(10, 16)):
        for member in crowd:
            await server.try_puzzle(member, post)
        await server.catch_up()
    assert "of 7 solved it" in server.now(post).text
    assert server.requests_to(CHANNEL) == ["PATCH"] * 2
    assert sum(pauses) == pytest.approx(2.5)


async def test_requests_do_not_bunch_up_after_the_bot_has_been_busy(pauses):
    async def request():
        await requests.wait()
        moments.append(sum(pauses))
        if len(moments) == 20:
            pauses.append(0.5)

    requests, moments = pace.Pace(1 / 45), []
    await asyncio.gather(*(request() for _ in range(200)))
    assert all(late - early > 1 for early, late in zip(moments, moments[49:], strict=False))
    assert max(b - a for a, b in pairwise(moments[30:])) == pytest.approx(1 / 45)


@pytest.mark.parametrize("make", [owed.race_standings, owed.challenge_result])
async def test_an_error_in_one_channels_work_pauses_no_other(server, monkeypatch, caplog, make):
    async def find(channels, guild, channel):
        if channel == OTHER_CHANNEL:
            raise KeyError("a bug")
        return await real(channels, guild, channel)

    real, jobs = Channels.find, [schedule.Job(each, 0.01, 0, True) for each in lanes(server.bot)]
    monkeypatch.setattr(Channels, "find", find)
    monkeypatch.setattr(schedule, "schedule", lambda _bot: jobs)
    monkeypatch.setattr(schedule, "_REST_AFTER_A_FAULT", NEVER)
    await make(server, OTHER_CHANNEL)
    tasks = schedule.start_schedule(server.bot)
    await until(lambda: "a bug" in caplog.text)
    await server.run(ALICE, "stats")
    await until(await make(server, CHANNEL))
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    assert caplog.text.count("KeyError: 'a bug'") <= 4
    caplog.clear()
