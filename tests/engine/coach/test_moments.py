"""The moments that Review shows."""

import random
from itertools import chain

import pytest

from benchmarks.luck import play
from engine import GAMES, read_moves
from engine.apply import apply_line
from engine.coach import starter_deals
from engine.coach.choices import Played
from engine.coach.habits import Habit
from engine.coach.moments import MomentKind, look_over
from engine.moves import Turn
from engine.solver import Verdict, shortest, solve
from engine.solver.budget import Budget
from engine.taps.finding import find_tap, take_tap
from engine.taps.following import taps_along
from tests.deals import BISLEY
from tests.slow import every_game_mostly_slow, slow_but_for


def moments_of(played, line=None, seconds=9):
    known = [(played.positions[0], line)] if line else []
    return look_over(played, known, Budget.of_seconds(seconds), auto=True).moments


def steps_of(game, position, line, unseen):
    return [step.moves for _tap, step in taps_along(game, position, line, unseen, auto=True)]


@pytest.mark.parametrize("game_id", slow_but_for(GAMES, "bisley"))
def test_every_line_wins_and_every_rival_is_a_tap(game_id):
    game = GAMES[game_id]
    deal = starter_deals(game)[0]
    start = game.deal(deal.number)
    steps = play(game, start, 0.3, random.Random(1)).steps[:30]
    played = Played(game, start, steps)
    moments = moments_of(played, deal.line)
    assert moments[0].line
    for moment in moments:
        position = played.position_at(moment.step, moment.part)
        moves = list(chain(*(tap.moves for tap in moment.line)))
        assert not moves or apply_line(game, position, moves).is_won
        assert not moment.rival or find_tap(
            game, position, played.unseen[moment.step], moment.rival
        )


@pytest.mark.parametrize("auto", [True, False])
@every_game_mostly_slow
def test_the_tap_behind_a_step_makes_that_step_again(game, auto):
    deal = starter_deals(game)[0]
    start = game.deal(deal.number)
    steps = [step for _, step in taps_along(game, start, deal.line, len(start.stock), auto=auto)]
    played = Played(game, start, [step.moves for step in steps])
    for index, step in enumerate(steps):
        position, unseen, tap = played.choice(index)[:3]
        assert step in [take_tap(game, position, unseen, tap, auto=on) for on in (True, False)]


@pytest.mark.slow
def test_the_card_of_a_chain_that_cost_moves_is_blamed_and_not_its_first():
    game = GAMES["tripeaks"]
    start = game.deal(133797497)
    opening = tuple(read_moves(game, start, "3c 4s 3d"))
    then = apply_line(game, start, opening)
    rest = steps_of(game, then, shortest(game, then, 60).line, len(then.stock))
    detour = moments_of(Played(game, start, [opening, *rest]), seconds=200)[0]
    assert (detour.kind, detour.step) == (MomentKind.DETOUR, 0)
    assert detour.part > 0
    before, after = (apply_line(game, start, opening[: detour.part + n]) for n in (0, 1))
    fewest = [len(shortest(game, each, 60).line) for each in (before, after)]
    assert detour.extra_moves == fewest[1] + 1 - fewest[0] > 0
    assert detour.blame is None, "the cards that made it longer were hidden"


def test_going_round_the_stock_for_nothing_is_a_detour():
    game = GAMES["klondike-3"]
    deal = starter_deals(game)[0]
    start, lap = game.deal(deal.number), [(Turn.DRAW,)] * 8 + [(Turn.REDEAL,)]
    played = Played(game, start, [*lap, *lap, *steps_of(game, start, deal.line, 0)])
    detour = moments_of(played, deal.line)[0]
    assert (detour.kind, detour.habit) == (MomentKind.DETOUR, Habit.DETOUR)
    assert detour.extra_moves == len(lap), "the first lap showed the cards"


@pytest.mark.slow
def test_a_good_find_passed_over_a_move_that_loses():
    found = 0
    for deal in [deal for deal in starter_deals(BISLEY) if deal.difficulty == "hard"][:4]:
        start = BISLEY.deal(deal.number)
        played = Played(BISLEY, start, steps_of(BISLEY, start, deal.line, 0))
        moments = moments_of(played, deal.line)
        traps = [moment.rival for moment in moments if moment.kind is MomentKind.FIND]
        assert len(set(traps)) == len(traps)
        for moment in moments:
            assert moment.kind is not MomentKind.DETOUR
            if moment.kind is MomentKind.FIND:
                position, found = played.positions[moment.step], found + 1
                other = take_tap(
                    BISLEY, position, 0, find_tap(BISLEY, position, 0, moment.rival), auto=True
                )
                assert solve(BISLEY, other.after, 60).verdict is Verdict.LOST
    assert found
