import random
from collections import Counter
from itertools import islice

import pytest

from engine import GAMES, Card, legal_moves
from engine.apply import apply_line
from engine.puzzles import (
    LESSONS,
    MOVES,
    OPEN_GAMES,
    builds,
    find_puzzles,
    has_supply,
    puzzle_at,
    shipped_puzzles,
)
from engine.puzzles.composing import ending
from engine.puzzles.graph import has_a_shortcut, packed
from engine.solver import Verdict, solve
from tests.deals import BISLEY, winnable
from tests.puzzling import PlainSearch

SUPPLIED = [game for game in GAMES.values() if has_supply(game)]
each_game = pytest.mark.parametrize("game", SUPPLIED, ids=lambda game: game.id)


def table(game, columns):
    return ending(game, [tuple(map(Card.parse, pile.split())) for pile in columns.split(",")])


def assert_proven(puzzle):
    """Every verdict at every turn of one win, against a plain search."""
    plain, made = PlainSearch(puzzle.game), []
    assert plain.settled(puzzle.position) == puzzle.position
    assert plain.fewest(puzzle.position) == puzzle.moves
    for step in puzzle.answer():
        left = puzzle.moves - len(made)
        assert set(builds(puzzle.game, step.before)) == set(plain.moves(step.before))
        for move, then in plain.moves(step.before).items():
            miss = puzzle.judge(made, move)
            assert (miss is None) == plain.wins_in(then, left - 1)
            if miss and miss.extra_moves == 1:
                assert plain.fewest(then) == left
        made.append(step.moves[0])
    line = [move for step in puzzle.answer() for move in step.moves]
    assert apply_line(puzzle.game, puzzle.position, line).is_won


@each_game
def test_a_plain_search_agrees(game):
    for puzzle in shipped_puzzles(game)[:10]:
        assert_proven(puzzle)


def test_a_move_called_lost_is_lost_and_a_slow_one_is_not():
    misses = [
        (puzzle.judge([], move), puzzle.play([move])[0].after)
        for puzzle in shipped_puzzles(BISLEY)[:20]
        for move in builds(BISLEY, puzzle.position)
    ]
    verdicts = {(miss.is_lost, solve(BISLEY, then, 10).verdict) for miss, then in misses if miss}
    assert verdicts == {(True, Verdict.LOST), (False, Verdict.WINNABLE)}


@each_game
def test_the_supply_is_what_its_seed_gives(game):
    assert list(islice(find_puzzles(game, 1), 4)) == shipped_puzzles(game)[:4]
    assert next(find_puzzles(game, 2)) != shipped_puzzles(game)[0]


@each_game
def test_the_supply_is_small_open_and_of_every_length(game):
    supply = shipped_puzzles(game)
    assert set(Counter(puzzle.moves for puzzle in supply)) == set(MOVES)
    assert len({tuple(sorted(puzzle.position.columns)) for puzzle in supply}) == len(supply)
    for puzzle in supply:
        assert puzzle.position.cards_left <= 22
        assert not any(move.goes_home for move in legal_moves(game, puzzle.position))


def test_random_play_seldom_wins():
    plain, chance = PlainSearch(BISLEY), random.Random(1)
    for puzzle in shipped_puzzles(BISLEY)[:20]:
        tries = (plain.random_play_wins(puzzle.position, puzzle.moves, chance) for _ in range(500))
        assert sum(tries) <= 75


def test_the_right_move_has_no_favourite_button():
    first = last = expected = 0
    for puzzle in shipped_puzzles(BISLEY):
        offered, right = builds(BISLEY, puzzle.position), puzzle.right_moves()
        first, last = first + (offered[0] in right), last + (offered[-1] in right)
        expected += len(right) / len(offered)
    assert (first, last) == pytest.approx((expected, expected), rel=0.25)


def test_a_win_that_holding_a_card_back_would_shorten_is_noticed():
    game = GAMES["bakers-dozen"]
    # 10♠ could go home, but while it stays it can carry 9♥.
    start = packed(table(game, "KS QS JS, TS, KH QH JH TH 8H 9H"))
    assert has_a_shortcut(game, start, 1)
    assert not has_a_shortcut(game, start, 0)


def test_only_open_games_of_single_cards_have_puzzles():
    assert set(OPEN_GAMES) == {"bisley", "bisley-12", "pied-piper", "bakers-dozen"}


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_is_a_short_puzzle(lesson):
    assert lesson.puzzle().moves == MOVES[0]
    assert_proven(lesson.puzzle())


def test_a_position_from_play_makes_one_only_if_it_is_short_and_can_be_missed():
    _, steps = winnable("bisley")
    assert_proven(puzzle_at(BISLEY, steps[-4].before))
    assert puzzle_at(BISLEY, steps[-1].before) is None
    assert puzzle_at(BISLEY, LESSONS[0].puzzle().position) is None
    assert puzzle_at(BISLEY, table(BISLEY, "4H 6H 5H")) is None
