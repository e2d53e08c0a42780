"""How hard a deal is. Budgets here count positions, so a rating is the same on every machine."""

import random
from bisect import bisect_right
from enum import StrEnum
from typing import NamedTuple

from engine.game import Game
from engine.solver.budget import Budget
from engine.solver.lines import Line
from engine.solver.packed_game import packed_game_for
from engine.solver.packing import Packed, is_won, pack
from engine.solver.plays import plays_for
from engine.solver.scoring import scorer_for
from engine.solver.search import Verdict, search
from engine.solver.solving import finished_line
from engine.solver.strategies import strategy_for
from engine.steps import steps_along

FEWEST_TAPS = 6
_SEARCH_POSITIONS = 100_000
# Games that a newcomer can rate are nearly always decided quickly, so another deal costs less.
_SHORT_SEARCH_POSITIONS = 16_000
_NEWCOMER_GAMES = 25
_NEWCOMER_TAPS = 120
_NEWCOMER_MISJUDGES_BY = 600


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
    strategy, position = strategy_for(game), game.deal(number)
    start = pack(game, position)
    limit = _SHORT_SEARCH_POSITIONS if strategy.rated_by_newcomer else _SEARCH_POSITIONS
    budget = Budget(positions=limit)
    verdict, plays = search(game, start, budget)
    if verdict is not Verdict.WINNABLE:
        return None
    line = finished_line(game, start, plays, Budget())
    if len(steps_along(game, position, line)) < FEWEST_TAPS:
        return None
    measure = _newcomer_loss_percentage(game, start) if strategy.rated_by_newcomer else budget.spent
    return RatedDeal(number, list(Difficulty)[bisect_right(strategy.levels, measure)], line)


def _newcomer_loss_percentage(game: Game, start: Packed) -> int:
    chance = random.Random(0)
    losses = sum(not _newcomer_wins(game, start, chance) for _ in range(_NEWCOMER_GAMES))
    return 100 * losses // _NEWCOMER_GAMES


def _newcomer_wins(game: Game, state: Packed, chance: random.Random) -> bool:
    """One game by a player who looks one move ahead, judges it roughly, and never undoes."""
    packed_game, plays, scorer = (
        packed_game_for(game),
        plays_for(game, thorough=False),
        scorer_for(game),
    )
    visited = {state}
    for _ in range(_NEWCOMER_TAPS):
        following = (packed_game.step(state, play) for play in plays(state))
        options = [then for then in following if then not in visited]
        if not options:
            return False
        state = min(
            options, key=lambda then: scorer.score(then) + _NEWCOMER_MISJUDGES_BY * chance.random()
        )
        if is_won(state):
            return True
        visited.add(state)
    return False
