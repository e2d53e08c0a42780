from itertools import islice

import pytest

from engine import GAMES, Card
from engine.coach import review
from engine.coach.reasons import LostSuit, Pinned, reason_for_loss
from engine.solver.budget import Budget
from tests.engine.knots import is_borne_out, lost_games
from tests.engine.small_games import judged_positions, small_game
from tests.engine.tables import pile, sketch

BISLEY = GAMES["bisley"]
# 5♥ waits for 4♥, which lies under 5♠, which waits for 4♠, which lies under 5♥.
CROSSED = sketch("6S 4S 5H", "6H 4H 5S", up="3H 3S KD KC", down="7H 7S")


def test_two_suits_pin_each_other():
    reason = reason_for_loss(BISLEY, CROSSED)
    assert reason == Pinned(Card.parse("4S"), Card.parse("5H"), pile("4H 6H"))
    assert reason.sentence() == "4♠ is pinned for good under 5♥, which can never get to 4♥ or 6♥"
    assert set(reason.knot) == set(pile("4S 5H 4H 6H"))


def test_a_lost_suit_is_named():
    assert LostSuit(pile("4H 5H")).sentence() == "no order of moves gets all the hearts home"


def test_a_search_cut_short_names_no_knot():
    assert reason_for_loss(BISLEY, BISLEY.deal(1), Budget(positions=1)) is None


@pytest.mark.parametrize(
    "name",
    ["bisley", "pied-piper", "bakers-dozen", "perseverance", "freecell", "bisley-with-take-backs"],
)
def test_every_knot_holds_whatever_is_played(name):
    game, kinds = small_game(name), set()
    for position, can_be_won in judged_positions(name):
        if reason := reason_for_loss(game, position, Budget()):
            assert not can_be_won
            assert is_borne_out(game, position, reason, 20_000)
            kinds.add(type(reason))
    assert Pinned in kinds


def test_the_check_refutes_a_false_knot():
    won = sketch("5H 4H", up="3H KS KD KC", down="6H")
    assert not is_borne_out(BISLEY, won, LostSuit(pile("4H")), 100)
    assert not is_borne_out(BISLEY, won, Pinned(*pile("5H 4H")), 100)


def test_lost_bisleys_get_their_reasons():
    assert all(review(BISLEY, game, (), 60).reason for game in islice(lost_games(BISLEY), 10))
