"""The server's own day, and the quarter of an hour after it."""

import pytest

from bot.model.days import Day
from bot.model.deals import DealRequest
from bot.model.times import HOUR, MINUTE
from bot.model.todos import Work
from bot.play.refusals import RefusedError
from tests.deals import BISLEY
from tests.model.test_days import LOS_ANGELES, TONGA, at
from tests.play.acting import ALICE, BOB, ELSEWHERE, HERE, ROOM, do_what_is_owed, first_move, win

ABROAD, AT_HOME = ALICE._replace(guild=ELSEWHERE), ALICE._replace(guild=None)


async def win_the_daily(services, player):
    return await win(services, player, await services.daily.play(player))


async def points(services, guild, season="2026-03"):
    return {
        each.player: each.score for each in (await services.seasons.page(guild, season)).placings
    }


async def test_wins_on_local_days_in_a_row_make_a_streak(services, clock):
    await services.servers.set_zone(HERE, LOS_ANGELES)
    for moment in ("2026-03-11T19:00", "2026-03-13T01:00"):
        clock.now = at(moment)
        await win_the_daily(services, ALICE)
    assert (await services.streaks.of(ALICE)).days == 2


async def test_each_server_counts_only_its_own_deal_and_a_dm_follows_the_last(services):
    await services.servers.set_zone(HERE, LOS_ANGELES)
    abroad = await win_the_daily(services, ABROAD)
    here = await services.daily.play(ALICE)
    assert here.is_open
    assert (here.day.date, here.number != abroad.number) == (abroad.day.date, True)
    assert (await points(services, HERE), await points(services, ELSEWHERE)) == ({}, {1: 100})
    assert (await services.daily.play(AT_HOME)).id == here.id
    await win(services, AT_HOME, here)
    assert await points(services, HERE) == await points(services, ELSEWHERE) == {1: 100}


async def test_a_change_of_zone_gives_no_second_go_at_a_day(services, clock):
    first = await win_the_daily(services, ALICE)
    await services.servers.set_zone(HERE, LOS_ANGELES)
    assert (await services.daily.play(ALICE)).id == first.id
    clock.now = at("2026-03-12T01:00")  # still the 11th in Los Angeles
    assert (await services.daily.play(ALICE)).day == Day("2026-03-12", LOS_ANGELES)


async def test_a_change_of_zone_cannot_pick_up_a_result_that_is_known(services):
    await services.servers.set_zone(ELSEWHERE, TONGA)
    assert (await win_the_daily(services, ABROAD)).day == Day("2026-03-12", TONGA)
    await first_move(
        services, ALICE, (await services.lobby.play(ALICE, BISLEY, DealRequest())).attempt
    )
    await services.servers.set_zone(HERE, TONGA)
    assert (await services.servers.settings(HERE)).calendar.zones == {"2026-03-13": TONGA}


async def test_a_game_under_way_gets_15_minutes_and_the_post_and_the_reveal_wait(services, clock):
    async def posts():
        return [each.work for each in await do_what_is_owed(services)]

    await services.servers.set_zone(HERE, LOS_ANGELES)
    clock.now = (day := Day("2026-03-31", LOS_ANGELES)).end - MINUTE
    await services.servers.change_daily_post(HERE, channel=ROOM.id)
    await posts()
    late = await services.daily.play(ALICE)
    clock.now = day.end + 14 * MINUTE
    assert (await services.daily.play(BOB)).day == day.next
    assert (await services.daily.play(ALICE)).id == late.id
    assert (await win(services, ALICE, late)).score == 100
    assert await posts() == []
    with pytest.raises(RefusedError, match="DEAL_IS_SECRET"):
        await services.daily.past_deal(BOB, day.date, BISLEY)
    clock.now += MINUTE
    assert set(await posts()) == {Work.ANNOUNCE_DAY, Work.CLOSE_SEASON}
    assert await services.daily.past_deal(BOB, day.date, BISLEY) == late.number
    assert await points(services, HERE) == {ALICE.id: 100}
    assert (await services.daily.play(ALICE)).day == day.next


async def test_a_day_on_which_the_bot_did_not_run_is_passed_over(services, clock):
    for day, wins in ((9, True), (10, True), (11, True), (13, True), (14, False), (15, True)):
        clock.now = Day(f"2026-03-{day:02}").at(12)
        await services.timekeeper.keep_time()
        if wins:
            await win_the_daily(services, ALICE)
    assert await services.streaks.up_to(ALICE.id, Day("2026-03-13")) == 4
    assert await services.streaks.of_server(HERE, Day("2026-03-14")) == 4
    assert (await services.streaks.of(ALICE))[:2] == (1, 4)


async def test_a_clock_set_back_over_midnight_still_has_a_daily_to_play(services, clock):
    await services.daily.play(ALICE)
    clock.now = Day.of(clock.now).end + 30 * MINUTE
    await do_what_is_owed(services)
    clock.now -= HOUR
    assert (await services.daily.play(BOB)).day == Day("2026-03-12")


async def test_a_leap_east_does_not_close_a_season_on_its_last_games(services, clock):
    await services.servers.set_zone(HERE, "Pacific/Pago_Pago")
    clock.now = (day := Day("2026-03-30", "Pacific/Pago_Pago")).at(12)
    await win_the_daily(services, ALICE)
    await services.servers.set_zone(HERE, "Pacific/Kiritimati")
    for moment, expected in ((day.deadline - MINUTE, []), (day.deadline, [Work.CLOSE_SEASON])):
        clock.now = moment
        assert [each.work for each in await do_what_is_owed(services)] == expected


@pytest.mark.parametrize("change", ["zone", "hour"])
async def test_the_champion_is_announced_at_the_posts_new_time(services, clock, change):
    await services.servers.change_daily_post(HERE, channel=ROOM.id, hour=8)
    await win_the_daily(services, ALICE)
    clock.now = at("2026-04-01T01:00")
    await services.seasons.close(HERE, "2026-03")
    if change == "zone":
        await services.servers.set_zone(HERE, LOS_ANGELES)
    else:
        await services.servers.change_daily_post(HERE, hour=15)
    for moment, is_due in (("14:59", False), ("15:00", True)):
        clock.now = at(f"2026-04-01T{moment}")
        posts = {each.work for each in await do_what_is_owed(services)}
        assert (Work.ANNOUNCE_SEASON in posts, Work.ANNOUNCE_DAY in posts) == (is_due, is_due)
