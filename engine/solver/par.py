"""Par: the fewest moves that win.

In Bisley in suit, sending a card home never lengthens the game. So par is a move for each card
left, plus the fewest builds: moves from one column to another.
"""

import math
from collections.abc import Sequence
from heapq import heappop, heappush

from engine.game import Game
from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.lines import write_out
from engine.solver.lone_suits import builds_for_suit, lone_suits
from engine.solver.memo import Memo
from engine.solver.packed_game import packed_game_for
from engine.solver.packing import Packed, is_won, pack
from engine.solver.plays import plays_for
from engine.solver.pruning import pruner_for, suits_stand_alone
from engine.solver.search import (
    MOST_STATES_HELD,
    SearchResult,
    Trail,
    Verdict,
    collector_paused,
    retrace,
)
from engine.solver.solving import SEARCH_SHARE, Solution, solve

_builds_for_suit = Memo(builds_for_suit).__getitem__


def has_proven_par(game: Game) -> bool:
    """Whether `shortest` can prove its lines in this game."""
    return suits_stand_alone(game)


@collector_paused()
def shortest(game: Game, position: Position, seconds: float) -> Solution:
    """The line of fewest moves if that can be proven within `seconds`, or else `solve`'s."""
    budget = Budget.of_seconds(seconds)
    found = solve(game, position, seconds)
    if found.verdict is not Verdict.WINNABLE or not has_proven_par(game):
        return found
    start = pack(game, position)
    verdict, plays = search_for_par(game, start, budget.share(SEARCH_SHARE))
    if verdict is not Verdict.WINNABLE:
        return found
    return Solution(verdict, write_out(game, start, plays), is_shortest=True)


@collector_paused()
def extra_moves(
    game: Game, positions: Sequence[Position], move_counts: Sequence[int], seconds: float
) -> list[int | None]:
    """How many moves each step of a played game added to the fewest that could win.

    `positions` are the deal and the result of each step, and `move_counts` the moves in each step.
    None stands for a step that led to a lost position, or of which nothing is proven.
    """
    pars: list[int | None] = [None] * len(positions)
    if has_proven_par(game):
        budget = Budget.of_seconds(seconds * SEARCH_SHARE)
        # Later positions take less time, so most is known if it runs out.
        pars = [_par(game, position, budget) for position in reversed(positions)][::-1]
    return [
        None if before is None or after is None else moves + after - before
        for before, moves, after in zip(pars[:-1], move_counts, pars[1:], strict=True)
    ]


def _par(game: Game, position: Position, budget: Budget) -> int | None:
    verdict, plays = search_for_par(game, pack(game, position), budget)
    if verdict is not Verdict.WINNABLE:
        return None
    return position.cards_left + sum(play[2] >= 0 for play in plays)


def search_for_par(game: Game, start: Packed, budget: Budget) -> SearchResult:
    """A*, in a game that `has_proven_par`. No win has fewer builds than the one that it finds."""
    packed_game, pruner = packed_game_for(game), pruner_for(game)
    plays_from = plays_for(game, thorough=True)
    fewest = {start: 0}
    # Of states that promise the same, the one with the fewest builds to come goes first.
    queue: list[tuple[float, float, Packed, Trail]] = [(0, 0, start, None)]
    while queue:
        _, _, state, trail = heappop(queue)
        if is_won(state):
            return SearchResult(Verdict.WINNABLE, retrace(trail))
        if budget.is_spent or len(fewest) > MOST_STATES_HELD:
            return SearchResult(Verdict.UNKNOWN)
        plays = [] if pruner.is_jammed(state) else pruner.needed(state, plays_from(state))
        budget.spent += len(plays) + 1
        for play in plays:
            child, builds = packed_game.step(state, play), fewest[state] + (play[2] >= 0)
            if builds < fewest.get(child, math.inf):
                fewest[child] = builds
                to_come = sum(map(_builds_for_suit, lone_suits(child)))
                if to_come < math.inf:
                    heappush(queue, (builds + to_come, to_come, child, (play, trail)))
    return SearchResult(Verdict.LOST)
