"""How much work may be done: by the clock for a player, by count where results must repeat."""

import math
import time
from dataclasses import dataclass


@dataclass(slots=True)
class Budget:
    deadline: float = math.inf
    positions: float = math.inf
    spent: int = 0

    @staticmethod
    def of_seconds(seconds: float) -> "Budget":
        return Budget(deadline=time.monotonic() + seconds)

    @property
    def seconds_left(self) -> float:
        return max(self.deadline - time.monotonic(), 0)

    def share(self, fraction: float) -> "Budget":
        """A new budget of part of the time that is left."""
        return Budget.of_seconds(self.seconds_left * fraction)

    def spend(self, positions: int = 1) -> bool:
        """Count the work, and say whether it is within the budget."""
        self.spent += positions
        return self.spent <= self.positions and time.monotonic() < self.deadline
