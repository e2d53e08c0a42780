import asyncio

import pytest

from bot.play.errors import RefusedError, StaleError
from bot.play.lobby import Wish
from bot.play.parlour import open_parlour
from bot.play.times import DAY, SECOND, day_of, end_of_day
from bot.store import deals
from bot.store.records import State
from tests.deals import BISLEY
from tests.play.acting import ALICE, BOB, HERE, first_move, seen, win


async def test_the_deal_changes_at_midnight_utc(parlour, clock):
    clock.now = end_of_day(clock.now) - SECOND
    ours, theirs = await asyncio.gather(*(parlour.daily.sit_down(v, BISLEY) for v in (ALICE, BOB)))
    assert (ours.event, ours.number) == ("2026-03-11", theirs.number)
    clock.now += SECOND
    tomorrow = await parlour.daily.sit_down(ALICE, BISLEY)
    assert tomorrow.event == "2026-03-12"
    assert tomorrow.number != ours.number


async def test_a_daily_open_at_midnight_is_one_loss_even_if_untouched(parlour, clock):
    attempt = await parlour.daily.sit_down(ALICE, BISLEY)
    await parlour.daily.sit_down(BOB, BISLEY)
    clock.now += DAY
    with pytest.raises(StaleError) as late:
        await first_move(parlour, ALICE, attempt)
    assert late.value.attempt.state is State.LOST
    assert day_of(late.value.attempt.ended_at) == attempt.event
    await parlour.daily.close_overdue()
    for visitor in (ALICE, BOB):
        assert (await parlour.results.tally(visitor.id, BISLEY)).losses == 1


async def test_a_missed_day_ends_the_streak(parlour, clock):
    streaks = []
    for plays in (True, True, False, False, True):
        if plays:
            await win(parlour, ALICE, await parlour.daily.sit_down(ALICE, BISLEY))
        streaks.append(await parlour.daily.streak(ALICE.id))
        clock.now += DAY
    assert streaks == [1, 2, 2, 0, 1]


async def test_the_daily_is_one_attempt_and_is_dealt_to_nobody_else(parlour, clock):
    attempt = await parlour.daily.sit_down(ALICE, BISLEY)
    with pytest.raises(RefusedError, match="can't be swapped"):
        await parlour.lobby.deal_again(ALICE, seen(attempt), Wish(), confirmed=True)
    await parlour.table.resign(ALICE, seen(attempt))
    assert (await parlour.daily.sit_down(ALICE, BISLEY)).state is State.LOST
    with pytest.raises(RefusedError, match="Others may still be playing"):
        await parlour.coach.review(ALICE, attempt.id)
    with pytest.raises(RefusedError, match="stays secret"):
        await parlour.results.past_game(ALICE, attempt.id)
    on_offer = await deals.unseen(
        parlour.database.reads, BOB.id, "bisley", attempt.difficulty, now=clock(), count=1000
    )
    assert on_offer
    assert attempt.number not in on_offer


async def test_assists_rank_before_time(parlour, clock):
    quick = await parlour.daily.sit_down(ALICE, BISLEY)
    slow = await parlour.daily.sit_down(BOB, BISLEY)
    await win(parlour, ALICE, await parlour.coach.hint(ALICE, seen(quick)))
    clock.now += 600 * SECOND
    await win(parlour, BOB, slow)
    standings = (await parlour.daily.standings(HERE, quick.event))[BISLEY]
    assert [(standing.rank, standing.name) for standing in standings] == [(1, "Bob"), (2, "Alice")]


async def test_two_processes_cannot_both_post_a_days_results(parlour, database_url, clock):

    async def claim(process):
        return [results async for results in process.daily.results_to_post()]

    await parlour.venues.set_results_channel(HERE, 99)
    await parlour.daily.sit_down(ALICE, BISLEY)
    assert await claim(parlour) == []
    clock.now += DAY
    async with open_parlour(database_url, clock=clock) as other:
        ours, theirs = await asyncio.gather(claim(parlour), claim(other))
    assert [(results.channel, results.day) for results in ours + theirs] == [(99, "2026-03-11")]
    assert (await parlour.results.tally(ALICE.id, BISLEY)).played == 1


async def test_a_rush_of_players_uses_up_one_deal(parlour):
    await asyncio.gather(*(parlour.daily.sit_down(ALICE._replace(id=n), BISLEY) for n in range(6)))
    assert (
        await parlour.database.reads.value("SELECT COUNT(*) FROM deals WHERE held_until > 0") == 1
    )
