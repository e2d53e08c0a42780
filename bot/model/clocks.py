"""Clocks that a host's wall clock, which may be set back at any time, cannot spoil."""

import time
from collections.abc import Callable

from bot.model.times import MINUTE, SECOND, Clock

SLACK = 2 * SECOND
"""How far apart the clocks of two processes may be."""

_SMALL_STEP = 5 * MINUTE
_CATCHING_UP = 0.98


class SteadyClock:
    """The wall clock, except that it makes up for a small step back by running 2% slow."""

    def __init__(
        self, wall: Callable[[], float] = time.time, steady: Callable[[], float] = time.monotonic
    ) -> None:
        self._wall, self._steady = wall, steady
        self._now, self._read_at = wall() * SECOND, steady()

    def __call__(self) -> int:
        wall, read_at = self._wall() * SECOND, self._steady()
        slowed = self._now + (read_at - self._read_at) * SECOND * _CATCHING_UP
        self._now = slowed if 0 < slowed - wall <= _SMALL_STEP else wall
        self._read_at = read_at
        return int(self._now)


class Stopwatch:
    """The time that has passed on a clock, leaving out its steps back. For limits and caches."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._passed = clock, 0
        self._last: int | None = None

    def __call__(self) -> int:
        now = self._clock()
        self._passed += 0 if self._last is None else max(now - self._last, 0)
        self._last = now
        return self._passed


system_clock: Clock = SteadyClock()
