"""How hard a deal is. Budgets here count positions, so a rating is the same on every machine."""

import random
from bisect import bisect_right
from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from engine.game import Game
from engine.solver.budget import Budget
from engine.solver.lines import Line, write_out
from engine.solver.packing import Packed, pack
from engine.solver.par import has_proven_par, search_for_par
from engine.solver.players import players_for
from engine.solver.search import Verdict, collector_paused, search
from engine.solver.solving import finished_line
from engine.solver.strategies import strategy_for
from engine.steps import steps_along

RATING_VERSION = 2
"""Goes up whenever the ratings of an earlier release should be made again."""

FEWEST_TAPS = 8
_GAMES_PER_PLAYER = 4
_SEARCH_POSITIONS = 100_000
# The Bisleys are nearly always decided quickly, so another deal costs less than a long search.
_SHORT_SEARCH_POSITIONS = 16_000
_PAR_POSITIONS = 50_000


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
    strategy, position = strategy_for(game), game.deal(number)
    start = pack(game, position)
    difficulty = None
    if strategy.rated_by_players:
        difficulty = _difficulty_for_players(game, start, wanted)
        if difficulty not in wanted:
            return None
    budget = Budget(
        positions=_SHORT_SEARCH_POSITIONS if game.foundations_meet else _SEARCH_POSITIONS
    )
    verdict, plays = search(game, start, budget)
    difficulty = difficulty or _LEVELS[bisect_right(strategy.levels, budget.spent)]
    if verdict is not Verdict.WINNABLE or difficulty not in wanted:
        return None
    if has_proven_par(game):
        verdict, plays = search_for_par(game, start, Budget(positions=_PAR_POSITIONS))
        line = write_out(game, start, plays)
    else:
        line = finished_line(game, start, plays, Budget())
    if verdict is not Verdict.WINNABLE or len(steps_along(game, position, line)) < FEWEST_TAPS:
        return None
    return RatedDeal(number, difficulty, line, len(line), has_proven_par(game))


def _difficulty_for_players(
    game: Game, start: Packed, wanted: Collection[Difficulty]
) -> Difficulty | None:
    """By the games that they lose. They stop as soon as more losses could not matter."""
    players, chance = players_for(game), random.Random(0)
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
        level = bisect_right(strategy_for(game).levels, sum(losses.values()))
        # A deal that always beats one style is not easy, however well the others do.
        level = max(level, _GAMES_PER_PLAYER in losses.values())
        if level > hardest_wanted or _LEVELS[level] is Difficulty.HARD:
            break
    return _LEVELS[level]
