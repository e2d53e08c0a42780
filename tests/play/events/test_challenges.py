import asyncio

import pytest

from bot.model.events.events import NOBODY, Event, Stage
from bot.model.events.ranking import merit
from bot.model.games.attempts import State
from bot.model.times import DAY, MINUTE
from bot.model.todos import Work
from bot.play.refusals import RefusedError, UnderWayError
from tests.deals import BISLEY
from tests.play.acting import (
    ALICE,
    BOB,
    ROOM,
    challenge,
    do_what_is_owed,
    export,
    first_move,
    hint,
    win,
)


async def accepted(services):
    sent = await challenge(services, ALICE, BOB, BISLEY)
    await services.challenges.answer(BOB, sent.id, accept=True)
    await do_what_is_owed(services)
    return sent.id, *[await services.challenges.play(who, sent.id) for who in (ALICE, BOB)]


async def announcements(services):
    return [todo for todo in await do_what_is_owed(services) if todo.work is Work.ANNOUNCE_EVENT]


async def test_challenges_sent_at_once_meet_the_cooldown(services):
    rivals = (BOB._replace(id=n) for n in range(2, 7))
    invitations = (services.challenges.invite(ALICE, rival, BISLEY, ROOM) for rival in rivals)
    sent = await asyncio.gather(*invitations, return_exceptions=True)
    assert sum(isinstance(each, RefusedError) for each in sent) == 4


async def test_two_who_challenge_each_other_at_once_get_one_challenge(services):
    invitations = (
        services.challenges.invite(*p, BISLEY, ROOM) for p in ((ALICE, BOB), (BOB, ALICE))
    )
    sent = await asyncio.gather(*invitations, return_exceptions=True)
    assert set(map(type, sent)) == {Event, UnderWayError}


async def test_three_taps_on_accept_hold_one_deal(services):
    sent = await challenge(services, ALICE, BOB, BISLEY)
    await asyncio.gather(*(services.challenges.answer(BOB, sent.id, accept=True) for _ in range(3)))
    held = await services.database.reads.column(
        "SELECT number FROM deals WHERE held_until = :held", held=2**62 - 1
    )
    assert held == [(await services.events.current(sent.id)).event.deal.number]


async def test_an_offer_that_was_never_posted_blocks_nobody_and_is_not_announced(services, clock):
    await services.challenges.invite(ALICE, BOB, BISLEY, ROOM)
    clock.now += MINUTE
    posted = await challenge(services, ALICE, BOB, BISLEY)
    clock.now += DAY
    assert [todo.subject for todo in await announcements(services)] == [posted.id]


async def test_the_second_finish_settles_it_and_frees_its_number(services, clock):
    challenge_id, ours, theirs = await accepted(services)
    assert ours.position == theirs.position
    assert (await win(services, BOB, theirs)).public_number(clock()) is None
    assert await announcements(services) == []
    assert (await win(services, ALICE, await hint(services, ALICE, ours))).public_number(clock())
    assert (await services.events.current(challenge_id)).winner.player == BOB.id
    assert (await services.saves.load(theirs.id)).public_number(clock()) == theirs.number


async def test_two_finishes_at_once_are_announced_once(services, clock):
    _, ours, theirs = await accepted(services)
    await asyncio.gather(win(services, ALICE, ours), win(services, BOB, theirs))
    assert len(await announcements(services)) == 1
    clock.now += 3 * DAY
    assert await announcements(services) == []


async def test_a_deletion_calls_it_off_at_once_and_costs_an_untouched_game_nothing(services):
    challenge_id, _, theirs = await accepted(services)
    await services.accounts.erase(ALICE.id)
    assert (await services.events.current(challenge_id)).event.stage is Stage.CALLED_OFF
    assert (await services.saves.load(theirs.id)).state is State.DROPPED
    assert (await services.results.tally(BOB.id, BISLEY)).played == 0
    assert len(await announcements(services)) == 1


@pytest.mark.parametrize("wins", [True, False])
async def test_a_game_with_moves_outlives_its_challenge_and_counts_either_way(
    services, clock, wins
):
    _, _, theirs = await accepted(services)
    theirs = await first_move(services, BOB, theirs)
    await services.accounts.erase(ALICE.id)
    assert str(theirs.number) not in repr(await export(services, BOB.id))
    with pytest.raises(RefusedError, match="DEAL_IS_IN_PLAY"):
        await services.dealer.numbered(BISLEY, theirs.number)
    if wins:
        assert not (await win(services, BOB, theirs)).is_embargoed(clock())
    clock.now += 2 * DAY
    assert len(await announcements(services)) == 1
    tally = await services.results.tally(BOB.id, BISLEY)
    assert (tally.wins, tally.losses) == (wins, not wins)


@pytest.mark.parametrize("leavers", [[ALICE], [BOB], [BOB, ALICE]])
async def test_a_later_deletion_changes_no_result_and_keeps_no_name(services, leavers):
    challenge_id, ours, theirs = await accepted(services)
    await win(services, ALICE, ours)
    await win(services, BOB, await hint(services, BOB, theirs))
    before = await services.events.current(challenge_id)
    await asyncio.gather(*(services.accounts.erase(leaver.id) for leaver in leavers))
    after = await services.events.current(challenge_id)
    assert after.winner.player == (NOBODY if ALICE in leavers else ALICE.id)
    assert [merit(s.attempt) for s in after.sides] == [merit(s.attempt) for s in before.sides]
    stored = repr(await services.database.reads.rows("SELECT * FROM events"))
    assert not any(each in stored for each in (ALICE.name, BOB.name, ours.id, theirs.id))


async def test_a_deletion_after_the_deadline_is_too_late_to_call_it_off(services, clock):
    challenge_id, ours, _ = await accepted(services)
    await win(services, ALICE, ours)
    clock.now += 2 * DAY
    await services.accounts.erase(BOB.id)
    assert (await services.events.current(challenge_id)).winner.player == ALICE.id


async def test_the_last_to_run_out_of_time_is_told_so(services, clock):
    _, ours, theirs = await accepted(services)
    clock.now += 2 * DAY
    await do_what_is_owed(services)
    assert all([(await services.saves.load(each.id)).ran_out_of_time for each in (ours, theirs)])
