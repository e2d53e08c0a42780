"""Slow work that a crowd asks for at the same moment."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from bot.play.waiting import hearing_of_searches, note_search

Key = TypeVar("Key", bound=Hashable)


class _Run:
    def __init__(self, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        self.searching: asyncio.Future[None] = asyncio.Future()
        with hearing_of_searches(self._note_search):
            self.task = asyncio.create_task(work())
        self.callers = 0

    def _note_search(self) -> None:
        if not self.searching.done():
            self.searching.set_result(None)


class Once(Generic[Key]):
    """Whoever asks while it is under way waits for that one run, and shares any error."""

    def __init__(self) -> None:
        self._running: dict[Key, _Run] = {}

    async def run(self, key: Key, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        run = self._running.get(key)
        if run is None or run.task.done():
            run = self._running[key] = _Run(work)
        # A callback runs in the context that added it, so each caller hears.
        run.searching.add_done_callback(lambda _searching: note_search())
        run.callers += 1
        try:
            await asyncio.shield(run.task)
        finally:
            run.callers -= 1
            # When the bot stops, it must not outlive its callers and the database.
            if not run.callers:
                run.task.cancel()
                if self._running.get(key) is run:
                    del self._running[key]
