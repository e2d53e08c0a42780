"""One game of each family, through all that is built on a game."""

import random
from dataclasses import replace

import pytest

from bot.model.games.advice import Advice, AdviceKind
from engine import GAMES, Card
from engine.coach import starter_deals
from engine.coach.reasons import Stranded, Unpaired
from engine.moves import format_line
from engine.solver import Verdict
from engine.taps.dead_ends import dead_end
from engine.taps.steps import steps_along, take_step
from tests.chat.acting import win_cleanly
from tests.play.acting import known_line

FIRST_OF_EACH = {type(game): game for game in reversed(GAMES.values())}.values()
every_family = pytest.mark.parametrize("game", FIRST_OF_EACH, ids=lambda game: game.id)


async def known_steps(club, player):
    attempt = await club.services.moves.last_touched(player)
    line = await known_line(club.services, attempt)
    return steps_along(attempt.game, attempt.game.deal(attempt.number), line)


def line_of(steps):
    return format_line(move for step in steps for move in step.moves)


@every_family
async def test_a_win_has_a_replay_a_review_and_stats(alice, game):
    board = await alice.run("play", game=game.id)
    assert game.briefing().main_rule.sentence() in board.text
    await win_cleanly(alice, board)
    assert (await (await alice.tap(board, "Replay")).upload()).startswith(b"GIF")
    assert "You won in" in (await alice.tap(board, "Review")).text
    assert "Wins **1**" in (await alice.run("stats", game=game.id)).text


@every_family
async def test_a_daily_is_scored_and_shared_by_the_games_own_progress(club, alice, game):
    board = await alice.run("daily", game=game.id)
    steps = await known_steps(club, alice)
    played = [step for step in steps if step.after.cards_left > game.pack.king]
    await alice.type(board, line_of(played))
    position = (await club.services.moves.last_touched(alice)).position
    await alice.resign(board)
    assert "You scored **0**" not in board.text
    await alice.tap(board, "Share")
    assert game.progress(position).sentence() in club.posted()[-1]
    squares, _key = club.posted()[-1].split("🛑")
    assert {"🟨", "🟩"} & set(squares)


@every_family
async def test_a_race_and_a_table_are_won(club, alice, bob, game):
    race = await alice.run("race", game=game.id)
    boards = [await member.tap(race, "Join") for member in (alice, bob)]
    await win_cleanly(bob, boards[1])
    await alice.resign(boards[0])
    await club.run_schedule()
    assert "**Bob** wins!" in race.text
    table = await alice.run("table", game=game.id)
    first, *rest = await known_steps(club, club.channel)
    await alice.type(table, line_of([first]))
    await bob.type(table, line_of(rest))
    assert "Played by Alice, Bob." in table.text


def careless_loss(game):
    """A winnable deal, and random moves that leave it stuck."""
    for seed, deal in enumerate(starter_deals(game) * 4):
        chance, position, moves = random.Random(seed), game.deal(deal.number), []
        while len(moves) < 150 and not position.is_won:
            if not position.stock and dead_end(game, position, 0):
                return deal.number, moves
            step = take_step(game, position, [chance.choice(game.legal_moves(position))])
            position, moves = step.after, [*moves, *step.moves]
    raise AssertionError("careless play never got stuck")


@every_family
async def test_a_dead_end_is_noticed_and_the_coach_leads_back_from_it(alice, game, no_luck):
    number, moves = careless_loss(game)
    board = await alice.run("play", game=game.id, deal=number)
    await alice.type(board, format_line(moves))
    assert "It isn't a loss yet" in board.text
    await alice.tap(board, "Check")
    assert "can't be won from here" in board.text
    await alice.tap(board, next(label for label in board.labels if label.startswith("Rewind")))
    await alice.tap(board, "Hint")
    assert "leads to a win" in board.text


@pytest.mark.parametrize("reason", [Stranded(Card.parse("KD"), 2), Unpaired(Card.parse("6H"))])
async def test_a_reason_for_a_loss_is_kept_with_the_game(club, alice, reason):
    await alice.run("play", game="golf")
    attempt = await club.services.moves.last_touched(alice)
    advice = Advice(AdviceKind.CHECK, Verdict.LOST, reason=reason)
    await club.services.saves.commit(replace(attempt, advice=advice))
    assert reason.sentence() in (await alice.run("play", game="golf")).text


async def test_the_coach_blames_the_card_of_a_chain_that_lost_and_not_its_first(alice):
    board = await alice.run("play", game="golf", deal=899482266)
    await alice.type(board, "6c, 7s")
    for first in ("6♠", "5♥", "J♠", "4♥", "3♣", "8♣", "9♦", "10♦", "9♣", "10♥", "8♠", "7♥"):
        await alice.tap(board, next(label for label in board.labels if label.startswith(first)))
    await alice.tap(board, "Check")
    assert "**6♦** in **7♥ 6♦" in board.text


async def test_a_chain_is_one_tap_and_one_undo(alice):
    board = await alice.run("play", game="golf", deal=5)
    await alice.tap(board, next(label for label in board.labels if label.startswith("8♥ ")))
    assert "Last: 8♥, then 3 more cards cleared\n-# Drew K♠" in board.text
    await alice.tap(board, "Undo")
    assert "0 moves" in board.text
