"""Voiding a result and excluding a member."""

from functools import partial

import pytest

from bot.model.days import Day
from bot.model.events.news import NewsKind
from bot.model.stats import Leaderboard
from bot.model.times import DAY, HOUR
from bot.model.todos import Work
from bot.play.refusals import RefusedError
from tests.deals import BISLEY
from tests.play.acting import ALICE, BOB, ELSEWHERE, HERE, do_what_is_owed
from tests.play.events.test_zones import ABROAD, points, win_the_daily


@pytest.fixture
async def wins(services, clock):
    """Alice wins March in two servers, 200 to Bob's 100."""
    await win_the_daily(services, BOB)
    won = [await win_the_daily(services, ALICE)]
    clock.now += DAY
    won.append(await win_the_daily(services, ABROAD))
    clock.now += 30 * DAY
    for guild in (HERE, ELSEWHERE):
        await services.seasons.close(guild, "2026-03")
    await do_what_is_owed(services)
    return won


async def champions(services, guild=HERE):
    return [each.name for each in await services.seasons.champions(guild, "2026-03")]


async def news(services):
    return [each.kind for each in await services.news.waiting(ALICE, is_manager=False)]


async def test_a_void_is_followed_here_alone_and_can_be_undone(services, clock, wins):
    for each in wins:
        await services.rulings.void(HERE, ALICE.id, each.id, is_void=True)
    assert (await points(services, HERE), await champions(services)) == ({2: 100}, ["Bob"])
    assert [s.name for s in (await services.daily.results(BOB, "2026-03-11")).standings] == ["Bob"]
    assert await services.streaks.of_server(HERE, Day("2026-03-13")) == 0
    assert await points(services, ELSEWHERE) == {1: 200}
    assert await champions(services, ELSEWHERE) == ["Alice"]
    assert await news(services) == [NewsKind.VOIDED] * 2
    clock.now += HOUR
    assert [each.work for each in await do_what_is_owed(services)].count(Work.CORRECT_SEASON) == 1
    for each in wins:
        await services.rulings.void(HERE, ALICE.id, each.id, is_void=False)
    assert (await points(services, HERE), await champions(services)) == (
        {1: 200, 2: 100},
        ["Alice"],
    )
    assert await news(services) == []


async def test_a_manager_cannot_void_what_is_not_their_servers(services, wins):
    with pytest.raises(RefusedError, match="NO_SUCH_RESULT"):
        await services.rulings.void(ELSEWHERE + 1, ALICE.id, wins[0].id, is_void=True)


@pytest.mark.usefixtures("wins")
async def test_an_exclusion_is_followed_here_alone_and_can_be_undone(services):
    async def ranked(player):
        return (await services.results.leaderboard(player, Leaderboard())).players

    await services.rulings.exclude(HERE, ALICE.id, is_excluded=True)
    assert (await ranked(BOB), await champions(services)) == ([BOB.id], ["Bob"])
    assert (await ranked(ABROAD), await news(services)) == ([ALICE.id], [NewsKind.EXCLUDED])
    await services.rulings.exclude(HERE, ALICE.id, is_excluded=False)
    assert (await ranked(BOB), await champions(services)) == ([ALICE.id, BOB.id], ["Alice"])


@pytest.mark.usefixtures("wins")
async def test_a_champion_who_has_left_is_not_unseated_by_a_ruling_on_another(services):
    await services.servers.note_gone(HERE, [ALICE.id])
    for is_excluded in (True, False):
        await services.rulings.exclude(HERE, BOB.id, is_excluded=is_excluded)
        assert await champions(services) == ["Alice"]


@pytest.mark.usefixtures("wins")
async def test_a_champion_who_deletes_their_data_leaves_the_title_empty(services):
    await services.accounts.erase(ALICE.id)
    for is_excluded in (True, False):
        await services.rulings.exclude(HERE, BOB.id, is_excluded=is_excluded)
        assert await champions(services) == []


@pytest.mark.usefixtures("wins")
async def test_undoing_a_ruling_restores_a_champion_who_hid_meanwhile(services):
    await services.rulings.exclude(HERE, ALICE.id, is_excluded=True)
    await services.accounts.prefer(ALICE.id, hidden=True)
    await services.rulings.exclude(HERE, ALICE.id, is_excluded=False)
    await services.accounts.prefer(ALICE.id, hidden=False)
    assert await champions(services) == ["Alice"]


@pytest.mark.parametrize("was", ["hiding", "yet to come"])
async def test_no_ruling_crowns_one_who_could_not_win_at_the_close(services, clock, was):
    await win_the_daily(services, BOB)
    for _day in range(2):
        won = await win_the_daily(services, ALICE if was == "hiding" else ABROAD)
        clock.now += DAY
    await services.accounts.prefer(ALICE.id, hidden=was == "hiding")
    clock.now += 30 * DAY
    await services.seasons.close(HERE, "2026-03")
    await services.accounts.prefer(ALICE.id, hidden=False)
    await win_the_daily(services, ALICE)
    standings = await points(services, HERE)
    for is_void in (True, False):
        await services.rulings.void(HERE, ALICE.id, won.id, is_void=is_void)
    assert (await champions(services), await points(services, HERE)) == (["Bob"], standings)


async def test_results_voided_before_the_close_win_it_once_restored(services, clock):
    await win_the_daily(services, BOB)
    won = await win_the_daily(services, ALICE)
    await services.rulings.void(HERE, ALICE.id, won.id, is_void=True)
    clock.now += 30 * DAY
    await services.seasons.close(HERE, "2026-03")
    await services.rulings.void(HERE, ALICE.id, won.id, is_void=False)
    assert await champions(services) == ["Alice", "Bob"]


@pytest.mark.usefixtures("wins")
async def test_a_ruling_that_is_undone_at_once_posts_no_correction(services, clock):
    for is_excluded in (True, False):
        await services.rulings.exclude(HERE, ALICE.id, is_excluded=is_excluded)
    clock.now += HOUR
    assert await do_what_is_owed(services) == []


@pytest.mark.parametrize("is_undone", [False, True])
async def test_deleting_ones_data_is_no_way_round_an_exclusion(services, clock, is_undone):
    await win_the_daily(services, ALICE)
    await services.rulings.exclude(HERE, ALICE.id, is_excluded=True)
    await services.accounts.erase(ALICE.id)
    assert (await services.rulings.record_of(HERE, ALICE.id)).is_excluded
    if is_undone:
        await services.rulings.exclude(HERE, ALICE.id, is_excluded=False)
    clock.now += DAY
    await win_the_daily(services, ALICE)
    assert await points(services, HERE) == ({1: 100} if is_undone else {})


async def test_only_the_podium_can_be_watched_and_only_once_the_day_is_over(services, clock):
    await win_the_daily(services, ALICE)
    watch = partial(services.daily.on_the_podium, BOB, "2026-03-11", BISLEY, ALICE.id)
    with pytest.raises(RefusedError, match="DEAL_IS_SECRET"):
        await watch()
    clock.now += DAY
    assert (await watch()).name == "Alice"
    await services.accounts.prefer(ALICE.id, hidden=True)
    with pytest.raises(RefusedError, match="OFF_THE_PODIUM"):
        await watch()
