"""How Spider's rail is laid out, and how its longest columns are folded."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil

from engine import Position
from engine.cards import Pile
from engine.families.spider import SpiderGame
from render.board.arrangement import Plan, Thin, fits
from render.board.rail import Group, Part

_USUAL_OVERLAP = 14


@lru_cache(maxsize=8)
def plan_of(game: SpiderGame) -> Plan:
    rows, runs = rows_left(game.deal(1)), game.pack.size // game.pack.king
    rail = Group(Part.STOCK, 1, fanned=rows - 1), Group(Part.UP, runs)
    return Plan(game.layout.width, len(game.layout.rows), _USUAL_OVERLAP, rail)


def rows_left(position: Position) -> int:
    return ceil(len(position.stock) / len(position.columns))


def pieces(pile: Pile) -> Iterator[Pile]:
    """The column in pieces: each stretch of face-down cards, and each run in one suit."""
    start = 0
    for end, (upper, lower) in enumerate(pairwise(pile), 1):
        follows = upper.suit is lower.suit and upper.rank == lower.rank + 1
        if upper.face_down != lower.face_down or not (upper.face_down or follows):
            yield pile[start:end]
            start = end
    if pile:
        yield pile[start:]


def folded(plan: Plan, pile: Pile, thin: Thin) -> Thin:
    """In a column too long for any picture, runs show only their ends, the deepest first."""
    if fits(plan, thin):
        return thin
    folded, start = list(thin), 0
    for run in pieces(pile):
        if not fits(plan, tuple(folded)):
            folded[start + 1 : start + len(run) - 1] = [True] * (len(run) - 2)
        start += len(run)
    return tuple(folded)
