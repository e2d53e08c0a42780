from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from engine import GAMES, Card, parse_move
from engine.coach import review, starter_deals
from engine.coach.hints import explain, first_hint, hint_along, line_to_teach, reasons
from engine.coach.hints.checking import holds
from engine.moves import parse_line
from engine.notation.spelling import spelling_out
from engine.offers import move_tap
from engine.solver import has_proven_par, shortest
from engine.taps.finding import find_tap
from engine.taps.steps import take_step
from tests.engine.hinted import hinted_win
from tests.engine.tables import sketch, wander, with_unseen_cards_shuffled

KLONDIKE, BISLEY = GAMES["klondike"], GAMES["bisley"]
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def followed(game, index=0, auto=True):
    return list(hinted_win(game, starter_deals(game)[index], auto=auto))


def why(game, position, move, unseen=0):
    return explain(game, position, unseen, move_tap(position, parse_move(move))).sentence()


@every_game
@pytest.mark.parametrize("auto", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_hints_win_in_the_moves_of_their_line_and_every_reason_is_true(game, auto):
    hints = followed(game, auto=auto)
    assert sum(len(step.moves) for *_, step in hints) <= starter_deals(game)[0].par
    for position, unseen, hint, _ in hints:
        assert hint.why is None or holds(hint.why, game, position, unseen, hint.tap), hint
        assert game.hides_cards or not hint.has_looked


@pytest.mark.slow
@every_game
def test_nine_hints_in_ten_have_a_particular_reason(game):
    hints = (hint for index in range(24) for _, _, hint, _ in followed(game, index))
    whys = [hint.why for hint in islice(hints, 400)]
    assert sum(isinstance(each, reasons.Uncovers | None) for each in whys) <= len(whys) / 10


@every_game
def test_the_reason_for_any_tap_is_true(game):
    for seed in range(6):
        position = wander(game, seed, moves=8 * seed)
        unseen = len(position.stock)
        for tap in (tap for group in game.taps(position, unseen) for tap in group):
            reason = explain(game, position, unseen, tap)
            assert reason is None or holds(reason, game, position, unseen, tap), (seed, tap, reason)


@every_game
def test_a_reason_about_the_wrong_card_or_another_tap_fails_its_check(game):
    verdicts = []
    for position, unseen, hint, _ in followed(game):
        if hasattr(hint.why, "card"):
            wrong = replace(hint.why, card=Card.parse("#2C"))
            assert not holds(wrong, game, position, unseen, hint.tap)
        others = (tap for tap in game.taps(position, unseen).likely if tap != hint.tap)
        if hint.why and (other := next(others, None)):
            verdicts.append(holds(hint.why, game, position, unseen, other))
    assert False in verdicts


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.hides_cards])
def test_rearranging_unseen_cards_never_changes_a_reason(name):
    game, changed = GAMES[name], 0
    for seed, (position, unseen, hint, _) in enumerate(followed(game)):
        twin = with_unseen_cards_shuffled(position, unseen, seed)
        if twin != position:
            changed += 1
            assert (
                explain(game, twin, unseen, find_tap(game, twin, unseen, hint.tap.code)) == hint.why
            )
    assert changed > 10


@pytest.mark.parametrize(
    ("columns", "move", "sentence"),
    [
        (("#2C #3C 7H", "#4C 7D", "8S"), "c1 c3", "It turns up a card in the deepest pile."),
        (("#2C #3C 7H", "#4C 7D", "8S"), "c2 c3", "It turns up a hidden card."),
        (("7H", "8S", "#4C KD"), "c1 c2", "It empties a column for K♦."),
        (("2C AC 7H", "8S"), "c1 c2", "It frees A♣, and 2 cards can then go home."),
        (("AC QD 7H", "8C"), "c1 c2", "It digs towards A♣, which its foundation is waiting for."),
        (
            ("9C 7H", "8S", "#4C 8D"),
            "c1 c2",
            "It lets 8♦ move to 9♣, which turns up a card.",
        ),
    ],
)
def test_a_reason_names_what_the_move_is_for(columns, move, sentence):
    assert why(KLONDIKE, sketch(*columns), move) == sentence


def test_a_draw_keeps_a_host_for_later():
    position = sketch("#4C 3H", "#5C 2S", up="2H", stock="9D")
    assert why(KLONDIKE, position, "draw", 1) == "It saves 3♥ for later, when 2♠ may need it."


def test_the_text_board_hears_cards_by_name():
    with spelling_out():
        assert "ace of clubs" in why(KLONDIKE, sketch("AC 7H", "8S"), "c1 c2")


def test_a_better_looking_move_is_brought_forward_if_the_line_allows():
    position = sketch("#2C #3C 7H", "8S", "#4C 9H 5D", "6S", stock="KD")
    line = parse_line("c3 c4,c1 c2,draw")
    hint = hint_along(KLONDIKE, position, line, position, 1, auto=True)
    assert (hint.tap.code, hint.line) == ("c1 c2", parse_line("c1 c2,c3 c4,draw"))
    assert not hint.has_looked


def test_a_hint_that_passes_over_the_obvious_move_admits_to_looking():
    position = sketch("#2C 7H", "8S", stock="KD 7D")
    hint = hint_along(KLONDIKE, position, parse_line("draw,w c2"), position, 2, auto=False)
    assert (hint.tap.code, hint.has_looked) == ("draw", True)


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if has_proven_par(game)])
def test_a_line_that_is_searched_for_is_a_shortest_win(name):
    game, checked = GAMES[name], 0
    for index in range(3):
        position = followed(game, index)[len(followed(game, index)) // 3][0]
        for move in game.legal_moves(position)[:2]:
            here = take_step(game, position, [move]).after
            if best := shortest(game, here, 60).line:
                checked += 1
                line = line_to_teach(game, here, len(here.stock), 60).line
                assert len(line) == len(review(game, [here], (), 60).line) == len(best)
                assert first_hint(game, here, line, len(here.stock), auto=True).tap
    assert checked


@pytest.mark.slow
def test_a_search_starts_with_the_better_looking_move_when_it_wins_too():
    starts = [followed(BISLEY, index)[0][0] for index in range(10)]
    lines = [
        (shortest(BISLEY, each, 60).line, line_to_teach(BISLEY, each, 0, 60).line)
        for each in starts
    ]
    assert all(len(plain) == len(taught) for plain, taught in lines)
    assert any(plain[0] != taught[0] for plain, taught in lines)
