import pytest

from bot.model.errors import StoreError
from bot.model.events.events import Stage
from bot.play.refusals import RefusedError
from bot.store import postings
from bot.store.events import events
from bot.store.games import archives, tallies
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
from tests.play.racing import Gate


async def test_a_resignation_that_races_a_deletion_leaves_nothing(services, monkeypatch):
    async def slowly(*arguments):
        await add_result(*arguments)
        await gate.wait()

    add_result, gate = tallies.add_result, Gate(services.database)
    monkeypatch.setattr(tallies, "add_result", slowly)
    attempt = await first_move(services, ALICE, await deal(services, ALICE, BISLEY))
    await gate.race(resign(services, ALICE, attempt), services.accounts.erase(ALICE.id))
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
        await gate.wait()
        return await add(*arguments)

    add, gate = events.add, Gate(services.database)
    monkeypatch.setattr(events, "add", slowly)
    await services.accounts.prefer(ALICE.id, autoplay=False)
    inviting = services.challenges.invite(BOB, ALICE, BISLEY, ROOM)
    sent, _ = await gate.race(inviting, services.accounts.erase(ALICE.id))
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
