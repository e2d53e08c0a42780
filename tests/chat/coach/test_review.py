"""Review's board, the ways to it, and the progress that it shows."""

import json
import re

import pytest

from bot.model.times import DAY
from engine import legal_moves
from engine.coach import starter_deals
from engine.moves import format_line
from engine.solver import shortest
from tests import messages
from tests.chat.acting import accepted_challenge, win_cleanly
from tests.deals import BISLEY, UNLUCKY_KLONDIKE, played_into_a_dead_end
from tests.play.acting import export


def with_a_detour():
    """A shipped deal, and a win of it whose first move is a waste."""
    for deal in starter_deals(BISLEY):
        start = BISLEY.deal(deal.number)
        for move in legal_moves(BISLEY, start):
            line = (move, *shortest(BISLEY, BISLEY.after(start, move), 30).line)
            if len(line) > deal.par:
                return deal, line
    raise AssertionError("no move is ever wasted")


async def lose(member):
    number, moves = played_into_a_dead_end()
    board = await member.run("bisley", deal=number)
    await member.make(board, *moves)
    await member.resign(board)
    return board


async def move_once(member, board):
    await member.make(board, next(iter(messages.move_buttons(board.components))))


def can_tap(shown, label):
    buttons = messages.of_type(shown.components, messages.BUTTON)
    return any(each["label"] == label and not each.get("disabled") for each in buttons)


@pytest.fixture
def only_the_end_is_proven(monkeypatch):
    """The coach runs out of time on every position but the last."""
    monkeypatch.setattr(
        "engine.coach.reviewing._Bounds.narrow",
        lambda bounds, budget: bounds._probe(bounds.lost - 1, budget),
    )


async def test_a_win_opens_on_its_costliest_move(alice):
    deal, line = with_a_detour()
    board = await alice.run("bisley", deal=deal.number)
    await alice.type(board, format_line(line))
    review, extra = await alice.tap(board, "Review"), len(line) - deal.par
    assert f"{extra} over par {deal.par}" in review.text
    assert re.findall(r"Move (\d+), .* cost (\d+) extra", review.text) == [("1", str(extra))]
    assert "A shorter win begins with" in review.text
    assert (await review.upload()).startswith(b"\x89PNG")


async def test_a_par_that_is_proven_needs_no_second_proof(alice, monkeypatch):
    board = await alice.run("bisley")
    await win_cleanly(alice, board)
    monkeypatch.setattr("bot.play.games.coach.FIRST_LOOK_SECONDS", 0)
    monkeypatch.setattr("bot.play.games.coach.SECOND_LOOK_SECONDS", 0)
    assert "That is par" in (await alice.tap(board, "Review")).text


async def test_a_hint_is_not_praised_as_the_players_own_find(alice):
    board = await alice.run("bisley", deal=142678753)
    await alice.win_by_hints(board)
    review = await alice.tap(board, "Review")
    assert "was the better choice" in review.text
    assert "good find" not in review.text


async def test_later_pages_need_no_coach_and_the_line_can_be_stepped_and_watched(club, alice):
    board = await lose(alice)
    review = await alice.tap(board, "Review")
    first = review.text
    assert "lost the game" in first
    club.services.workers.coaches.turn = None
    await alice.tap(review, "Next")
    assert "This can't be won from here**: " in review.text
    assert not can_tap(review, "Next")
    await alice.tap(review, "Previous")
    assert review.text == first == (await alice.tap(board, "Review")).text
    await alice.tap(review, "Best line")
    assert (await (await alice.tap(review, "Watch")).upload()).startswith(b"GIF")
    while can_tap(review, "Next"):
        await alice.tap(review, "Next")
    assert "That wins" in review.text
    assert not can_tap(review, "Play from here")
    await alice.tap(review, "Back")
    assert review.text == first


@pytest.mark.parametrize("autoplay", ["on", "off"])
async def test_play_from_here_is_practice_that_the_best_line_wins(alice, autoplay):
    board = await lose(alice)
    await alice.club.services.accounts.prefer(alice.id, autoplay=autoplay == "on")
    review = await alice.tap(board, "Review")
    (number,) = re.findall(r"Move (\d+), ", review.text)
    practice = await alice.tap(review, "Play from here")
    assert re.search(rf"practice · deal \d+ · {int(number) - 1} move", practice.text)
    await alice.tap(review, "Best line")
    while can_tap(review, "Next"):
        await alice.type(practice, re.search(r"Next: \*\*(.+?)\*\*\.", review.text)[1])
        await alice.tap(review, "Next")
    assert "You win!" in practice.text
    assert "Games played **1**" in (await alice.run("stats")).text


async def test_play_from_here_asks_before_it_replaces_a_practice_with_moves(alice):
    review = await alice.tap(await lose(alice), "Review")
    await move_once(alice, await alice.tap(review, "Play from here"))
    asked = await alice.tap(review, "Play from here")
    assert "practice under way" in asked.text
    assert "Hint" in (await alice.tap(asked, "Play from here")).labels


@pytest.mark.slow
async def test_bad_luck_is_not_blamed_and_its_card_is_named_only_afterwards(alice):
    await alice.club.services.accounts.prefer(alice.id, autoplay=False)
    number, typed = UNLUCKY_KLONDIKE
    board = await alice.run("play", game="klondike", deal=number)
    await alice.type(board, typed)
    await alice.tap(board, "Check")
    assert "**9♦ → 10♠︎**, was reasonable, but" in board.text
    assert "lost the game" not in board.text
    assert "9♥" not in board.text + board.alt
    await alice.resign(board)
    review = await alice.tap(board, "Review")
    assert "was reasonable, but" in review.text
    assert "9♥ lay face down under 10♠" in review.text
    progress = await alice.tap(await alice.run("stats"), "My progress in Klondike")
    assert "no mistake" in progress.text


async def test_rewind_names_the_whole_tap_and_offers_the_one_that_stops_short(alice, no_luck):
    board = await alice.run("play", game="golf", deal=627065440)
    losing, winning = "A♥ 2♥ 3♠︎ 2♣︎", "A♥ 2♥ 3♠︎"
    for label in ("Draw", "2♠︎", losing, "Check"):
        await alice.tap(board, label)
    await alice.tap(board, custom_id=messages.control(board.components, "rewind")["custom_id"])
    assert f"Back to just before **{losing}**." in board.text
    assert f"**2♣︎** in **{losing}**" in board.text
    assert [button["label"] for button in messages.hinted(board.components)] == [winning]
    assert losing not in board.labels
    await alice.tap(board, winning)
    await alice.tap(board, "Check")
    assert "You can still win" in board.text


@pytest.mark.usefixtures("only_the_end_is_proven")
async def test_with_no_losing_move_proven_check_and_review_blame_nobody(alice, monkeypatch):
    monkeypatch.setattr("engine.coach.luck.MOST_PLAYOUTS", 0)
    board = await alice.run("play", game="golf", deal=627065440)
    for label in ("Draw", "2♠︎", "A♥ 2♥ 3♠︎ 2♣︎", "Draw", "Draw", "Check"):
        await alice.tap(board, label)
    assert "can't be won" in board.text
    assert "can't tell if this was a mistake or bad luck" in board.text
    await alice.resign(board)
    assert "can't tell if this was a mistake or bad luck" in (await alice.tap(board, "Review")).text


@pytest.mark.usefixtures("only_the_end_is_proven")
async def test_a_knot_has_its_page_even_if_no_losing_move_is_proven(alice):
    review = await alice.tap(await lose(alice), "Review")
    assert "can't prove that it lost" in review.text
    assert "As the cards lay" not in review.text, "none was hidden"
    await alice.tap(review, "Next")
    assert "This can't be won from here**: " in review.text


async def test_the_text_board_has_the_position_and_both_moves_in_words(alice):
    await alice.club.services.accounts.prefer(alice.id, text_board=True)
    review = await alice.tap(await lose(alice), "Review")
    assert not review.message.attachments
    assert "Column 1" in review.text
    assert "lost the game" in review.text
    assert not re.search("[♠♥♦♣]|arrow", review.text)


async def test_new_deal_leads_to_the_review_of_the_game_that_it_ended(alice):
    board = await alice.run("bisley")
    assert "Review last game" not in board.labels
    await move_once(alice, board)
    (number,) = re.findall(r"deal (\d+)", board.text)
    await alice.pick(board, "menu", "new")
    await alice.tap(board, "Take the loss and deal")
    assert f"deal {number}" in (await alice.tap(board, "Review last game")).text
    await move_once(alice, board)
    assert "Review last game" not in board.labels
    assert f"deal {number}" in (await alice.tap(await alice.run("history"), "Review")).text


async def test_a_public_deal_does_not_tell_of_a_private_loss(alice):
    board = await alice.run("bisley", private=True)
    await move_once(alice, board)
    await alice.resign(board)
    assert "Review last game" not in (await alice.run("bisley", private=False)).labels


async def test_a_table_is_reviewed_by_anyone_who_then_plays_on_alone(alice, bob):
    table = await alice.run("table")
    await move_once(alice, table)
    await alice.tap(await alice.pick(table, "menu", "new"), "New deal")
    (table,) = alice.followups
    review = await bob.tap(table, "Review last game")
    assert review.private
    assert "practice" in (await bob.tap(review, "Play from here")).text


async def test_a_daily_leads_to_review_once_its_deal_is_no_secret(club, alice):
    board = await alice.run("daily")
    await move_once(alice, board)
    await alice.resign(board)
    assert "Review" not in board.labels + (await alice.tap(board, "Standings")).labels
    club.clock.now += 2 * DAY
    review = await alice.tap(await alice.tap(board, "Standings"), "Review")
    assert "Play from here" in review.labels


async def test_a_challenge_leads_whoever_finished_first_to_review(alice, bob):
    notice = await accepted_challenge(alice, bob)
    first = await alice.tap(notice, "Play")
    await win_cleanly(alice, first)
    assert "Review" not in (await alice.tap(first, "Result")).labels
    await win_cleanly(bob, await bob.tap(notice, "Play"))
    assert "You won in" in (await alice.tap(await alice.tap(first, "Result"), "Review")).text


async def test_nobody_else_can_turn_its_pages(club, alice, bob):
    board = await lose(alice)
    await alice.tap(board, "Review")
    assert "Play from here" not in (await bob.tap(board, "Review")).labels


async def test_it_is_exported_without_its_lines_and_deleted(club, alice):
    await alice.tap(await lose(alice), "Review")
    (review,) = (await export(club.services, alice.id))["reviews"]
    assert [each["blame"] for each in review["moments"] if each["kind"] == "loss"] == ["mistake"]
    assert not re.search(r"c\d+ c\d+", json.dumps(review))
    await club.services.accounts.erase(alice.id)
    assert await club.services.database.reads.rows("SELECT * FROM reviews") == []


async def test_progress_shows_the_weeks_and_the_commonest_mistake(club, alice, bob):
    await lose(alice)
    club.clock.now += 7 * DAY
    await win_cleanly(alice, await alice.run("bisley"))
    stats = await alice.run("stats", game="bisley")
    page = await alice.tap(stats, "My progress in Bisley")
    assert page.private
    assert page.alt.splitlines() == [
        "Week of 09/03: clean wins 0 of 1",
        "Week of 16/03: clean wins 1 of 1 · Moves over par +0.0",
    ]
    assert "Review a few games" in page.text
    (number,) = re.findall(r"Move (\d+), ", (await alice.tap(page, "Review a game")).text)
    page = await alice.tap(stats, "My progress in Bisley")
    assert "Your commonest mistake: **burying a card that was needed**" in page.text
    assert page.labels == ["Try that position again"]
    assert f"· {int(number) - 1} move" in (await alice.tap(page, page.labels[0])).text
    assert "No finished games" in (await bob.tap(stats, "My progress in Bisley")).alt
