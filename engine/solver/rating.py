"""How hard a deal is. Budgets here count positions, so a rating is the same on every machine."""

import random
from bisect import bisect_right
from enum import StrEnum
from typing import NamedTuple

from engine.game import Game
from engine.solver.budget import Budget
from engine.solver.lines import Line
from engine.solver.packing import State, is_won, pack
from engine.solver.plays import plays_for
from engine.solver.search import Verdict, search
from engine.solver.solving import finished_line
from engine.solver.strategies import strategy_for
from engine.solver.table import table_for
from engine.steps import steps_along

_SEARCH_POSITIONS = 150_000
_FEWEST_TAPS = 6
_TRIAL_GAMES = 40
_TRIAL_TAPS = 150


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class RatedDeal(NamedTuple):
    number: int
    difficulty: Difficulty
    line: Line


def rate_deal(game: Game, number: int) -> RatedDeal | None:
    """None if the deal is not proven winnable, or wins itself in a few taps."""
    position = game.deal(number)
    start = pack(game, position)
    budget = Budget(positions=_SEARCH_POSITIONS)
    verdict, plays = search(game, start, budget)
    if verdict is not Verdict.WINNABLE:
        return None
    line = finished_line(game, start, plays, Budget())
    if len(steps_along(game, position, line)) < _FEWEST_TAPS:
        return None
    if game.foundations_meet:
        measure = newcomer_losses(game, start)
    else:
        measure = budget.spent / 1000
    level = bisect_right(strategy_for(game).hard_from, measure)
    return RatedDeal(number, list(Difficulty)[level], line)


def newcomer_losses(game: Game, start: State) -> float:
    """The share of games lost by a player who looks one move ahead and never undoes."""
    chance = random.Random(0)
    return sum(not _newcomer_wins(game, start, chance) for _ in range(_TRIAL_GAMES)) / _TRIAL_GAMES


def _newcomer_wins(game: Game, state: State, chance: random.Random) -> bool:
    table, plays = table_for(game), plays_for(game, thorough=False)
    visited = {state}
    for _ in range(_TRIAL_TAPS):
        options = [
            then for play in plays(state) if (then := table.step(state, play)) not in visited
        ]
        if not options:
            return False
        options = [then for then in options if then[1] != state[1]] or options
        # Only `random()` is guaranteed to repeat across Python versions.
        state = options[int(chance.random() * len(options))]
        if is_won(state):
            return True
        visited.add(state)
    return False
