"""What is wrong with a Spider table: the sum of a fault for each card, by what it lies on."""

from functools import lru_cache
from typing import NamedTuple

from engine.solver.packing import FACE_DOWN, RANK

SPACE = 0
"""Stands for the card that the first of a column lies on."""

_CODES = range(2 * FACE_DOWN)


class Weights(NamedTuple):
    """What each such thing adds to a table's score."""

    face_down: int = 10
    off_suit: int = 8
    """A card on the next rank of another suit."""
    unbuilt: int = 20
    """A card on any other rank."""
    over_lower: int = 4
    """Added if that rank is lower."""
    column: int = 25
    """A column that does not begin with a king."""
    king_column: int = 10
    run: int = 20
    """A run still to be finished."""
    move: int = 7


class Faults:
    def __init__(self, weights: Weights, king: int) -> None:
        self.weights, self.king = weights, king
        self.of_card = [[self._fault(card, under) for under in _CODES] for card in _CODES]
        """By the card, and then by the one that it lies on."""

    def _fault(self, card: int, under: int) -> int:
        weights = self.weights
        if under == SPACE:
            return weights.king_column if card & RANK == self.king else weights.column
        hidden = weights.face_down if under & FACE_DOWN else 0
        if under & RANK != (card & RANK) + 1:
            return hidden + weights.unbuilt + weights.over_lower * (under & RANK < card & RANK)
        return hidden + weights.off_suit * (under % FACE_DOWN != card % FACE_DOWN + 1)


faults_for = lru_cache(maxsize=16)(Faults)
