import pytest

from engine import GAMES, Card, legal_moves
from engine.apply import apply_line
from engine.coach import Review, review
from engine.coach.reasons import Buried, reason_for_loss
from engine.solver import Verdict, solve
from engine.solver.dispatch import method_for
from engine.solver.method import Finding
from engine.taps.steps import take_step
from tests.engine.small_games import judged_positions, small_game
from tests.engine.tables import pile, sketch
from tests.engine.winning import follow

BISLEY = GAMES["bisley"]
STUCK = sketch("4H 6H 5H", up="3H KS KD KC", down="7H")


def careless_game(number):
    """Always the last legal move that leads somewhere new."""
    positions = [BISLEY.deal(number)]
    while len(positions) < 40:
        here = positions[-1]
        results = (take_step(BISLEY, here, [move]).after for move in legal_moves(BISLEY, here))
        fresh = [position for position in results if position not in positions]
        if not fresh:
            break
        positions.append(fresh[-1])
    return positions


@pytest.mark.parametrize("number", [1, 2, 4])
def test_the_losing_step_is_pinpointed(number):
    positions = careless_game(number)
    verdicts = [solve(BISLEY, position, 60).verdict for position in positions]
    found = review(BISLEY, positions, [], seconds=60)
    assert (found.verdict, found.pinpointed) == (Verdict.LOST, True)
    assert found.last_winnable == verdicts.index(Verdict.LOST) - 1
    follow(BISLEY, positions[found.last_winnable], found.line)


def test_a_game_that_can_still_be_won():
    start = BISLEY.deal(1)
    positions = follow(BISLEY, start, solve(BISLEY, start, 60).line)[:5]
    found = review(BISLEY, positions, [], seconds=60)
    assert found._replace(line=()) == Review(Verdict.WINNABLE, (), 4)
    follow(BISLEY, positions[4], found.line)


def test_known_lines_answer_with_no_time_to_search():
    start = BISLEY.deal(1)
    line = solve(BISLEY, start, 60).line
    positions = follow(BISLEY, start, line)[:4]
    found = review(BISLEY, positions, [(start, line)], seconds=0)
    assert (found.verdict, found.last_winnable) == (Verdict.WINNABLE, 3)

    found = review(BISLEY, [*positions, STUCK], [(start, line)], seconds=0)
    assert (found.verdict, found.last_winnable, found.pinpointed) == (Verdict.UNKNOWN, 3, False)
    assert apply_line(BISLEY, positions[3], found.line).is_won


def test_a_deal_that_was_lost_from_the_start():
    expected = Review(
        Verdict.LOST, (), None, 0, Buried(Card.parse("5H"), pile("4H 6H"), has_no_host=False)
    )
    assert review(BISLEY, [STUCK], [], seconds=60) == expected


@pytest.mark.parametrize(
    ("verdicts", "expected"),
    [
        ("wwwww???", (Verdict.UNKNOWN, 4, False)),
        ("ww???lll", (Verdict.LOST, 1, False)),
        ("wwwlll??", (Verdict.LOST, 2, True)),
        ("????????", (Verdict.UNKNOWN, None, False)),
        ("????llll", (Verdict.LOST, None, False)),
    ],
)
def test_undecided_positions_are_never_called_lost(monkeypatch, verdicts, expected):
    meanings = {"w": Verdict.WINNABLE, "l": Verdict.LOST, "?": Verdict.UNKNOWN}
    positions = [sketch("")._replace(redeals=index) for index in range(len(verdicts))]
    monkeypatch.setattr(
        method_for(BISLEY), "search", lambda here, _: Finding(meanings[verdicts[here.redeals]])
    )
    found = review(BISLEY, positions, [], seconds=60)
    assert (found.verdict, found.last_winnable, found.pinpointed) == expected


@pytest.mark.parametrize(
    "name", ["bisley", "pied-piper", "bakers-dozen", "perseverance", "golf", "pyramid"]
)
def test_only_lost_positions_have_reasons(name):
    game = small_game(name)
    explained = [won for position, won in judged_positions(name) if reason_for_loss(game, position)]
    assert set(explained) == {False}


def test_a_king_over_its_own_suit_is_a_reason_once_the_redeals_are_gone():
    game = GAMES["perseverance"]
    assert reason_for_loss(game, sketch("5S KS", redeals=1)) is None
    reason = reason_for_loss(game, sketch("5S KS"))
    assert reason.sentence() == "K♠ lies over 5♠, and can never move to another column"
