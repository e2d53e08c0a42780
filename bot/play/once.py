"""Slow work that a crowd asks for at the same moment."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from bot.play.waiting import hearing_of_searches, note_search

Key = TypeVar("Key", bound=Hashable)


class _Run:
    def __init__(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.searching: asyncio.Future[None] = asyncio.Future()
        with hearing_of_searches(self._note_search):
            self.task = asyncio.create_task(work())

    def _note_search(self) -> None:
        if not self.searching.done():
            self.searching.set_result(None)


class Once(Generic[Key]):
    """Whoever asks while it is under way waits for that one run, and shares any error."""

    def __init__(self) -> None:
        self._running: dict[Key, _Run] = {}

    async def run(self, key: Key, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if (run := self._running.get(key)) is None:
            run = self._running[key] = _Run(work)
            run.task.add_done_callback(lambda _task: self._running.pop(key))
        # A callback runs in the context that added it, so each caller hears.
        run.searching.add_done_callback(lambda _searching: note_search())
        await asyncio.shield(run.task)
