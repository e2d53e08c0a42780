"""Par: the fewest moves that win.

In Bisley in suit, sending a card home never lengthens the game. So par is a move for each card
left, plus the fewest builds: moves from one column to another.
"""

import math
from heapq import heappop, heappush

from engine.families.building import BuildingGame
from engine.solver.budget import MOST_STATES_HELD, Budget
from engine.solver.building.lone_suits import builds_for_suit, lone_suits
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.plays import plays_for
from engine.solver.building.pruning import pruner_for
from engine.solver.building.search import SearchResult, Trail, retrace
from engine.solver.building.states import Packed, is_won
from engine.solver.memo import Memo
from engine.solver.method import Verdict

_builds_for_suit = Memo(builds_for_suit).__getitem__


def search_for_par(game: BuildingGame, start: Packed, budget: Budget) -> SearchResult:
    """A*, where `suits_stand_alone`. No win has fewer builds than the one that it finds."""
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
