import pytest

from bot.model.times import SECOND
from tests.chat.acting import confine
from tests.chat.events.test_daily import latest_post
from tests.model.test_days import at


@pytest.fixture
async def page(host):
    """Sundays at 18:00 in Berlin, whose clocks change on the 29th."""
    page = await host.run("server", timezone="Berlin")
    await host.tap(page, "Weekly race")
    await host.choose(page, "weekly-day", "6")
    await host.tap(page, "Hold it here")
    return page


async def posts_at(club, moment):
    club.clock.now, earlier = at(moment), len(club.posted())
    await club.run_schedule()
    return club.posted()[earlier:]


async def test_it_is_announced_and_starts_at_its_local_hour_until_stopped(club, host, alice, page):
    for day, hour in (("15", 17), ("22", 17), ("29", 16)):
        assert await posts_at(club, f"2026-03-{day}T{hour - 2}:59") == []
        (notice,) = await posts_at(club, f"2026-03-{day}T{hour - 1}:00")
        assert "weekly Bisley race starts" in notice
        (race,) = await posts_at(club, f"2026-03-{day}T{hour}:00")
        assert "Bisley race" in race
        assert (await alice.tap(latest_post(club), "Join")).private
        await club.run_schedule()
        assert "Alice" in club.posted()[-1]
    await host.tap(page, "Stop holding it")
    assert (
        await posts_at(club, "2026-04-05T15:00") == await posts_at(club, "2026-04-05T16:00") == []
    )


@pytest.mark.usefixtures("page")
async def test_one_that_was_missed_is_not_held_late_and_the_next_is(club):
    assert await posts_at(club, "2026-03-15T20:00") == []
    assert len(await posts_at(club, "2026-03-22T17:00")) == 1


@pytest.mark.usefixtures("page")
async def test_it_waits_for_a_race_that_is_under_way(club, alice):
    club.clock.now = at("2026-03-15T16:59")
    await alice.run("race", minutes=2)
    await posts_at(club, "2026-03-15T17:00")
    assert len(await posts_at(club, "2026-03-15T17:03")) == 1


@pytest.mark.usefixtures("page")
async def test_a_manager_is_told_if_its_channel_is_closed_to_boards(club, host):
    await confine(club, club.guild.create_text_channel("games"))
    assert await posts_at(club, "2026-03-15T17:00") == []
    await host.run("help")
    (told,) = host.followups
    await host.tap(told, "Weekly race")
    assert "not one of the public channels" in told.text


@pytest.mark.usefixtures("page")
async def test_it_starts_within_a_minute_of_a_longer_races_end(club, alice):
    club.clock.now = at("2026-03-15T16:59:30")
    await alice.run("race", minutes=12)
    counts = [len(await posts_at(club, f"2026-03-15T17:{minute:02}")) for minute in range(13)]
    assert counts == [0] * 12 + [1]


@pytest.mark.usefixtures("page")
async def test_a_change_of_zone_that_does_not_move_it_brings_no_second_notice(club, host):
    assert len(await posts_at(club, "2026-03-15T16:00")) == 1
    club.clock.now = at("2026-03-15T16:20")
    await host.run("server", timezone="Paris")
    assert await posts_at(club, "2026-03-15T16:30") == []
    assert len(await posts_at(club, "2026-03-15T17:00")) == 1


@pytest.mark.usefixtures("page")
@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("step", ["weekly_races.schedule_next", "races.open", "events.note_posted"])
async def test_a_stop_at_any_step_neither_loses_nor_doubles_it(club, alice, stop_once, step, after):
    service, method = step.split(".")
    stop_once(getattr(club.services, service), method, after=after)
    # A post is looked for by its time, and simcord's clock stands still.
    club.env.backend.advance_clock(at("2026-03-15T17:00") / SECOND - club.env.now().timestamp())
    first = await posts_at(club, "2026-03-15T17:00")
    assert len(first + await posts_at(club, "2026-03-15T17:05")) == 1
    await alice.tap(latest_post(club), "Join")
    await club.run_schedule()
    assert "Alice" in club.posted()[-1]
    assert len(await posts_at(club, "2026-03-22T17:00")) == 1
