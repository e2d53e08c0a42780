"""A board never waits for the search for a dead end."""

import pytest

from benchmarks.dead_ends import ending
from bot.chat.parts.controls import MakeMove
from bot.store.games.encoding import position_text
from engine import GAMES, legal_moves
from tests.process.in_process import idle

ALICE = 1
SPIDER = GAMES["spider-2"]
NOTICE = "The only moves left go in circles"


@pytest.fixture
async def board(server):
    """Its game is stuck, which only a worker can tell."""
    board = await server.discord.slash(ALICE, "play", game=SPIDER.id)
    board = await server.discord.tap(ALICE, board, board.draw)
    await server.bot.services.database.writes.run(
        "UPDATE attempts SET position = :position, unseen = 0, last_origin = NULL",
        position=position_text(SPIDER, ending(SPIDER, 6)),
    )
    return board


async def go_round(server, board):
    move = legal_moves(SPIDER, ending(SPIDER, 6))[0]
    button = MakeMove(board.id_of("undo").split("|")[1], board.revision, move)
    return await server.discord.tap(ALICE, board, button.id)


async def test_the_notice_follows_the_board(server, board):
    async with server.bot.services.workers.scout.turn():
        first = await go_round(server, board)
        assert NOTICE not in first.text
    second = await first.next()
    assert NOTICE in second.text
    assert second.message_id == board.message_id


async def test_a_late_notice_never_covers_a_question(server, board):
    async with server.bot.services.workers.scout.turn():
        board = await go_round(server, board)
        await server.discord.tap(ALICE, board, board.id_of("menu"), "restart")
    await idle(server.bot)
    assert "Keep playing" in server.discord.messages[board.message_id].labels
