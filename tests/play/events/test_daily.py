import asyncio
from unittest.mock import Mock

import pytest

from bot.cli.services import open_services
from bot.model.days import Day
from bot.model.games.attempts import State
from bot.model.times import DAY, SECOND
from bot.play.refusals import RefusedError, StaleError
from bot.store.games import deals
from tests.deals import BISLEY
from tests.patience import until
from tests.play.acting import (
    ALICE,
    BOB,
    HERE,
    deal_again,
    do_what_is_owed,
    first_move,
    hint,
    resign,
    win,
)


async def test_the_deal_changes_at_midnight_utc(services, clock):
    clock.now = Day.of(clock.now).end - SECOND
    ours, theirs = await asyncio.gather(*(services.daily.play(v, BISLEY) for v in (ALICE, BOB)))
    assert (ours.event, ours.number) == ("2026-03-11", theirs.number)
    await resign(services, ALICE, ours)
    clock.now += SECOND
    tomorrow = await services.daily.play(ALICE, BISLEY)
    assert tomorrow.event == "2026-03-12"
    assert tomorrow.number != ours.number


async def test_a_daily_open_at_midnight_is_one_loss_even_if_untouched(services, clock):
    attempt = await services.daily.play(ALICE, BISLEY)
    await services.daily.play(BOB, BISLEY)
    clock.now += DAY
    with pytest.raises(StaleError) as late:
        await first_move(services, ALICE, attempt)
    assert late.value.attempt.state is State.LOST
    assert late.value.attempt.ended_at == attempt.day.deadline - 1
    await do_what_is_owed(services)
    for player in (ALICE, BOB):
        assert (await services.results.tally(player.id, BISLEY)).losses == 1


async def test_a_missed_day_ends_the_streak(services, clock):
    streaks = []
    for plays in (True, True, False, False, True):
        if plays:
            await win(services, ALICE, await services.daily.play(ALICE, BISLEY))
        streaks.append((await services.streaks.of(ALICE)).days)
        clock.now += DAY
    assert streaks == [1, 2, 2, 0, 1]


async def test_the_daily_is_one_attempt_and_is_dealt_to_nobody_else(services, clock):
    attempt = await services.daily.play(ALICE, BISLEY)
    with pytest.raises(RefusedError, match="DEAL_IS_FIXED"):
        await deal_again(services, ALICE, attempt)
    await resign(services, ALICE, attempt)
    assert (await services.daily.play(ALICE, BISLEY)).state is State.LOST
    with pytest.raises(RefusedError, match="DEAL_IS_SECRET"):
        await services.reviews.open(ALICE, attempt.id)
    with pytest.raises(RefusedError, match="DEAL_IS_SECRET"):
        await services.lobby.practise(ALICE, attempt.id)
    on_offer = await deals.unseen(
        services.database.reads, BOB.id, "bisley", attempt.difficulty, now=clock(), count=1000
    )
    assert on_offer
    assert attempt.number not in [each.number for each in on_offer]


async def test_assists_rank_before_time(services, clock):
    quick = await services.daily.play(ALICE, BISLEY)
    slow = await services.daily.play(BOB, BISLEY)
    await win(services, ALICE, await hint(services, ALICE, quick))
    clock.now += 600 * SECOND
    await win(services, BOB, slow)
    standings = (await services.daily.results(ALICE, quick.event)).standings
    assert [(standing.rank, standing.name) for standing in standings] == [(1, "Bob"), (2, "Alice")]


async def test_two_processes_cannot_both_post_a_days_results(services, database_url, clock):
    await services.servers.change_daily_post(HERE, channel=99)
    await services.daily.play(ALICE, BISLEY)
    assert [post.subject for post in await do_what_is_owed(services)] == ["2026-03-11"]
    clock.now += DAY
    async with open_services(database_url, clock=clock) as other:
        ours, theirs = await asyncio.gather(do_what_is_owed(services), do_what_is_owed(other))
    assert [(post.guild, post.subject) for post in ours + theirs] == [(HERE, "2026-03-12")]
    assert (await services.results.tally(ALICE.id, BISLEY)).played == 1


async def test_a_rush_of_players_uses_up_one_deal(services):
    await asyncio.gather(*(services.daily.play(ALICE._replace(id=n), BISLEY) for n in range(6)))
    assert (
        await services.database.reads.value("SELECT COUNT(*) FROM deals WHERE held_until > 0") == 1
    )


async def test_a_rush_with_no_fresh_deal_shares_one_search(services, monkeypatch):
    async def find(job, kill_after):
        searches.append(kill_after)
        await until(lambda: asking.call_count == 20)
        return job()

    searches, asking = [], Mock(wraps=services.daily.deal)
    monkeypatch.setattr(services.daily, "deal", asking)
    monkeypatch.setattr(services.workers.scout, "run", find)
    rush = (services.daily.play(ALICE._replace(id=n), BISLEY) for n in range(20))
    assert len({attempt.number for attempt in await asyncio.gather(*rush)}) == len(searches) == 1


async def test_a_daily_finished_in_a_dm_joins_a_servers_standings(services):
    in_dm = ALICE._replace(guild=None)
    won = await win(services, in_dm, await services.daily.play(in_dm, BISLEY))
    assert (await services.daily.results(ALICE, won.event)).standings == []
    await services.daily.play(ALICE, BISLEY)
    assert [s.name for s in (await services.daily.results(ALICE, won.event)).standings] == ["Alice"]
