"""A board never waits for the search for a dead end."""

import asyncio

import pytest

from benchmarks.dead_ends import ending
from bot.chat.parts.controls import MakeMove
from bot.store.games.encoding import position_text
from engine import GAMES, legal_moves
from tests.patience import until
from tests.process.in_process import idle

ALICE = 1
SPIDER = GAMES["spider-2"]
STUCK = ending(SPIDER, 6)
CIRCLING = legal_moves(SPIDER, STUCK)[0]
NOTICE = "The only moves left go in circles"


@pytest.fixture
def command():
    return "play"


@pytest.fixture
async def board(server, command):
    """Its game is stuck, which only a worker can tell."""
    board = await server.discord.slash(ALICE, command, game=SPIDER.id)
    board = await server.discord.tap(ALICE, board, board.draw)
    await server.bot.services.database.writes.run(
        "UPDATE attempts SET position = :position, unseen = 0, last_origin = NULL",
        position=position_text(SPIDER, STUCK),
    )
    return board


async def go_round(server, board):
    button = MakeMove(board.id_of("undo").split("|")[1], board.revision, CIRCLING)
    return await server.discord.tap(ALICE, board, button.id)


def shown(server, board):
    return server.discord.messages[board.message_id]


async def test_the_notice_follows_the_board(server, board):
    async with server.bot.services.workers.scout.turn():
        first = await go_round(server, board)
        assert NOTICE not in first.text
    second = await first.next()
    assert NOTICE in second.text
    assert second.message_id == board.message_id


@pytest.mark.parametrize("command", ["daily"])
async def test_a_commands_board_is_edited_and_its_refusal_does_not_wait(server, board):
    async with server.bot.services.workers.scout.turn():
        first = await server.discord.slash(ALICE, "move", moves=f"{CIRCLING}, zz")
        refusal = await first.next()
        assert "zz" in refusal.text
    await idle(server.bot)
    assert NOTICE in shown(server, first).text
    assert set(server.discord.messages) == {first.message_id, refusal.message_id}


async def test_a_board_that_came_as_a_follow_up_is_edited_too(server, board, monkeypatch):
    async def acknowledging(exchange, handler):
        await exchange.acknowledge()
        await answer(exchange, handler)

    answer = server.bot.router._answer
    monkeypatch.setattr(server.bot.router, "_answer", acknowledging)
    await server.discord.slash(ALICE, "move", moves=str(CIRCLING))
    await idle(server.bot)
    (only,) = server.discord.messages.values()
    assert NOTICE in only.text


async def test_another_game_meanwhile_does_not_lose_the_notice(server, board):
    async with server.bot.services.workers.scout.turn():
        await go_round(server, board)
        await server.discord.slash(ALICE, "bisley")
    await idle(server.bot)
    assert NOTICE in shown(server, board).text


async def test_the_notice_never_covers_a_question_that_is_on_its_way(server, board):
    discord, services = server.discord, server.bot.services
    async with services.workers.scout.turn():
        board = await go_round(server, board)
        discord.hold_replies = asyncio.Event()
        discord.reply_arrived.clear()
        asking = asyncio.create_task(discord.tap(ALICE, board, board.id_of("menu"), "restart"))
        await discord.reply_arrived.wait()
    await until(lambda: services.dead_ends._can_get_on)
    discord.hold_replies.set()
    await asking
    await idle(server.bot)
    assert "Keep playing" in shown(server, board).labels


async def test_nothing_is_said_of_a_game_that_was_erased_meanwhile(server, board):
    async with server.bot.services.workers.scout.turn():
        first = await go_round(server, board)
        await server.bot.services.accounts.erase(ALICE)
    await idle(server.bot)
    assert first.call.replies == [first]
