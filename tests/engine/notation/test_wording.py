"""Moves as people really type them."""

import pytest

from engine import GAMES
from engine.notation.lists import play_typed
from engine.taps.finding import find_tap, take_tap
from tests.engine.examples import meaning
from tests.engine.tables import sketch
from tests.reference import reference

TABLE = sketch("9D", "TD", "5C 2H", "3D", "KC 4D", up="AH")
SAME_AS = {
    "1a 2b": "1 cell, 2 cell",
    "3a 3b 6c": "3 cell, 3 cell, 6 cell",
    "5a, 7b": "5 cell, 7 cell",
    "2h home，9d 10d": "2h home, 9d 10d",
    "2h home、9d 10d": "2h home, 9d 10d",
    "2h home。": "2h home",
    "2h home!": "2h home",
    "move 9d to 10d": "9d 10d",
    "the 9 of diamonds to the 10 of diamonds": "9d 10d",
    "4d 5d, 3h 4h, kc home": "4d 5d, 3h 4h",
}


@pytest.mark.parametrize(
    "typed",
    [
        *("move 9d to 10d", "Move the 9♦ onto the 10♦.", "please put 9d on 10d", "9d 10d please!"),
        *(
            "♦9 ♦10",
            "♦9♦10",
            "♦️9 → ♦️10",
            "9♦ ♦10",
            "♦9 2",
            "move 9♦ 10♦",
            "diamond 9 to diamond 10",
        ),
        *("９ｄ　１０ｄ。", "from 1 to 2", "9d from column 1 to column 2", "/move moves: 9d 10d"),
        *("“9d 10d”", "**9d 10d**", "||9d 10d||", "- 9d 10d", "> 9d 10d", "1. 9d 10d"),
    ],
)
def test_each_wording_of_a_move(typed):
    assert meaning("bisley", TABLE, typed) == "c1 c2"


@pytest.mark.parametrize("typed", ["2h to the foundation", "send the 2 of hearts home", "2h home!"])
def test_each_wording_of_a_move_home(typed):
    assert meaning("bisley", TABLE, typed) == "c3 up"


@pytest.mark.parametrize(
    "form",
    [
        *(
            f"{{}}{mark}{{}}"
            for mark in ("，", "、", "；", "。", ". ", ".", "! ", " then ", ", and then ")
        ),
        *(
            "1. {}\n2. {}",
            "1.move {}\n2.move {}",
            "1. {}, 2. {}",
            "7) {}\r\n8) {}",
            "• {}\n• {}",
            "Move {}. Then {}.",
        ),
    ],
)
def test_each_way_to_part_two_moves(form):
    assert meaning("bisley", TABLE, form.format("2h home", "9d 10d")) == "c3 up,c1 c2"


@pytest.mark.parametrize(
    "typed", ["1.2", "3. 9d 10d", "2h home, 1. 9d 10d", "move", "the", "9d 10d 2h home"]
)
def test_a_doubtful_wording_is_not_guessed_at(typed):
    assert meaning("bisley", TABLE, typed) == "unreadable"


def test_a_suit_between_two_numbers_belongs_to_the_first():
    assert meaning("bisley", TABLE, "3 ♦5") == "c4 c5"


@pytest.mark.parametrize(
    "kind",
    [
        *("standard-notation-refused", "full-width-punctuation", "plain-wording-refused"),
        *("button-label-cannot-be-typed", "list-error-names-an-unseen-position"),
    ],
)
def test_the_faults_in_the_reference(kind):
    cases = [case for case in reference("faults.jsonl") if case["kind"] == kind]
    assert cases
    for case in cases:
        game, typed = GAMES[case["game"]], case["typed"]
        deal = game.deal(case["deal"])
        steps, error = play_typed(game, deal, typed)
        if case["expected"].startswith("Refused because of the suit"):
            assert "Q♥ can't go there. Columns build up or down in suit." in str(error)
        elif kind == "button-label-cannot-be-typed":
            assert steps == [take_tap(game, deal, 24, find_tap(game, deal, 24, "skip"), auto=True)]
        else:
            assert (steps, error) == (play_typed(game, deal, SAME_AS[typed]).steps, None)
