"""Settings that every tap asks for, kept in memory for a while."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from cachetools import TTLCache

from bot.model.clocks import Stopwatch
from bot.model.times import Clock

T = TypeVar("T")


class Remembered(Generic[T]):
    """By a player's or a server's id. A change by another process shows after `lasts` ms."""

    def __init__(self, read: Callable[[int], Awaitable[T]], lasts: int, clock: Clock) -> None:
        self._read, self._changes = read, 0
        self._values: TTLCache[int, T, int] = TTLCache(10_000, lasts, Stopwatch(clock))

    async def of(self, owner: int) -> T:
        while (value := self._values.get(owner)) is None:
            changes = self._changes
            value = await self._read(owner)
            # A read that a change overtook may have the old value.
            if changes == self._changes:
                self._values[owner] = value
        return value

    @contextmanager
    def changing(self, owner: int) -> Iterator[None]:
        try:
            yield
        finally:
            self._changes += 1
            self._values.pop(owner, None)
