"""How much work may be done: by the clock for a player, by count where results must repeat."""

import gc
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

MOST_STATES_HELD = 400_000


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

    @contextmanager
    def part(self, positions: int) -> Iterator["Budget"]:
        """At most so many of this budget's positions."""
        part = Budget(self.deadline, min(positions, self.positions - self.spent))
        yield part
        self.spent += part.spent


@contextmanager
def collector_paused() -> Iterator[None]:
    """The search makes no cycles, and collecting would only scan its states again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
