import asyncio

from bot.play.errors import RefusedError
from tests.deals import BISLEY
from tests.play.acting import ALICE, BOB, seen, win


async def test_challenges_sent_at_once_meet_the_cooldown(parlour):
    sent = await asyncio.gather(
        *(parlour.duels.invite(ALICE, BOB, BISLEY, 1) for _ in range(5)), return_exceptions=True
    )
    assert sum(isinstance(each, RefusedError) for each in sent) == 4


async def test_a_finished_challenge_is_settled_once_and_frees_its_number(parlour, clock):
    challenge = await parlour.duels.invite(ALICE, BOB, BISLEY, 1)
    await parlour.duels.answer(BOB, challenge.id, accept=True)
    ours, theirs = [await parlour.duels.sit_down(who, challenge.id) for who in (ALICE, BOB)]
    assert ours.position == theirs.position
    assert (await win(parlour, BOB, theirs)).public_number(clock()) is None
    assert await parlour.duels.settle_due() == []
    await win(parlour, ALICE, await parlour.coach.hint(ALICE, seen(ours)))
    first, second = await asyncio.gather(parlour.duels.settle_due(), parlour.duels.settle_due())
    assert [outcome.winner for outcome in first + second] == [BOB.id]
    assert (await parlour.ledger.load(theirs.id)).public_number(clock()) == theirs.number
