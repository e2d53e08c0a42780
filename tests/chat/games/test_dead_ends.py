"""Dead ends that only a worker can be sure of."""

from dataclasses import replace
from functools import cache

import pytest

from benchmarks.dead_ends import ending
from bot.play.games import dead_ends
from bot.store.games.encoding import position_text
from engine import GAMES, legal_moves
from engine.moves import Turn
from tests.jobs import InlineWorker

SPIDER = GAMES["spider-2"]
NOTICE = "The only moves left go in circles"


@cache
def stuck():
    return ending(SPIDER, 6)


async def get_stuck(club, member, command):
    board = await member.run(command, game=SPIDER.id)
    await member.tap(board, "Draw")
    await club.services.database.writes.run(
        "UPDATE attempts SET position = :position, unseen = 0, last_origin = NULL",
        position=position_text(SPIDER, stuck()),
    )
    await go_round(club, member, board)
    return board


async def go_round(club, member, board):
    attempt = await club.services.moves.last_touched(member.actor)
    await member.type(board, str(legal_moves(SPIDER, attempt.position)[0]))


@pytest.fixture
def searches(monkeypatch):
    asked, run = [], InlineWorker.run

    async def noting(worker, job, *, kill_after):
        if getattr(job, "func", None) is dead_ends.look_for_way_on:
            asked.append(job)
        return await run(worker, job, kill_after=kill_after)

    monkeypatch.setattr(InlineWorker, "run", noting)
    return asked


async def test_a_stuck_spider_is_told_for_nothing_and_searched_once(club, alice, searches):
    board = await get_stuck(club, alice, "play")
    assert NOTICE in board.text
    assert {"Restart", "New deal"} <= set(board.labels)
    await go_round(club, alice, board)
    assert NOTICE in board.text
    assert len(searches) == 1
    assert (await club.services.moves.last_touched(alice.actor)).assists == 0


async def test_going_round_the_stock_costs_no_more_searches(club, alice, searches):
    klondike = GAMES["klondike-3"]
    board = await alice.run("play", game=klondike.id)
    await club.services.database.writes.run(
        "UPDATE attempts SET position = :position, unseen = 0",
        position=position_text(klondike, ending(klondike, 18)),
    )
    for _ in range(3):
        attempt = await club.services.moves.last_touched(alice.actor)
        await alice.type(board, "draw" if attempt.position.stock else "redeal")
        assert NOTICE in board.text
    assert len(searches) == 1


async def test_one_players_answer_tells_another_nothing_of_an_unseen_stock(club, alice):
    klondike = GAMES["klondike-3"]
    await alice.run("play", game=klondike.id)
    dealt = await club.services.moves.last_touched(alice.actor)
    seen_all = replace(dealt, position=klondike.after(ending(klondike, 18), Turn.REDEAL), unseen=0)
    assert (await club.services.dead_ends.found_out(seen_all)).dead_end
    assert not club.services.dead_ends.as_known(replace(seen_all, unseen=1)).dead_end


async def test_the_notice_goes_when_the_player_goes_back(club, alice):
    board = await get_stuck(club, alice, "play")
    await alice.tap(board, "Restart")
    await alice.tap(board, "Restart")
    assert NOTICE not in board.text
    assert "Draw" in " ".join(board.labels)


async def test_such_a_daily_is_ended_in_one_tap_though_the_answer_is_forgotten(club, alice):
    board = await get_stuck(club, alice, "daily")
    club.services.dead_ends._can_get_on.clear()
    await alice.tap(board, "End here")
    assert "Share" in board.labels


async def test_a_daily_is_not_resigned_unasked_while_its_board_shows_no_dead_end(
    club, alice, monkeypatch
):
    await alice.run("daily", game=SPIDER.id)
    async with club.services.workers.scout.turn():
        with monkeypatch.context() as patch:
            patch.setattr(dead_ends, "_SECONDS_TO_WAIT", 0)
            board = await get_stuck(club, alice, "daily")
    await alice.pick(board, "menu", "resign")
    assert "Keep playing" in board.labels


async def test_a_busy_worker_holds_up_no_board_and_is_asked_again(club, alice, monkeypatch):
    async with club.services.workers.scout.turn():
        with monkeypatch.context() as patch:
            patch.setattr(dead_ends, "_SECONDS_TO_WAIT", 0)
            board = await get_stuck(club, alice, "play")
    assert NOTICE not in board.text
    await go_round(club, alice, board)
    assert NOTICE in board.text


@pytest.mark.parametrize("was_stuck", [True, False])
async def test_a_slip_is_offered_only_if_it_can_lead_out(club, alice, monkeypatch, was_stuck):
    if was_stuck:
        monkeypatch.setattr("bot.play.boards.positions_along", lambda *_: [stuck()])
    board = await get_stuck(club, alice, "daily")
    assert NOTICE in board.text
    assert ("another way for 5 points" in board.text) is not was_stuck
