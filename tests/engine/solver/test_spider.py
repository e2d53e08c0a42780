from dataclasses import replace

import pytest

from engine import legal_moves, parse_move
from engine.apply import apply_line
from engine.cards import Pack
from engine.families.spider import SpiderGame
from engine.games.spider import SPIDER_1, SPIDER_2
from engine.solver import Verdict, solve
from engine.solver.budget import Budget
from engine.solver.spider import walks
from engine.solver.spider.scoring import Weights, faults_for
from engine.solver.spider.search import SpiderSearch
from engine.solver.spider.shortening import shortened
from engine.solver.spider.states import as_move, end_of, pack
from engine.solver.spider.walks import FullWalk, Node
from tests.engine.examples import guess
from tests.engine.small_games import EVERY_GAME, judged_positions, small_game
from tests.engine.tables import sketch, wander

SPIDERS = [name for name, game in EVERY_GAME.items() if isinstance(game, SpiderGame)]
TO_FOUR = replace(SPIDER_1, pack=Pack(king=4, suits="CCC"))


@pytest.mark.parametrize("name", SPIDERS)
def test_the_full_search_makes_exactly_the_engines_moves(name):
    real = EVERY_GAME[name]
    cases = [(real, wander(real, seed, moves=3 * seed)) for seed in range(20)]
    cases += [(small_game(name), position) for position, _ in judged_positions(name)]
    for game, position in cases:
        columns, rows = pack(position)
        walk = FullWalk(rows, faults_for(Weights(), game.pack.king))
        node = Node(0, columns, len(rows), None)
        plays = list(walk.plays(node, list(map(end_of, columns))))
        assert {as_move(play) for play in plays} == set(legal_moves(game, position))
        for play in plays:
            expected, _ = pack(game.after(position, as_move(play)))
            assert walk.after(node, play, 0).columns == expected


def test_a_finished_run_stays_out_if_the_win_needs_its_cards():
    position = sketch("2C 3C 3C", "", "4C AC", "2C 4C AC 4C 3C 2C AC")
    sent_home = TO_FOUR.after(position, parse_move("c4:4 up"))
    assert solve(TO_FOUR, sent_home, 60).verdict is Verdict.LOST
    assert apply_line(TO_FOUR, position, solve(TO_FOUR, position, 60).line).is_won


def test_a_search_that_ran_out_of_memory_proves_nothing(monkeypatch):
    monkeypatch.setattr(walks, "MOST_STATES_HELD", 0)
    assert solve(SPIDER_2, SPIDER_2.deal(1), seconds=60).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize(
    ("plays", "expected"),
    [
        ([(0, 1, 1), (1, 0, 1), (3, 4, 1)], [(3, 4, 1)]),
        ([(0, 1, 1), (3, 4, 1), (1, 2, 1)], [(0, 2, 1), (3, 4, 1)]),
        ([(0, 1, 1), (0, 4, 1), (1, 4, 1)], [(0, 1, 1), (0, 4, 1), (1, 4, 1)]),
    ],
)
def test_cards_move_twice_only_if_they_must(plays, expected):
    columns, rows = pack(sketch("8H 7C", "8C", "8C", "8H", "9C"))
    assert shortened(columns, rows, plays) == expected


def test_shortening_saves_moves():
    search = SpiderSearch(SPIDER_1, SPIDER_1.deal(1))
    assert search.find_any(Budget(positions=10_000)) is Verdict.WINNABLE
    first = len(search.win)
    search.shorten(Budget(positions=6_000))
    assert len(search.win) < first


@pytest.mark.parametrize(
    ("columns", "move"),
    [
        (("#2C 7H", "#2C 8C", "#2C 8H"), "c1 c3"),
        (("#2C 8H 7H", "#2C 8C", "#2C KH"), "draw"),
        (("5C 4C", "", "KH"), "c1 c2"),
    ],
)
def test_a_guess_builds_in_suit_or_else_gets_the_next_row_dealt(columns, move):
    assert guess(SPIDER_2, sketch(*columns, stock="AC AC AH")) == parse_move(move)
