"""The search for a short win: the best few states after each count of spare moves.

Every card takes one move to go home. All other moves are spare, and only their number varies.
"""

from collections import defaultdict
from collections.abc import Iterable
from heapq import heappop, heappush

from engine.families.building import BuildingGame
from engine.solver.budget import Budget
from engine.solver.building.packed_game import PackedGame, packed_game_for
from engine.solver.building.plays import plays_for
from engine.solver.building.pruning import pruner_for
from engine.solver.building.scoring import Scorer
from engine.solver.building.search import Trail, retrace
from engine.solver.building.states import DOWN, UP, Packed, Play, is_won, turns_card_up
from engine.solver.building.writing_out import is_decided


def beam_search(
    game: BuildingGame, start: Packed, scorer: Scorer, budget: Budget, *, width: int, most: int
) -> tuple[Play, ...] | None:
    """A win with no more than `most` spare moves, if so narrow a beam finds one."""
    packed_game, pruner = packed_game_for(game), pruner_for(game)
    step, key_of, score_of = packed_game.step, packed_game.key, scorer.score
    plays_from = plays_for(game, thorough=False)
    fewest = {key_of(start): 0}
    layers: defaultdict[int, list[tuple[int, int, Packed, Trail]]] = defaultdict(list)
    layers[0].append((0, 0, start, None))
    for spare in range(most + 1):
        layer, room = layers[spare], width
        while layer and room and not budget.is_spent:
            _, _, state, trail = heappop(layer)
            if is_won(state):
                return retrace(trail)
            plays = [] if pruner.is_lost(state) else plays_from(state)
            if packed_game.stock_cycles and packed_game.draw == 1:
                plays = _as_a_player_would(packed_game, state, plays)
            room -= bool(plays)
            for play in plays:
                budget.spent += 1
                child, cost = step(state, play), spare + _spare_in(play)
                if cost < fewest.get(key := key_of(child), most + 1):
                    fewest[key] = cost
                    heappush(layers[cost], (score_of(child), -budget.spent, child, (play, trail)))
        del layers[spare]
    return None


def _as_a_player_would(packed_game: PackedGame, state: Packed, plays: list[Play]) -> list[Play]:
    """Drawing singly, a game finishes itself once no card is face down, by the nearest card first.

    To put that off can save a few draws, but hints must not teach drawing past a card to turn up.
    """
    if is_decided(packed_game, state):
        return [min((play for play in plays if play[2] == UP), key=_spare_in)]
    if any(turns_card_up(state, play) for play in plays):
        return [play for play in plays if play[4] == 1]
    return plays


def spare_moves(plays: Iterable[Play]) -> int:
    return sum(map(_spare_in, plays))


def _spare_in(play: Play) -> int:
    """A card that is taken back must also go home again."""
    _, source, target, _, taps = play
    return taps - (target in (UP, DOWN)) + (source in (UP, DOWN))
