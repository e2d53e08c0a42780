"""A cap on how fast one player can act."""

from collections import deque

from cachetools import TTLCache

from bot.model.clocks import Stopwatch
from bot.model.times import SECOND, Clock
from bot.play.refusals import Refusal, RefusedError

ACTIONS = 30
WINDOW = 5 * SECOND


class Throttle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock = Stopwatch(clock)
        self._recent: TTLCache[int, deque[int]] = TTLCache(100_000, ttl=WINDOW, timer=clock)

    def admit(self, player: int) -> None:
        now = self._clock()
        recent = self._recent.get(player) or deque(maxlen=ACTIONS)
        if len(recent) == ACTIONS and now - recent[0] < WINDOW:
            raise RefusedError(Refusal.TOO_FAST, limit=ACTIONS)
        recent.append(now)
        self._recent[player] = recent
