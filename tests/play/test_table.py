import asyncio
import random

import pytest

from bot.play import table
from bot.play.errors import RefusedError, StaleError
from bot.play.lobby import Wish
from bot.play.throttle import ACTIONS, WINDOW
from bot.store import tallies
from bot.store.database import StoreError
from engine import GAMES, legal_moves
from engine.moves import Turn
from tests.deals import BISLEY
from tests.play.acting import ALICE, BOB, seen, win


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_undo_restores_the_exact_position(parlour, game):
    chance = random.Random(game.id)
    history = [await parlour.lobby.sit_down(ALICE, game, Wish(number=7))]
    attempt = history[0]
    for _ in range(40):
        moves = legal_moves(game, attempt.position)
        if attempt.steps and (not moves or chance.random() < 0.3):
            attempt = await parlour.table.undo(ALICE, seen(attempt))
            history.pop()
            assert attempt.position == history[-1].position
            assert (attempt.moves, attempt.last_step) == (history[-1].moves, history[-1].last_step)
        elif moves:
            attempt = await parlour.table.move(ALICE, seen(attempt), chance.choice(moves))
            assert attempt == await parlour.ledger.load(attempt.id)
            history.append(attempt)
    assert attempt.assists


async def test_racing_starts_share_one_game(parlour):
    async def start():
        try:
            return await parlour.lobby.sit_down(ALICE, BISLEY, Wish())
        except StaleError as error:
            return error.attempt

    assert len({attempt.id for attempt in await asyncio.gather(*(start() for _ in range(5)))}) == 1


async def test_the_last_move_and_the_result_share_a_transaction(parlour, monkeypatch):
    async def fail(*_):
        raise StoreError("the disk is full")

    attempt = await parlour.lobby.sit_down(ALICE, BISLEY, Wish())
    monkeypatch.setattr(tallies, "add_result", fail)
    with pytest.raises(StoreError):
        await win(parlour, ALICE, attempt)
    assert await parlour.ledger.load(attempt.id) == attempt
    assert await parlour.results.steps_of(attempt) == []


async def test_a_game_has_a_limit_on_moves(parlour, monkeypatch):
    monkeypatch.setattr(table, "MAX_MOVES", 3)
    await parlour.accounts.prefer(ALICE.id, autoplay=False)
    attempt = await parlour.lobby.sit_down(ALICE, GAMES["klondike"], Wish(number=1))
    with pytest.raises(RefusedError, match="at most 3 moves"):
        await parlour.table.type_moves(ALICE, seen(attempt), "d, d, d, d")
    attempt, _ = await parlour.table.type_moves(ALICE, seen(attempt), "d, d, d")
    with pytest.raises(RefusedError, match="at most 3 moves"):
        await parlour.table.move(ALICE, seen(attempt), Turn.DRAW)
    assert (await parlour.table.undo(ALICE, seen(attempt))).moves == 2


async def test_one_player_is_slowed_without_slowing_another(parlour, clock):
    for _ in range(ACTIONS):
        parlour.throttle.admit(ALICE.id)
    with pytest.raises(RefusedError, match="30 actions in 5 seconds"):
        parlour.throttle.admit(ALICE.id)
    parlour.throttle.admit(BOB.id)
    clock.now += WINDOW
    parlour.throttle.admit(ALICE.id)
