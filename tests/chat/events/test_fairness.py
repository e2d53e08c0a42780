"""What a player is told of slips, of help, and of a wait for a deal."""

import asyncio
import re

import pytest

from bot.chat.plumbing import waiting
from bot.chat.plumbing.exchange import Exchange
from bot.play.games import dealer
from bot.play.waiting import hearing_of_searches
from tests import messages, new_deals
from tests.chat.acting import way_to_win, win_cleanly
from tests.patience import until
from tests.play.acting import ALICE


async def slip(member, board):
    *_, last = messages.move_buttons(board.components)
    await member.make(board, last)
    await member.tap(board, "Undo")


async def test_a_wrong_tap_an_undo_and_a_perfect_game_score_95(alice):
    await slip(alice, board := await alice.run("daily"))
    assert "That Undo costs 5 points. Scoring goes on, and you can still reach 95." in board.text
    await win_cleanly(alice, board)
    assert re.search(r"Won with 1 undo · .* score \*\*95\*\*", board.text)
    assert "clean win" not in board.text
    assert re.search(r"\*\*95\*\* · .*, 1 undo", (await alice.tap(board, "Standings")).text)
    _title, squares, *_rest = (await alice.tap(board, "Share")).text.splitlines()
    assert squares.startswith("↩️")
    assert "💡" not in squares


@pytest.mark.parametrize("assist", ["Hint", "Check"])
async def test_the_first_help_asks_once_and_keep_playing_costs_nothing(alice, assist):
    await slip(alice, board := await alice.run("daily"))
    asking = messages.control(board.components, assist.lower())["custom_id"]
    assert len(asking.split("|")) == 3, "the id is the one that earlier releases posted"
    await alice.tap(board, assist)
    assert re.search(r"stops your score at \*\*\d+\*\*. .* still reach 95", board.text)
    await alice.tap(board, "Keep playing")
    assert "assist" not in board.text
    await alice.take(board, assist)
    assert "so your score stays at" in board.text
    await alice.tap(board, "Hint")
    assert "leads to a win" in board.text


async def test_restart_asks_one_question_that_names_the_points(club, alice):
    board = await alice.run("daily")
    await alice.make(board, (await way_to_win(club))[0].moves[0])
    await alice.pick(board, "menu", "restart")
    assert re.search("can't be brought back. This stops your score", board.text)
    await alice.tap(board, "Restart")
    assert "so your score stays at" in board.text


@pytest.fixture
def notices(monkeypatch):
    """A search lasts until so many have been told to wait for it."""
    told, post = [], Exchange.post

    async def posting(exchange, message, *, private):
        sent = await post(exchange, message, private=private)
        if "Finding a fresh deal" in repr(message.content):
            told.append(private)
        return sent

    def last_until(count):
        async def find(_pool, game, terms, _seconds):
            await until(lambda: len(told) == count)
            return new_deals.find_deals(game.id, terms)

        monkeypatch.setattr(dealer, "_find", find)
        return told

    monkeypatch.setattr(waiting, "SILENT_SECONDS", 0)
    monkeypatch.setattr(Exchange, "post", posting)
    return last_until


def on_show(club):
    return "\n".join(
        c.content for m in club.channel.history() for c in m.components if hasattr(c, "content")
    )


async def test_a_player_is_told_to_wait_and_then_has_the_board_alone(club, alice, notices):
    told = notices(1)
    await alice.actor.slash(club.channel, "daily")
    assert told == [True]
    assert "Finding" not in on_show(club)
    assert "· daily " in on_show(club)


async def test_a_challenge_accepted_after_a_wait_changes_its_own_message(club, alice, bob, notices):
    offer, told = await alice.run("challenge", member=bob.actor), notices(1)
    await bob.actor.click(offer.message, label="Accept")
    assert (told, "Play" in offer.labels) == ([True], True)
    assert "Finding" not in on_show(club)


async def test_everyone_who_waits_for_one_search_hears_of_it(services, monkeypatch):
    async def find(_pool, game, terms, _seconds):
        await until(lambda: len(heard) == 3)
        return new_deals.find_deals(game.id, terms)

    async def ask(player):
        with hearing_of_searches(lambda: heard.add(player.id)):
            return (await services.daily.play(player)).number

    heard = set()
    monkeypatch.setattr(dealer, "_find", find)
    assert len(set(await asyncio.gather(*(ask(ALICE._replace(id=n)) for n in (1, 2, 3))))) == 1
