import pickle

import pytest

from engine import GAMES, Card, MoveError, parse_move, read_moves
from engine.language import speaking
from engine.notation import faults
from engine.rules.vocabulary import Space
from tests.engine.pseudo import Pseudo, english_in
from tests.engine.tables import sketch

BISLEY = GAMES["bisley"]
POSITION = sketch("7S", "8S", "6S", "", "2D")


def error_of(typed):
    with pytest.raises(MoveError) as caught:
        read_moves(BISLEY, POSITION, typed)
    return caught.value


def test_a_refusal_is_the_rule_that_was_broken():
    assert BISLEY.refusal(POSITION, parse_move("c1 c5")) is BISLEY.build
    assert BISLEY.refusal(POSITION, parse_move("c1 c4")) is Space.NOTHING


def test_an_error_carries_its_facts():
    fault = faults.NowhereToGo(Card.parse("2D"), BISLEY.build)
    assert error_of("7s 8s, 2d").reason == faults.FaultInList(2, "2d", fault)


def test_an_error_is_english_and_its_reason_is_in_the_readers_language():
    with speaking(Pseudo()):
        error = error_of("qs home")
        assert str(error) == "There is no Q♠ in view to move."
        assert not english_in(error.reason.sentence())
    assert error.reason.sentence() == str(error)


def test_the_rules_and_a_cards_name_stay_english_for_programs():
    rules = BISLEY.rules()
    with speaking(Pseudo()):
        assert BISLEY.rules() == rules
        assert Card.parse("QH").name == "queen of hearts"


@pytest.mark.parametrize("typed", ["7s", "7s 2d", "7s 4", "draw", "7s 8s, hello"])
def test_an_error_survives_pickling(typed):
    error = error_of(typed)
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), copy.reason) == (type(error), str(error), error.reason)
