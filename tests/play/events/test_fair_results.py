"""No way of playing counts a win and spares a loss, or sets a known deal against a blind one."""

import pytest

from bot.model.deals import DealRequest
from bot.model.times import DAY, HOUR
from tests.deals import BISLEY, winnable
from tests.play.acting import ALICE, BOB, ROOM, deal, do_what_is_owed, first_move, resign, win


@pytest.mark.parametrize(
    ("play", "expected"), [(win, (1, 0)), (resign, (0, 1)), (first_move, (0, 1)), (None, (0, 0))]
)
async def test_a_lone_race_counts_either_way_from_its_first_move(services, clock, play, expected):
    race = await services.races.open(ALICE, BISLEY, 10, ROOM)
    attempt = await services.races.join(ALICE, race.id)
    if play:
        await play(services, ALICE, attempt)
    clock.now += HOUR
    await do_what_is_owed(services)
    tally = await services.results.tally(ALICE.id, BISLEY)
    assert (tally.wins, tally.losses) == expected


async def test_head_to_head_sets_no_chosen_deal_against_one_played_blind(services, clock):
    blind = await resign(services, ALICE, await services.daily.play(ALICE, BISLEY))
    clock.now += 2 * DAY
    await win(services, BOB, await deal(services, BOB, BISLEY, DealRequest(blind.number)))
    assert (await services.results.compare(BOB, ALICE, None))[-1] == (0, 0, 0)
    agreed = DealRequest(winnable("bisley")[0])
    await win(services, BOB, await deal(services, BOB, BISLEY, agreed))
    begun = await first_move(services, ALICE, await deal(services, ALICE, BISLEY, agreed))
    await resign(services, ALICE, begun)
    assert (await services.results.compare(BOB, ALICE, None))[-1] == (1, 0, 0)
