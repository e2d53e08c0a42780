import asyncio
import random

import pytest

from bot.model.audience import Audience
from bot.model.deals import DealRequest
from bot.model.errors import StoreError
from bot.model.games.attempts import Mode, SavedStep
from bot.play.games import moves
from bot.play.refusals import RefusedError, StaleError
from bot.play.throttle import ACTIONS, WINDOW
from bot.store import servers
from bot.store.games import tallies
from engine import GAMES, legal_moves
from engine.moves import Turn
from tests.deals import BISLEY
from tests.play.acting import (
    ALICE,
    BOB,
    deal,
    deal_again,
    first_move,
    resign,
    win,
)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_undo_restores_the_exact_position(services, game):
    chance = random.Random(game.id)
    history = [await deal(services, ALICE, game, DealRequest(number=7))]
    attempt = history[0]
    for _ in range(40):
        legal = legal_moves(game, attempt.position)
        if attempt.steps and (not legal or chance.random() < 0.3):
            attempt = await services.moves.undo(ALICE, attempt.seen)
            history.pop()
            assert attempt.position == history[-1].position
            assert (attempt.moves, attempt.last_step) == (history[-1].moves, history[-1].last_step)
        elif legal:
            attempt = await services.moves.move(ALICE, attempt.seen, chance.choice(legal))
            assert attempt == await services.saves.load(attempt.id)
            history.append(attempt)
    assert attempt.assists


async def test_racing_starts_share_one_game(services):
    async def start():
        try:
            return await deal(services, ALICE, BISLEY)
        except StaleError as error:
            return error.attempt

    assert len({attempt.id for attempt in await asyncio.gather(*(start() for _ in range(5)))}) == 1


async def test_the_last_move_and_the_result_share_a_transaction(services, monkeypatch):
    async def fail(*_):
        raise StoreError("the disk is full")

    attempt = await deal(services, ALICE, BISLEY)
    monkeypatch.setattr(tallies, "add_result", fail)
    with pytest.raises(StoreError):
        await win(services, ALICE, attempt)
    assert await services.saves.load(attempt.id) == attempt
    assert await services.saves.history(attempt) == []


async def test_a_newcomers_first_move_holds_up_nobody(services, monkeypatch):
    attempt = await deal(services, ALICE, GAMES["klondike"], DealRequest(number=1))
    monkeypatch.setattr(services.database, "transaction", None)
    assert not await servers.knows(services.database.reads, ALICE)
    await services.moves.move(ALICE, attempt.seen, Turn.DRAW)
    assert await servers.knows(services.database.reads, ALICE)


async def test_a_newcomer_who_has_just_deleted_everything_is_not_noted(services):
    attempt = await deal(services, ALICE, GAMES["klondike"], DealRequest(number=1))
    await services.moves.move(ALICE, attempt.seen, Turn.DRAW)
    await services.accounts.erase(ALICE.id)
    await servers.note_mover(services.database.writes, attempt.id, ALICE.name)
    assert not await servers.knows(services.database.reads, ALICE)


async def test_a_game_has_a_limit_on_moves(services, monkeypatch):
    monkeypatch.setattr(moves, "MAX_MOVES", 3)
    await services.accounts.prefer(ALICE.id, autoplay=False)
    attempt = await deal(services, ALICE, GAMES["klondike"], DealRequest(number=1))
    with pytest.raises(RefusedError, match="TOO_MANY_MOVES"):
        await services.moves.type_moves(ALICE, attempt.seen, "d, d, d, d")
    attempt, _ = await services.moves.type_moves(ALICE, attempt.seen, "d, d, d")
    with pytest.raises(RefusedError, match="TOO_MANY_MOVES"):
        await services.moves.move(ALICE, attempt.seen, Turn.DRAW)
    assert (await services.moves.undo(ALICE, attempt.seen)).moves == 2


async def test_one_player_is_slowed_without_slowing_another(services, clock):
    for _ in range(ACTIONS):
        services.throttle.admit(ALICE.id)
    with pytest.raises(RefusedError, match="TOO_FAST"):
        services.throttle.admit(ALICE.id)
    services.throttle.admit(BOB.id)
    clock.now += WINDOW
    services.throttle.admit(ALICE.id)


async def test_a_step_records_who_made_it(services):
    attempt = await first_move(services, ALICE, await deal(services, ALICE, BISLEY))
    bobs = SavedStep((Turn.DRAW,), BOB.id)
    attempt = await services.saves.commit(attempt, added=[bobs])
    assert await services.saves.history(attempt) == [
        SavedStep(attempt.last_step.moves, ALICE.id),
        bobs,
    ]


async def test_practice_sits_beside_the_open_game(services):
    past = await win(services, ALICE, await deal(services, ALICE, BISLEY))
    game = await first_move(services, ALICE, await deal(services, ALICE, BISLEY))
    practice = (await services.lobby.practise(ALICE, past.id)).attempt
    assert (practice.mode, practice.number) == (Mode.PRACTICE, past.number)
    assert (await services.moves.last_touched(ALICE)).id == practice.id
    assert (await deal(services, ALICE, BISLEY)).seen == game.seen
    assert (await services.lobby.practise(ALICE, past.id)).attempt.id == practice.id
    assert (await deal_again(services, ALICE, practice)).seen == game.seen
    assert (await services.results.tally(ALICE.id, BISLEY)).played == 1


async def test_a_request_for_privacy_that_loses_a_race_to_deal_still_holds(services, monkeypatch):
    async def overtaken(*arguments):
        monkeypatch.undo()
        await deal(services, ALICE, BISLEY)
        return await services.dealer.pick(*arguments)

    monkeypatch.setattr(services.dealer, "pick", overtaken)
    with pytest.raises(StaleError) as stale:
        await deal(services, ALICE, BISLEY, DealRequest(private=True))
    assert stale.value.attempt.is_private_by_choice


async def test_an_old_question_cannot_undo_a_later_wish_for_privacy(services):
    old = await resign(services, ALICE, await deal(services, ALICE, BISLEY))
    later = await deal(services, ALICE, BISLEY, DealRequest(5, private=True))
    again = await deal_again(services, ALICE, old, DealRequest(5, private=False))
    assert (again.id, again.audience) == (later.id, Audience.PRIVATE)
