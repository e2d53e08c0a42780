"""Spacing work out in time."""

import asyncio
import time


class Pace:
    def __init__(self, gap_seconds: float) -> None:
        self._gap, self._next = gap_seconds, 0.0

    async def wait(self) -> None:
        """Callers go on in the order that they came, each a gap after the last."""
        now = time.monotonic()
        turn = max(now, self._next)
        self._next = turn + self._gap
        if turn > now:
            await asyncio.sleep(turn - now)
