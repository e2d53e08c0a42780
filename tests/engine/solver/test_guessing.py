import pytest

from engine import GAMES, legal_moves, parse_move
from engine.moves import Turn
from engine.solver import guess
from engine.steps import take_step
from tests.engine.tables import sketch, wander

BISLEY = GAMES["bisley"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_guess_is_legal(game):
    for seed in range(4):
        position = wander(game, seed, moves=10 * seed)
        assert guess(game, position) in (legal_moves(game, position) or [None])


def test_there_is_no_guess_without_a_move():
    assert guess(BISLEY, sketch("4H 6H 5H", up="3H KS KD KC", down="7H")) is None


def test_a_guess_keeps_out_of_positions_to_avoid_while_it_can():
    position = BISLEY.deal(1)
    moves = legal_moves(BISLEY, position)
    results = {move: take_step(BISLEY, position, [move]).after for move in moves}
    first = guess(BISLEY, position)
    assert results[guess(BISLEY, position, [results[first]])] != results[first]
    assert guess(BISLEY, position, set(results.values())) == first


def test_a_guess_turns_up_a_card_rather_than_draw():
    position = sketch("#4C 7H", "8S", stock="2D")
    assert guess(GAMES["batsford"], position) == parse_move("c1 c2")


def test_a_guess_draws_rather_than_shuffle_cards_about():
    position = sketch("8C 7H", "8S", "KD", stock="2D")
    assert guess(GAMES["batsford"], position) is Turn.DRAW
