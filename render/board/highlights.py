"""Which cards a picture draws attention to."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine import Move
from engine.moves import Place, Transfer, Turn

Rings = dict[Place, int]
"""How many cards are ringed at each place."""


def longest_runs(moves: Iterable[Move]) -> Rings:
    rings: Rings = {}
    for move in moves:
        if isinstance(move, Transfer):
            rings[move.source] = max(move.length, rings.get(move.source, 0))
    return rings


def arrivals(moves: Iterable[Move], drawn_to: Sequence[Place]) -> Counter[Place]:
    """How many of the cards on top of each pile came there with these moves."""
    arrived = Counter[Place]()
    for move in moves:
        if move is Turn.REDEAL:
            arrived.clear()
        elif move is Turn.DRAW:
            for place in drawn_to:
                arrived[place] = 1
        elif isinstance(move, Transfer):
            if move.source.card is None:
                arrived[move.source] = max(arrived[move.source] - move.length, 0)
            if not move.goes_home:
                arrived[move.target] += move.length
    return arrived
