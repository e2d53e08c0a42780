"""How hard a deal is. Budgets here count positions, so a rating is the same on every machine."""

import random
from bisect import bisect_right
from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from engine.game import Game
from engine.position import Position
from engine.solver.budget import Budget, collector_paused
from engine.solver.dispatch import method_for
from engine.solver.lines import Line
from engine.solver.method import Grading, Verdict
from engine.taps.steps import steps_along

RATING_VERSION = 2
"""Goes up whenever the ratings of an earlier release should be made again."""

FEWEST_TAPS = 8
_GAMES_PER_PLAYER = 4


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_LEVELS = tuple(Difficulty)


class RatedDeal(NamedTuple):
    number: int
    difficulty: Difficulty
    line: Line
    par: int
    """The moves in `line`: the fewest that win if `par_is_proven`, or else the fewest known."""
    par_is_proven: bool


@collector_paused()
def rate_deal(
    game: Game, number: int, wanted: Collection[Difficulty] = _LEVELS
) -> RatedDeal | None:
    """None if the deal is not proven winnable, is won in a few taps, or lacks a proof of its par.

    Also None, and much sooner, if it is not of a difficulty `wanted` or seems unlikely to be. Any
    rating given is the same whatever was wanted.
    """
    method, position = method_for(game), game.deal(number)
    grading, search_for_par = method.grading, method.search_for_par
    difficulty = None
    if grading.players:
        difficulty = _difficulty_for_players(grading, position, wanted)
        if difficulty not in wanted:
            return None
    budget = Budget(positions=grading.search_positions)
    found = method.search(position, budget)
    difficulty = difficulty or _LEVELS[bisect_right(grading.levels, budget.spent)]
    if found.verdict is not Verdict.WINNABLE or difficulty not in wanted:
        return None
    if search_for_par:
        found = search_for_par(position, Budget(positions=grading.par_positions))
        if found.verdict is not Verdict.WINNABLE:
            return None
    line = found.line(Budget())
    if len(steps_along(game, position, line)) < FEWEST_TAPS:
        return None
    return RatedDeal(number, difficulty, line, len(line), search_for_par is not None)


def _difficulty_for_players(
    grading: Grading, start: Position, wanted: Collection[Difficulty]
) -> Difficulty | None:
    """By the games that they lose. They stop as soon as more losses could not matter."""
    players, chance = list(grading.players), random.Random(0)
    hardest_wanted = max(map(_LEVELS.index, wanted), default=0)
    losses = dict.fromkeys(players, 0)
    level = 0
    for played, player in enumerate(players * _GAMES_PER_PLAYER):
        if player.wins(start, chance):
            continue
        # Easy deals are rare, and few of them begin with a loss.
        if hardest_wanted == played == 0:
            return None
        losses[player] += 1
        level = bisect_right(grading.levels, sum(losses.values()))
        # A deal that always beats one player is not easy, however well the others do.
        level = max(level, _GAMES_PER_PLAYER in losses.values())
        if level > hardest_wanted or _LEVELS[level] is Difficulty.HARD:
            break
    return _LEVELS[level]
