"""How often a puzzle falls to those who do not think it through. The odds are exact."""

import math
from collections.abc import Callable
from functools import cache

from engine.puzzles.graph import Columns, Graph

_Liking = Callable[[list[int]], list[float]]
"""From the cards that each move sends home, to how likely each is to be picked."""


def luck(graph: Graph) -> float:
    """Picking any move."""
    return _chance(graph, lambda homes: [1.0] * len(homes))


def greed(graph: Graph) -> float:
    """Picking the move that looks best: the one that sends most cards home."""
    return _chance(graph, lambda homes: [float(home == max(homes)) for home in homes])


def estimate(graph: Graph) -> int:
    """A rating, from its length and how it misleads someone who leans towards greed."""
    instinct = _chance(graph, lambda homes: [2.0 ** min(home, 4) for home in homes])
    return 10 * round(40 + 10 * graph.to_win[graph.start] - 11 * math.log(instinct))


def _chance(graph: Graph, liking: _Liking) -> float:
    """Of making only right moves."""

    @cache
    def from_(here: Columns) -> float:
        if here == graph.won:
            return 1.0
        options = list(graph.moves[here].values())
        weights = liking([sum(map(len, here)) - sum(map(len, there)) for there in options])
        pairs = zip(weights, options, strict=True)
        return math.fsum(w * from_(to) for w, to in pairs if graph.is_right(here, to)) / sum(
            weights
        )

    return from_(graph.start)
