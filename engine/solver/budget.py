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
    def is_spent(self) -> bool:
        return self.spent >= self.positions or time.monotonic() >= self.deadline

    @property
    def seconds_left(self) -> float:
        return max(self.deadline - time.monotonic(), 0)

    def share(self, fraction: float) -> "Budget":
        """A new budget of part of the time that is left."""
        return Budget.of_seconds(self.seconds_left * fraction)
