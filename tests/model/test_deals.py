import pytest

from bot.model.deals import daily_terms
from engine import GAMES
from engine.coach import starter_deals


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_days_terms_are_met_by_some_shipped_deal_so_a_search_will_meet_them(game):
    deals = starter_deals(game)
    for terms in {daily_terms(game, weekday) for weekday in range(7)}:
        assert any(d.difficulty == terms.difficulty and d.par >= terms.least_par for d in deals)
