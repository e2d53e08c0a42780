from dataclasses import replace
from functools import cache

import pytest

from engine import GAMES, apply_move, legal_moves, position_from_json
from engine.families.building.referee import home_moves
from engine.solver import Solution, Verdict, extra_moves, has_proven_par, shortest, solve, solving
from engine.solver.building import par
from engine.solver.lines import positions_along
from engine.taps.steps import take_step
from tests.engine.small_games import EVERY_GAME, judged_positions, small_game
from tests.engine.tables import scatter, sketch, small
from tests.engine.winning import follow
from tests.reference import reference

BISLEY = GAMES["bisley"]
SMALL = small(BISLEY, king=7)


def fewest_moves(game, position, then=apply_move):
    """Breadth first over every legal move. None if the position is lost."""
    seen, latest, moves = {position}, {position}, 0
    while latest:
        if any(here.is_won for here in latest):
            return moves
        latest = {then(game, here, move) for here in latest for move in legal_moves(game, here)}
        latest -= seen
        seen |= latest
        moves += 1
    return None


def sent_home(game, position):
    while moves := home_moves(game, position):
        position = game.after(position, moves[0])
    return position


@cache
def small_positions():
    """Those with the longest lines, and some others, each with its fewest moves."""
    positions = [scatter(SMALL, seed, columns=4, cards=12) for seed in range(300)]
    chosen = sorted(positions, key=lambda here: -len(solve(SMALL, here, 60).line))[:4]
    return [(position, fewest_moves(SMALL, position)) for position in chosen + positions[:10]]


def test_par_is_proven_where_the_rules_allow_whatever_the_game_is_called():
    proven = {name for name, game in EVERY_GAME.items() if has_proven_par(game)}
    assert proven == {"bisley", "bisley-12", "golf", "tripeaks"}
    assert has_proven_par(replace(BISLEY, id="new"))


@pytest.mark.slow
def test_par_agrees_with_unpruned_search():
    assert None in dict(small_positions()).values()
    for position, moves in small_positions():
        found = shortest(SMALL, position, seconds=60)
        if moves is None:
            assert found == Solution(Verdict.LOST), position
        else:
            assert (len(found.line), found.is_shortest) == (moves, True), position
            follow(SMALL, position, found.line)


@pytest.mark.parametrize("name", [n for n, game in EVERY_GAME.items() if has_proven_par(game)])
def test_every_proven_par_agrees_with_unpruned_search(name):
    game = small_game(name)
    # Breadth-first search is only quick with few cards.
    cases = [position for position, won in judged_positions(name) if won]
    cases = [scatter(game, 0, columns=4, cards=10)] if cases[0].cards_left > 12 else cases
    for position in cases:
        found = shortest(game, position, seconds=60)
        assert (len(found.line), found.is_shortest) == (fewest_moves(game, position), True)


def test_par_agrees_with_search_of_every_build_where_the_first_line_found_is_longer():
    """The packs are larger, so this takes it from the test above that cards can go home at once."""
    game, improved = small(BISLEY, king=9), 0
    for seed in range(150):
        position = sent_home(game, scatter(game, seed, columns=8, cards=26))
        line = shortest(game, position, seconds=60).line
        if len(line) < len(solve(game, position, seconds=60).line):
            builds = fewest_moves(game, position, lambda *move: sent_home(game, apply_move(*move)))
            assert len(line) == position.cards_left + builds, position
            improved += 1
    assert improved >= 5


@pytest.mark.slow
def test_par_agrees_with_the_reference():
    for row in reference("par.jsonl"):
        game = GAMES[row["game"]]
        position = position_from_json(game, row["position"])
        found = shortest(game, position, seconds=60)
        assert (len(found.line), found.is_shortest) == (row["par"], True), row["number"]
        follow(game, position, found.line)


def test_a_won_position_has_a_par_of_nothing():
    won = sketch("", up="KS KH KD KC")
    assert shortest(BISLEY, won, seconds=60) == Solution(Verdict.WINNABLE, (), is_shortest=True)


@pytest.mark.parametrize("lacking", ["time", "memory"])
def test_out_of_time_or_memory_the_best_line_found_is_not_called_shortest(monkeypatch, lacking):
    if lacking == "time":
        first_found = solve(BISLEY, BISLEY.deal(1), seconds=60)
        monkeypatch.setattr(solving, "solve", lambda *_: first_found)
        monkeypatch.setattr(solving, "SEARCH_SHARE", 0)
    else:
        monkeypatch.setattr(par, "MOST_STATES_HELD", 0)
    found = shortest(BISLEY, BISLEY.deal(1), seconds=60)
    assert not found.is_shortest
    follow(BISLEY, BISLEY.deal(1), found.line)


def test_other_games_have_no_proof():
    game = GAMES["freecell"]
    found = shortest(game, game.deal(1), seconds=60)
    assert (found.verdict, found.is_shortest) == (Verdict.WINNABLE, False)
    steps = follow(game, game.deal(1), found.line)
    assert extra_moves(game, steps[-2:], [1], seconds=60) == [None]


@pytest.mark.slow
@pytest.mark.parametrize("auto", [True, False])
def test_what_each_step_adds_agrees_with_unpruned_search(auto):
    answers = set()
    for position, before in small_positions()[:4]:
        for move in legal_moves(SMALL, position):
            step = take_step(SMALL, position, [move], auto=auto)
            left = fewest_moves(SMALL, step.after)
            added = None if left is None else len(step.moves) + left - before
            assert extra_moves(SMALL, [position, step.after], [len(step.moves)], 60) == [added]
            answers.add(added)
    assert answers >= {0, 1, None}


def test_the_extra_moves_of_a_win_add_up_to_its_moves_over_par():
    start = BISLEY.deal(6)
    line = solve(BISLEY, start, seconds=60).line
    over_par = len(line) - len(shortest(BISLEY, start, seconds=60).line)
    positions = list(positions_along(BISLEY, start, line))
    assert sum(extra_moves(BISLEY, positions, [1] * len(line), seconds=60)) == over_par > 0
    assert extra_moves(BISLEY, positions, [1] * len(line), seconds=0) == [None] * len(line)
