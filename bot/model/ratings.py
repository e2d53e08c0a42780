"""Ratings for puzzles and their solvers, on the scale of chess: 400 more is ten-to-one on."""

import math
from typing import NamedTuple

from openskill.models import BradleyTerryFull

_MODEL = BradleyTerryFull(beta=400 / math.log(10) / math.sqrt(2), tau=12)
"""`tau` is the doubt added at each result, which lets a rating follow a player who improves."""
_FLOOR = 100
_PUZZLE_DEVIATION = 150
_HEAD_START = 200
"""Over the puzzles dealt, which makes about seven solved in ten."""


class Rating(NamedTuple):
    value: float = 1000
    deviation: float = 300

    @staticmethod
    def of_new_puzzle(estimate: int) -> "Rating":
        return Rating(estimate, _PUZZLE_DEVIATION)

    @property
    def shown(self) -> int:
        return round(self.value)

    @property
    def suited_by(self) -> float:
        """The rating of the puzzles to deal to this player."""
        return self.value - _HEAD_START


def rate(player: Rating, puzzle: Rating, *, is_solved: bool) -> tuple[Rating, Rating]:
    sides = [[_MODEL.rating(*each)] for each in (player, puzzle)]
    (one,), (other,) = _MODEL.rate(sides, scores=[float(is_solved), float(not is_solved)])
    return Rating(max(one.mu, _FLOOR), one.sigma), Rating(max(other.mu, _FLOOR), other.sigma)
