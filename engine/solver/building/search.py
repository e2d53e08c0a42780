"""The search: best first, with a queue for each stage of the game, the queues visited in turn."""

import math
from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, cycle
from operator import itemgetter
from typing import NamedTuple

from engine.families.building import BuildingGame
from engine.solver.budget import MOST_STATES_HELD, Budget, collector_paused
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.plays import plays_for
from engine.solver.building.pruning import pruner_for
from engine.solver.building.scoring import Scorer, scorer_for
from engine.solver.building.states import Packed, Play, is_won
from engine.solver.building.tuning import tuning_for
from engine.solver.method import Verdict

_THRIFTY_POSITIONS = 1_000
_SORTIES_PER_ROUND = 3
_MISSES_PER_STAGE = 2


class SearchResult(NamedTuple):
    verdict: Verdict
    plays: tuple[Play, ...] = ()
    is_roundabout: bool = False
    """Whether they were found by a search that cannot count moves."""


Trail = tuple[Play, "Trail"] | None
_Entry = tuple[float, int, int, Packed, Trail]
"""Score, a tie-break that favours the newest, taps so far, the state, and the way to it."""


def find_win(game: BuildingGame, start: Packed, budget: Budget) -> SearchResult:
    if is_won(start):
        return SearchResult(Verdict.WINNABLE)
    with collector_paused():
        return _search_with_sorties(game, start, budget)


def _search_with_sorties(game: BuildingGame, start: Packed, budget: Budget) -> SearchResult:
    """One long search, which can prove a loss, takes turns with short ones of varied weights.

    A search that has gone wrong early seldom recovers, and a fresh one often wins at once.
    """
    tuning = tuning_for(game)
    if tuning.staged_by_room and (
        win := sortie(game, start, scorer_for(game, thrifty=True), budget, _THRIFTY_POSITIONS)
    ):
        return SearchResult(Verdict.WINNABLE, win)
    main = _BestFirst(game, start, scorer_for(game), thorough=tuning.staged_by_room)
    seeds = count(1)
    while not budget.is_spent and (tuning.weights.whim or not main.is_full):
        found = main.advance(budget, tuning.turn_length)
        if found.verdict is Verdict.LOST and not main.is_complete:
            main = _BestFirst(game, start, scorer_for(game), thorough=True)
        elif found.verdict is not Verdict.UNKNOWN:
            return found
        # Once the likely plays are all tried, sorties among them can find nothing new.
        elif tuning.weights.whim and (main.is_full or not main.thorough):
            for _ in range(_SORTIES_PER_ROUND):
                scorer = Scorer(game, tuning.weights, next(seeds))
                if win := sortie(game, start, scorer, budget, tuning.turn_length):
                    return SearchResult(Verdict.WINNABLE, win)
    return SearchResult(Verdict.UNKNOWN)


def sortie(
    game: BuildingGame, start: Packed, scorer: Scorer, budget: Budget, positions: int
) -> tuple[Play, ...]:
    """A win among the likely plays, if about so many positions find one."""
    return _BestFirst(game, start, scorer, thorough=False).advance(budget, positions).plays


class _BestFirst:
    def __init__(
        self, game: BuildingGame, start: Packed, scorer: Scorer, *, thorough: bool
    ) -> None:
        self.thorough = thorough
        self.is_complete = thorough or not (game.foundations.take_back or game.has_runs)
        self._packed_game, self._tuning = packed_game_for(game), tuning_for(game)
        self._plays, self._pruner = plays_for(game, thorough=thorough), pruner_for(game)
        self._scorer = scorer
        self._seen = {self._packed_game.key(start)}
        self._queues: defaultdict[int, list[_Entry]] = defaultdict(list)
        self._queues[self._tuning.stage(start)].append((math.inf, 0, 0, start, None))
        self._best_score = math.inf
        orders = [_best_of_all, _in_turn] if self._tuning.staged_by_room else [_in_turn]
        self._entries = cycle([order(self._queues) for order in orders])

    @property
    def is_full(self) -> bool:
        return len(self._seen) > MOST_STATES_HELD

    def advance(self, budget: Budget, positions: int) -> SearchResult:
        """Search on for about so many positions. Lost means only that no play is left to try."""
        if self.is_full:
            return SearchResult(Verdict.UNKNOWN)
        step, key_of, score_of = self._packed_game.step, self._packed_game.key, self._scorer.score
        stage_of, tap_weight = self._tuning.stage, self._scorer.weights.tap
        seen, queues, pruner = self._seen, self._queues, self._pruner
        pause_at = budget.spent + positions
        for score, _, taps, state, trail in next(self._entries):
            # Proofs cost more than they save for as long as each state is the best yet.
            if score < self._best_score:
                self._best_score, plays = score, self._plays(state)
            elif pruner.is_lost(state):
                plays = []
            else:
                plays = pruner.needed(state, self._plays(state))
            budget.spent += len(plays) + 1
            for play in plays:
                child = step(state, play)
                key = key_of(child)
                if key in seen:
                    continue
                if is_won(child):
                    return SearchResult(Verdict.WINNABLE, retrace((play, trail)))
                seen.add(key)
                child_taps = taps + play[4]
                child_score = score_of(child) + tap_weight * child_taps
                entry = child_score, -len(seen), child_taps, child, (play, trail)
                heappush(queues[stage_of(child)], entry)
            if (budget.spent >= pause_at or budget.is_spent) and any(queues.values()):
                return SearchResult(Verdict.UNKNOWN)
        return SearchResult(Verdict.LOST)


def _best_of_all(queues: dict[int, list[_Entry]]) -> Iterator[_Entry]:
    while queue := min(filter(None, queues.values()), key=itemgetter(0), default=None):
        yield heappop(queue)


def _in_turn(queues: dict[int, list[_Entry]]) -> Iterator[_Entry]:
    """The best of each stage, from the earliest stage to the latest, round and round.

    A stage keeps its turn until a few of its states have led to nothing better.
    """
    while queues:
        stage = max(queues)
        while stage >= 0:
            queue = queues[stage]
            misses = 0
            while queue and misses < _MISSES_PER_STAGE:
                entry = heappop(queue)
                yield entry
                if queue and queue[0][0] >= entry[0]:
                    misses += 1
            if not queue:
                del queues[stage]
            if (stage := stage - 1) not in queues:
                stage = max([later for later in queues if later < stage], default=-1)


def retrace(trail: Trail) -> tuple[Play, ...]:
    plays = []
    while trail:
        play, trail = trail
        plays.append(play)
    return tuple(reversed(plays))
