"""One game taking another's place: nothing is lost unasked, and no tap is taken for another."""

import pytest

from tests import messages
from tests.chat.acting import win_cleanly


async def lose(member, deal):
    board = await member.run("bisley", deal=deal)
    await member.make(board, next(iter(messages.move_buttons(board.components))))
    await member.resign(board)
    return board


async def begin_practice(member):
    board = await member.tap(await lose(member, 863), "Practise this deal")
    await member.tap(board, "2♥ → home")
    return board


@pytest.mark.parametrize("action", ["new", "resign"])
async def test_a_practice_with_moves_is_not_ended_unasked(alice, action):
    board = await begin_practice(alice)
    await alice.pick(board, "menu", action)
    assert "End this practice?" in board.text
    await alice.tap(board, "Keep playing")
    assert "Last: 2♥ → home" in board.text


async def test_trying_another_deal_asks_before_it_ends_a_practice(alice):
    await lose(alice, 5)
    history = await alice.run("history")
    await begin_practice(alice)
    question = await alice.tap(history, "Try this deal")
    assert "End this practice?" in question.text
    assert "practice · deal 5 " in (await alice.tap(question, "New deal")).text


async def test_a_practice_leaves_the_board_of_the_game_that_followed_the_last(club, alice):
    board = await begin_practice(alice)
    await alice.pick(board, "menu", "new")
    await alice.tap(board, "New deal")
    await alice.run("bisley", deal=863)
    assert board.text in club.posted()


async def test_next_deal_says_so_when_it_finds_a_game_under_way(alice):
    won = await alice.run("bisley")
    await win_cleanly(alice, won)
    await alice.tap(await alice.run("bisley", deal=863), "2♥ → home")
    assert "deal 863" in (await alice.tap(won, "Next deal")).text
    assert "nothing was dealt" in alice.followups[0].text
