"""The search: best first, with a queue for each stage of the game, the queues visited in turn."""

import gc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from heapq import heappop, heappush
from typing import NamedTuple

from engine.game import Game
from engine.rules import Runs
from engine.solver.budget import Budget
from engine.solver.packing import Play, State, is_won
from engine.solver.plays import Plays, plays_for
from engine.solver.proofs import proofs_for
from engine.solver.scoring import scorer_for
from engine.solver.strategies import Strategy, strategy_for
from engine.solver.table import table_for

_STATES_HELD = 600_000


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Finding(NamedTuple):
    verdict: Verdict
    plays: tuple[Play, ...] = ()


_Trail = tuple[Play, "_Trail"] | None
_Entry = tuple[float, int, int, State, _Trail]
"""Score, a tie-break that favours the newest, taps so far, the state, and the way to it."""


def search(game: Game, start: State, budget: Budget) -> Finding:
    if is_won(start):
        return Finding(Verdict.WINNABLE)
    strategy = strategy_for(game)
    with _collector_paused():
        found = _best_first(game, strategy, plays_for(game, thorough=False), start, budget)
        left_plays_out = game.foundations.take_back or game.runs is not Runs.NEVER
        if found.verdict is Verdict.LOST and left_plays_out:
            found = _best_first(game, strategy, plays_for(game, thorough=True), start, budget)
    return found


def _best_first(
    game: Game, strategy: Strategy, plays: Plays, start: State, budget: Budget
) -> Finding:
    table = table_for(game)
    step, key_of, stage_of, tap_weight = table.step, table.key, strategy.stage, strategy.tap
    score_of, is_lost = scorer_for(game, strategy).score, proofs_for(game).is_lost
    seen = {key_of(start)}
    queues: defaultdict[int, list[_Entry]] = defaultdict(list)
    queues[stage_of(start)].append((0, 0, 0, start, None))
    for _, _, taps, state, trail in _in_turn(queues):
        if is_lost(state):
            options = []
        else:
            options = plays(state)
        if not budget.spend(len(options) + 1) or len(seen) > _STATES_HELD:
            return Finding(Verdict.UNKNOWN)
        for play in options:
            child = step(state, play)
            key = key_of(child)
            if key in seen:
                continue
            if is_won(child):
                return Finding(Verdict.WINNABLE, _retrace((play, trail)))
            seen.add(key)
            child_taps = taps + play[4]
            score = score_of(child) + tap_weight * child_taps
            heappush(queues[stage_of(child)], (score, -len(seen), child_taps, child, (play, trail)))
    return Finding(Verdict.LOST)


def _in_turn(queues: dict[int, list[_Entry]]) -> Iterator[_Entry]:
    """The best of each stage, from the earliest stage to the latest, round and round."""
    while queues:
        stage = max(queues)
        while stage >= 0:
            queue = queues[stage]
            yield heappop(queue)
            if not queue:
                del queues[stage]
            stage = max([later for later in queues if later < stage], default=-1)


def _retrace(trail: _Trail) -> tuple[Play, ...]:
    plays = []
    while trail:
        play, trail = trail
        plays.append(play)
    return tuple(reversed(plays))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """The search makes no cycles, and collecting would only scan its states again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
