"""Slow work that a crowd asks for at the same moment."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)


class Once(Generic[Key]):
    """Whoever asks while it is under way waits for that one run, and shares any error."""

    def __init__(self) -> None:
        self._running: dict[Key, asyncio.Task[None]] = {}

    async def run(self, key: Key, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if key not in self._running:
            self._running[key] = asyncio.create_task(work())
            self._running[key].add_done_callback(lambda _task: self._running.pop(key))
        await asyncio.shield(self._running[key])
