import pytest

from bot.model.players import Player
from bot.model.times import DAY
from tests.chat.acting import win_cleanly
from tests.model.test_days import at
from tests.play.acting import ELSEWHERE
from tests.play.events.test_zones import win_the_daily


@pytest.fixture
async def inbox(club, alice):
    """She has won on the 11th in New York, and asked to be reminded."""
    await club.services.servers.set_zone(club.guild.id, "America/New_York")
    await win_cleanly(alice, board := await alice.run("daily"))
    await alice.tap(board, "Remind me")
    await club.run_schedule()
    return alice.actor.user.dm_channel


async def count_at(club, inbox, moment):
    club.clock.now = at(moment)
    await club.run_schedule()
    return len(club.posted(inbox))


async def test_it_comes_once_at_nine_in_the_evening_of_a_streaks_last_day(club, alice, inbox):
    moments = ("12T01:00", "13T00:59", "13T01:00", "13T02:00", "14T01:00")
    assert [await count_at(club, inbox, f"2026-03-{each}") for each in moments] == [0, 0, 1, 1, 1]
    assert "streak of **1 day** ends" in club.posted(inbox)[0]
    await alice.actor.user.click(inbox.history()[0], label="Stop reminders")
    assert not (await club.services.accounts.preferences(alice.id)).reminder


async def test_a_win_puts_it_off_and_switching_it_off_stops_it(club, alice, inbox):
    club.clock.now += DAY
    await win_cleanly(alice, await alice.run("daily"))
    assert await count_at(club, inbox, "2026-03-13T01:00") == 0
    await alice.tap(await alice.run("settings"), "Streak reminder: on")
    assert await count_at(club, inbox, "2026-03-14T01:00") == 0


async def test_nobody_gets_one_unasked(club, bob):
    await win_cleanly(bob, await bob.run("daily"))
    assert await count_at(club, bob.actor.user.dm_channel, "2026-03-12T21:00") == 0


async def test_it_stops_itself_if_it_cannot_be_delivered(club, alice, inbox):
    club.env.inject_error("POST", f"/channels/{inbox.id}/messages", status=403, code=50007)
    assert await count_at(club, inbox, "2026-03-13T01:00") == 0
    assert "Streak reminder: off" in (await alice.run("settings")).labels
    assert ["reminder is off" in each.text for each in alice.followups] == [True]


@pytest.mark.parametrize(
    ("zone", "nine"), [("Pacific/Honolulu", "13T07:00"), ("Asia/Tokyo", "13T12:00")]
)
async def test_it_follows_a_change_of_zone(club, inbox, zone, nine):
    await club.services.servers.set_zone(club.guild.id, zone)
    counts = [await count_at(club, inbox, f"2026-03-{each}") for each in ("13T01:00", nine)]
    assert counts == [0, 1]
    assert f"<t:{club.clock.now // 1000 + 3 * 3600}:R>" in club.posted(inbox)[0]


async def test_wins_in_two_zones_that_keep_one_time_bring_one(club, alice, inbox):
    abroad = Player(alice.id, "Alice", ELSEWHERE)
    await club.services.servers.set_zone(ELSEWHERE, "America/Toronto")
    await win_the_daily(club.services, abroad)
    assert await count_at(club, inbox, "2026-03-13T01:00") == 1


async def test_it_is_put_off_by_an_outage_whichever_job_runs_first(club, inbox):
    club.clock.now = at("2026-03-13T12:00")
    await club.bot.make_daily_posts()
    assert await count_at(club, inbox, "2026-03-14T01:00") == 1
