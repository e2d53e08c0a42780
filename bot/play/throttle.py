"""A cap on how fast one player can act."""

from collections import deque

from cachetools import TTLCache

from bot.play.errors import RefusedError
from bot.play.times import SECOND, Clock

ACTIONS = 30
WINDOW = 5 * SECOND


class Throttle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._recent: TTLCache[int, deque[int]] = TTLCache(100_000, ttl=WINDOW, timer=clock)

    def admit(self, player: int) -> None:
        now = self._clock()
        recent = self._recent.get(player) or deque(maxlen=ACTIONS)
        if len(recent) == ACTIONS and now - recent[0] < WINDOW:
            raise RefusedError(
                f"That is more than {ACTIONS} actions in {WINDOW // SECOND} seconds. "
                "Nothing changed: wait a moment and try again."
            )
        recent.append(now)
        self._recent[player] = recent
