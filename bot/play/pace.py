"""Spacing work out in time."""

import asyncio
import time

# Timers fire late. Making up for more than this would send a burst after each busy moment.
_TURNS_MADE_UP = 2


class Pace:
    def __init__(self, gap_seconds: float) -> None:
        self._gap, self._next, self._queue = gap_seconds, 0.0, asyncio.Lock()

    async def wait(self) -> None:
        """Callers go on in the order that they came, a gap apart."""
        # Not `time.monotonic`, which in the demo differs between a handler and the schedule.
        async with self._queue:
            if (early := self._next - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            earliest = time.perf_counter() - _TURNS_MADE_UP * self._gap
            self._next = max(self._next, earliest) + self._gap
