"""Golf, TriPeaks and Pyramid."""

from itertools import compress

import pytest

from engine import Card, parse_move
from engine.coach import guess_tap, review
from engine.coach.reasons import Stranded, Unpaired, reason_for_loss
from engine.families.clearing import ChainGame, ClearingGame
from engine.games.golf import GOLF
from engine.games.pyramid import PYRAMID
from engine.games.tripeaks import TRIPEAKS
from engine.moves import parse_line
from engine.solver import Verdict, shortest, solve
from engine.solver.clearing.states import table_cards
from tests.engine.examples import guess
from tests.engine.small_games import games_of
from tests.engine.tables import can_be_won, sketch, wander, with_hidden_cards_shuffled
from tests.engine.winning import follow


def table(game, *columns, **piles):
    empty = [""] * (len(game.shape.spots) - len(columns))
    return game.position_type(*sketch(*columns, *empty, **piles))


@pytest.mark.parametrize("game", games_of(ClearingGame), ids=lambda game: game.id)
def test_the_same_cards_are_free_as_in_the_engine(game):
    for seed in range(30):
        position = wander(game, seed, moves=seed)
        free = [each[1::-1] for each in table_cards(game, position).values() if not each.covers]
        assert free == list(ClearingGame.in_play(game, position))


def test_a_card_that_fits_is_left_if_it_is_needed_later():
    position = table(GOLF, "9C 8C", stock="7D", waste="TS")
    assert solve(GOLF, position, 60).line == parse_line("draw,c1 w,c1 w")
    position = table(GOLF, "4C", "6C", stock="3D 9H", waste="5S")
    assert shortest(GOLF, position, 60).line == parse_line("c2 w,draw,draw,c1 w")


def test_only_tripeaks_joins_ace_and_king():
    assert solve(TRIPEAKS, table(TRIPEAKS, "AC", waste="KS"), 60).verdict is Verdict.WINNABLE
    assert solve(GOLF, table(GOLF, "AC", waste="KS"), 60).verdict is Verdict.LOST


def test_a_guess_starts_the_longer_chain():
    assert guess(GOLF, table(GOLF, "KC 4C", "8C 7D 6C", waste="5S")) == parse_move("c2 w")


def test_a_guess_is_the_tap_for_a_whole_chain():
    tap = guess_tap(GOLF, table(GOLF, "8C 7D 6C", waste="5S"), unseen=0)
    assert tap.moves == parse_line("c1 w,c1 w,c1 w")


def test_kings_leave_the_stock_and_waste_and_let_their_neighbours_pair():
    position = table(PYRAMID, "6C", stock="KH 2D", waste="7S JC KD")
    line = solve(PYRAMID, position, 60).line
    assert line == parse_line("w up,s w,s up,w c1")
    follow(PYRAMID, position, line)


def test_a_partner_deep_in_the_waste_needs_a_redeal():
    position = table(PYRAMID, "6C", waste="7S 2D")
    assert solve(PYRAMID, position, 60).verdict is Verdict.LOST
    assert solve(PYRAMID, position._replace(redeals=1), 60).line == parse_line("redeal,s c1")


def test_a_card_with_nothing_to_go_on_is_a_reason():
    position = table(GOLF, "KC", "5D", stock="4H", waste="QS 9S")
    reason = review(GOLF, [position], [], seconds=60).reason
    assert reason.sentence() == "no card is left for K♣ to be played on"


def test_more_cards_of_a_rank_than_can_be_played_are_a_reason():
    reason = reason_for_loss(GOLF, table(GOLF, "KC", "KD", waste="QS"))
    assert reason == Stranded(Card.parse("KC"), 2)
    assert reason.sentence().startswith("too few cards are left for K♣ and the others")


def test_a_card_under_its_last_partner_is_a_reason():
    reason = reason_for_loss(PYRAMID, table(PYRAMID, "6C", "7D"))
    assert reason == Unpaired(Card.parse("6C"))
    assert "could pair with 6♣" in reason.sentence()
    assert reason_for_loss(PYRAMID, table(PYRAMID, "KC", "6C", "7D")) is None


@pytest.mark.parametrize("game", games_of(ChainGame), ids=lambda game: game.id)
def test_a_reason_is_true_and_depends_on_no_hidden_card(game):
    positions = [wander(game, seed, moves=36) for seed in range(40)]
    positions = [position for position in positions if len(position.stock) < 6]
    reasons = [reason_for_loss(game, position) for position in positions]
    explained = compress(positions, reasons)
    assert {can_be_won(game, position) for position in explained} == {False}
    assert reasons == [reason_for_loss(game, with_hidden_cards_shuffled(p, 1)) for p in positions]
