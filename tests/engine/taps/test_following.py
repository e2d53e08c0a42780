import pytest

from engine import GAMES
from engine.coach import starter_deals
from engine.moves import parse_line
from engine.solver.lines import positions_along
from engine.taps.finding import find_tap, take_tap
from engine.taps.following import next_tap, taps_along
from engine.taps.steps import take_step, unseen_after
from engine.taps.stock import unseen_since_deal
from tests.engine.examples import every_game_at_length
from tests.engine.tables import sketch

KLONDIKE = GAMES["klondike"]
either_setting = pytest.mark.parametrize("auto", [True, False], ids=["autoplay", "by hand"])


@every_game_at_length
@either_setting
def test_the_taps_of_a_line_can_be_played_by_their_codes(game, auto):
    for deal in starter_deals(game)[:2]:
        position, unseen = game.deal(deal.number), unseen_since_deal(game, deal.number)
        for tap, listed in taps_along(game, position, deal.line, unseen, auto=auto):
            found = find_tap(game, position, unseen, tap.code)
            step = take_tap(game, position, unseen, found, auto=auto)
            assert step == listed
            position, unseen = step.after, unseen_after(unseen, step)
        assert position.is_won


@every_game_at_length
@either_setting
def test_a_hint_leads_on_from_every_point_of_a_line(game, auto):
    """Typing, or changing the setting, can leave a player between two taps."""
    deal = starter_deals(game)[0]
    start = game.deal(deal.number)
    positions = list(positions_along(game, start, deal.line))
    for played, position in enumerate(positions[:-1]):
        unseen = unseen_since_deal(game, deal.number, deal.line[:played])
        tap = next_tap(game, position, deal.line[played:], position, unseen, auto=auto)
        then = take_tap(game, position, unseen, tap, auto=auto).after
        assert then.is_won or then in positions[played + 1 :]


@pytest.mark.parametrize(("unseen", "code"), [(0, "stock 3 c1"), (4, "skip")])
def test_the_hint_is_the_shortcut_where_one_applies(unseen, code):
    position = sketch("#2C 8S", "#3C 9H", stock="3H 7D 4H 5H")
    line = parse_line("draw,draw,draw,w c1")
    assert next_tap(KLONDIKE, position, line, position, unseen, auto=True).code == code


def test_there_is_no_hint_off_the_line():
    position, line = sketch("#2C 8S", "#3C 9H", stock="3H 7D"), parse_line("draw,w c1")
    elsewhere = take_step(KLONDIKE, position, parse_line("c1 c2")).after
    assert next_tap(KLONDIKE, position, line, elsewhere, 2, auto=True) is None
