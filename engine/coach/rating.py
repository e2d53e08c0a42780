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
from engine.solver.method import BestKnown, Finding, Grading, Method, Verdict
from engine.taps.steps import steps_along

RATING_VERSION = 3
"""Goes up whenever the ratings of an earlier release should be made again."""

FEWEST_TAPS = 8
_GAMES_PER_PLAYER = 4
_CARELESS_GAMES = 16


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
    if not (graded := _graded(method, position, wanted)):
        return None
    difficulty, found = graded
    budget = Budget(positions=method.grading.par_positions)
    if method.search_for_par:
        proof = method.search_for_par(position, budget)
        if proof.verdict is not Verdict.WINNABLE:
            return None
        best = BestKnown(proof.line(Budget()), is_proven=True)
    else:
        best = found.best_known(budget)
    if len(steps_along(game, position, best.line)) < FEWEST_TAPS:
        return None
    return RatedDeal(number, difficulty, best.line, len(best.line), best.is_proven)


def _graded(
    method: Method, position: Position, wanted: Collection[Difficulty]
) -> tuple[Difficulty, Finding] | None:
    """The difficulty of a deal that is wanted and can be won, before any work on its par."""
    grading, difficulty = method.grading, None
    if grading.players:
        difficulty = _difficulty_for_players(grading, position, wanted)
        if difficulty not in wanted:
            return None
    budget = Budget(positions=grading.search_positions)
    found = method.search(position, budget)
    difficulty = difficulty or _LEVELS[bisect_right(grading.levels, budget.spent)]
    is_wanted = found.verdict is Verdict.WINNABLE and difficulty in wanted
    return (difficulty, found) if is_wanted else None


def _difficulty_for_players(
    grading: Grading, start: Position, wanted: Collection[Difficulty]
) -> Difficulty | None:
    """By the games that they lose. They stop as soon as more losses could not matter."""
    hardest_wanted = max(map(_LEVELS.index, wanted), default=0)
    if hardest_wanted == 0 and not _is_forgiving(grading, start, in_a_hurry=True):
        return None
    players, chance = list(grading.players), random.Random(0)
    losses = dict.fromkeys(players, 0)
    level = 0
    for played, player in enumerate(players * _GAMES_PER_PLAYER):
        if player.win(start, chance):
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
    if level == 0 and hardest_wanted > 0 and not _is_forgiving(grading, start):
        return Difficulty.MEDIUM
    return _LEVELS[level]


def _is_forgiving(grading: Grading, start: Position, *, in_a_hurry: bool = False) -> bool:
    """Whether the careless player wins often enough."""
    if not grading.careless:
        return True
    player, losses_left, has_kind_cards = grading.careless
    if not has_kind_cards(start):
        return False
    chance = random.Random(1)
    for played in range(_CARELESS_GAMES):
        win = player.win(start, chance)
        losses_left -= not win
        # Most deals that it wins are too short to be rated, and one quick win shows that.
        is_unlikely = len(win) < FEWEST_TAPS if win else not played
        if losses_left < 0 or (in_a_hurry and is_unlikely):
            return False
    return True
