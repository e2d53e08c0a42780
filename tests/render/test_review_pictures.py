"""The second arrow of a review, and the chart of a player's weeks."""

from io import BytesIO

import pytest
from PIL import Image

from engine.coach import starter_deals
from render import Look, render_board
from render.trend_card import TrendCard, TrendWeek, render_trend
from tests.slow import every_game_mostly_slow


@every_game_mostly_slow
def test_the_two_arrows_are_told_apart(game):
    position = game.deal((deal := starter_deals(game)[0]).number)
    for move in deal.line:
        if len(moves := game.legal_moves(position)) > 1:
            break
        position = game.after(position, move)
    one, other = moves[0], moves[-1]
    pairs = (one, other), (other, one), (one, None), (None, one)
    pictures = {render_board(game, position, hint=a, instead_of=b) for a, b in pairs}
    assert len(pictures) == len(pairs)


def chart(*last):
    weeks = [TrendWeek("30/12", 0, 0, None)] * 7 + [TrendWeek("06/01", *last)]
    return render_trend(TrendCard("Wins", "Par", weeks), Look())


@pytest.mark.parametrize("week", [(0, 0, None), (3, 1, 2.0), (3, 2, -40.5), (9999, 1, 4000.0)])
def test_any_week_shows_in_a_chart_of_the_same_size(week):
    usual, drawn = chart(3, 2, 2.0), chart(*week)
    assert drawn != usual
    assert Image.open(BytesIO(drawn)).size == Image.open(BytesIO(usual)).size
