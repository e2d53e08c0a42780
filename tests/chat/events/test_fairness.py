"""What a player is told of slips, of help, and of a wait for a deal."""

import asyncio
import re
from functools import partial

import pytest

from bot.chat.plumbing import waiting
from bot.chat.plumbing.exchange import Exchange
from bot.play.games import dealer
from bot.play.waiting import hearing_of_searches
from engine.moves import format_line
from tests import messages, new_deals
from tests.patience import until
from tests.play.acting import ALICE, known_line


async def slip(member, board):
    *_, last = messages.move_buttons(board.components)
    await member.make(board, last)
    await member.tap(board, "Undo")


async def test_a_wrong_tap_an_undo_and_a_perfect_game_score_95(alice):
    await slip(alice, board := await alice.run("daily"))
    assert "That Undo costs 5 points. Scoring goes on, and you can still reach 95." in board.text
    line = await known_line(
        alice.club.services, await alice.club.services.moves.last_touched(alice)
    )
    await alice.type(board, format_line(line))
    assert re.search(r"Won with 1 undo · .* That is par.*\nYou scored \*\*95\*\*", board.text)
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


async def test_restart_asks_one_question_that_names_the_points(alice):
    board = await alice.run("daily")
    await alice.make(board, next(iter(messages.move_buttons(board.components))))
    await alice.pick(board, "menu", "restart")
    assert re.search("can't be brought back. This stops your score", board.text)
    await alice.tap(board, "Restart")
    assert "so your score stays at" in board.text


async def opening_moves(member):
    services = member.club.services
    return (await known_line(services, await services.moves.last_touched(member)))[:2]


@pytest.mark.parametrize("bad", ["zzz", "ks kh", "finish"])
async def test_a_bad_last_move_cancels_no_list_until_the_score_has_stopped(alice, bad):
    board = await alice.run("daily")
    typed = f"{format_line(await opening_moves(alice))}, {bad}"
    await alice.type(board, typed)
    assert "Move 3" in alice.followups[0].text
    assert "This game is scored, so the moves before it stand." in alice.followups[0].text
    assert (await alice.club.services.moves.last_touched(alice)).steps == 2
    await alice.pick(board, "menu", "restart")
    await alice.tap(board, "Restart")
    assert "Nothing was moved." in (await alice.type(board, typed)).text


async def test_suggestions_look_no_further_than_the_board_until_the_score_has_stopped(club, alice):
    board = await alice.run("daily")
    offered = partial(alice.actor.autocomplete, club.channel, "move", "moves")
    first, _ = await opening_moves(alice)
    assert await offered("")
    assert not await offered(f"{first}, ")
    await alice.take(board, "Check")
    assert await offered(f"{first}, ")


async def test_a_newcomers_first_slip_is_not_buried_under_the_lesson(alice):
    board = await alice.run("daily")
    assert "Each button below" in board.text
    await slip(alice, board)
    assert "Each button below" not in board.text


@pytest.fixture
def told(monkeypatch):
    """What became of the notice. A search lasts until there has been one."""

    async def posting(exchange, message, *, private):
        sent = await post(exchange, message, private=private)
        if "Finding a fresh deal" not in repr(message.content):
            return sent

        async def remove():
            await sent.remove()
            notices.append("removed")

        notices.append("private" if sent.is_private else "public")
        has_told.set()
        return sent._replace(remove=remove)

    async def find(_pool, game, terms, _seconds):
        await has_told.wait()
        return new_deals.find_deals(game.id, terms)

    notices, has_told, post = [], asyncio.Event(), Exchange.post
    monkeypatch.setattr(dealer, "_find", find)
    monkeypatch.setattr(waiting, "SILENT_SECONDS", 0)
    monkeypatch.setattr(Exchange, "post", posting)
    return notices


async def test_a_player_is_told_to_wait_and_then_has_the_board_alone(club, alice, told):
    (board,) = (await alice.actor.slash(club.channel, "daily")).followups
    assert told == ["private", "removed"]
    assert (board.ephemeral, "Undo" in messages.labels(board.components)) == (True, True)


async def test_a_challenge_accepted_after_a_wait_changes_its_own_message(club, alice, bob, told):
    offer = await alice.run("challenge", member=bob.actor)
    await bob.actor.click(offer.message, label="Accept")
    assert (told, "Play" in offer.labels) == (["private", "removed"], True)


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
