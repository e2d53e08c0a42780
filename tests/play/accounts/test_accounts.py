import asyncio

import pytest

from bot.model.errors import StoreError
from bot.model.events import Stage
from bot.play.refusals import RefusedError
from bot.store import archives, events, postings, tallies
from tests.deals import BISLEY
from tests.play.acting import (
    ALICE,
    BOB,
    ROOM,
    deal,
    do_what_is_owed,
    export,
    first_move,
    resign,
    win,
)


async def test_a_resignation_that_races_a_deletion_leaves_nothing(services, monkeypatch):
    async def slowly(*arguments):
        await add_result(*arguments)
        is_resigning.set()
        await asyncio.sleep(0.2)

    add_result, is_resigning = tallies.add_result, asyncio.Event()
    monkeypatch.setattr(tallies, "add_result", slowly)
    attempt = await first_move(services, ALICE, await deal(services, ALICE, BISLEY))
    resigning = asyncio.create_task(resign(services, ALICE, attempt))
    await is_resigning.wait()
    await asyncio.gather(resigning, services.accounts.erase(ALICE.id))
    held = await export(services, ALICE.id)
    assert held["tallies"] == held["games"] == held["members"] == []
    with pytest.raises(RefusedError, match="GAME_GONE"):
        await resign(services, ALICE, attempt)


async def test_a_deletion_cut_short_is_finished_and_spares_later_games(services, monkeypatch):
    async def fail(*_arguments, **_options):
        raise StoreError("the bot stopped")

    await win(services, ALICE, await deal(services, ALICE, BISLEY))
    with monkeypatch.context() as patched:
        patched.setattr(archives, "delete_some", fail)
        with pytest.raises(StoreError):
            await services.accounts.erase(ALICE.id)
    later = await win(services, ALICE, await deal(services, ALICE, BISLEY))
    await do_what_is_owed(services)
    assert [game["id"] for game in (await export(services, ALICE.id))["games"]] == [later.id]
    assert (await services.results.tally(ALICE.id, BISLEY)).played == 1


async def test_a_challenge_that_races_a_deletion_is_called_off(services, monkeypatch):
    async def slowly(*arguments):
        is_inviting.set()
        await asyncio.sleep(0.2)
        return await add(*arguments)

    add, is_inviting = events.add, asyncio.Event()
    monkeypatch.setattr(events, "add", slowly)
    await services.accounts.prefer(ALICE.id, autoplay=False)
    inviting = asyncio.create_task(services.challenges.invite(BOB, ALICE, BISLEY, ROOM))
    await is_inviting.wait()
    sent, _ = await asyncio.gather(inviting, services.accounts.erase(ALICE.id))
    assert (await services.events.outcome(sent.id)).event.stage is Stage.CALLED_OFF


async def test_what_is_posted_during_a_deletion_is_forgotten_too(services, monkeypatch):
    async def after_a_post(*arguments, **options):
        await services.servers.replace_board(won, ROOM.id, 1)
        await postings.add_share(services.database.writes, won, ROOM.guild)
        return await delete_some(*arguments, **options)

    won = await win(services, ALICE, await deal(services, ALICE, BISLEY))
    delete_some = archives.delete_some
    monkeypatch.setattr(archives, "delete_some", after_a_post)
    await services.accounts.erase(ALICE.id)
    held = await export(services, ALICE.id)
    assert held["boards"] == held["shares"] == []
