"""Par and the next level."""

import re

from bot.store.games import deals
from engine.coach import RATING_VERSION, starter_deals
from tests.chat.acting import win_cleanly
from tests.deals import BISLEY


async def test_matching_par_unaided_is_a_perfect_game_and_opens_the_next_level(alice):
    board = await alice.run("bisley")
    (par,) = re.findall(r"· par (\d+)", board.text)
    await win_cleanly(alice, board)
    assert f"{par} moves" in board.text
    assert "That is par" in board.text
    assert "A perfect game!" in board.text
    assert "Perfect games 1" in (await alice.run("stats")).alt
    assert "medium, winnable" in (await alice.tap(board, "Try medium")).text
    assert "daily 2026-03-11" in (await alice.tap(board, "Today's daily")).text
    harder = await alice.run("bisley")
    await win_cleanly(alice, harder)
    assert "Try hard" in harder.labels
    assert "Today's daily" not in harder.labels


async def test_a_win_with_help_is_not_perfect_and_the_first_assist_says_so(alice):
    board = await alice.run("bisley")
    await alice.tap(board, "Hint")
    assert "not as a clean win" in board.text
    await alice.win_by_hints(board)
    assert "That is par" in board.text
    assert "perfect" not in board.text
    assert "Try medium" not in board.labels


async def test_only_a_proven_number_is_called_par(alice):
    board = await alice.run("batsford")
    assert "· best known " in board.text
    assert " par " not in board.text
    await win_cleanly(alice, board)
    assert "matches the best known" in board.text
    assert "matches the best known" in (await alice.tap(board, "Review")).text


async def test_deals_that_an_earlier_release_rated_are_dealt_only_once_rated_again(club, alice):
    sql, shipped = club.services.database, starter_deals(BISLEY)
    hard = next(deal for deal in shipped if deal.difficulty == "hard")
    hopeless = hard._replace(number=2618)
    await deals.add(sql.writes, BISLEY.id, [hard, hopeless])
    await sql.writes.run("UPDATE deals SET rating = 1, difficulty = 'easy', par_is_proven = 0")
    assert await deals.unseen(sql.reads, alice.id, BISLEY.id, "easy", now=0, count=9) == []
    await club.services.dealer.rate_old_deals()
    assert await deals.known(sql.reads, BISLEY.id, hard.number) == hard
    rated = await sql.reads.column("SELECT number FROM deals WHERE rating = :n", n=RATING_VERSION)
    assert rated == [hard.number]
    assert await deals.out_of_date(sql.reads, now=0, count=9) == []
