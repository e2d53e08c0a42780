"""`bisley-bot review`."""

import io
import json
import sys
from itertools import count

import pytest

from bot.cli.main import main
from engine import GAMES, position_to_json
from engine.moves import format_line
from engine.solver import Verdict, solve
from engine.taps.steps import take_step
from tests.deals import BISLEY, UNLUCKY_KLONDIKE, played_into_a_dead_end, winnable


@pytest.fixture
def review(monkeypatch, capsys):
    def run(game_id, number, typed, *options):
        game = GAMES[game_id]
        line = {"game": game_id, "position": position_to_json(game, game.deal(number))}
        text = json.dumps(line | {"typed": typed})
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        main(["review", *options])
        return json.loads(capsys.readouterr().out)

    return run


def test_a_game_that_can_be_won_has_no_verdict(review):
    number, steps = winnable("bisley")
    answer = review("bisley", number, format_line(steps[0].moves))
    assert answer == {"lost_at": None, "verdict": None, "why": None}


def test_the_losing_move_is_the_first_after_which_there_is_no_win(review):
    (number, taps), moves = played_into_a_dead_end(), []
    position = BISLEY.deal(number)
    for move in taps:
        _, made, position = take_step(BISLEY, position, [move])
        moves += made
    answer = review("bisley", number, format_line(moves))
    at = answer["lost_at"]
    assert answer["verdict"] == "mistake"
    assert answer["why"].startswith(f"Move {at}, ")
    assert review("bisley", number, format_line(moves[:at]))["lost_at"] == at
    assert at == 1 or review("bisley", number, format_line(moves[: at - 1]))["lost_at"] is None


@pytest.mark.slow
def test_bad_luck_is_told_from_a_mistake(review):
    answer = review("klondike", *UNLUCKY_KLONDIKE, "--seconds", "60")
    assert answer["verdict"] == "unlucky"
    assert "9♦ → 10♠, was reasonable, but" in answer["why"]


def test_nobody_is_blamed_for_a_lost_deal_or_without_time(review):
    lost = next(n for n in count(1) if solve(BISLEY, BISLEY.deal(n), 9).verdict is Verdict.LOST)
    move = str(BISLEY.legal_moves(BISLEY.deal(lost))[0])
    assert list(review("bisley", lost, move).values())[:2] == [0, "unknown"]
    hurried = review("klondike", *UNLUCKY_KLONDIKE, "--seconds", "0.00001")
    assert list(hurried.values())[:2] == [None, "unknown"]


@pytest.mark.parametrize(("typed", "error"), [(None, "unreadable"), ("draw", "illegal")])
def test_bad_moves_are_answered_as_apply_answers_them(review, typed, error):
    assert review("bisley", 617, typed)["error"] == error
