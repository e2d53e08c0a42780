"""Workers for long jobs, shared out in the order that they were asked for."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from bot.workers.worker import NoAnswerError, Worker

T = TypeVar("T")

# Discord takes an answer for fifteen minutes.
_LONGEST_WAIT_SECONDS = 600
_GIVE_WAY_SECONDS = 30


class Pool:
    """If it `gives_way_to` another pool, it starts a job only when that one has none."""

    def __init__(
        self,
        role: str,
        size: int = 1,
        *,
        niceness: int,
        memory_mb: int,
        gives_way_to: "Pool | None" = None,
    ) -> None:
        self._workers = [Worker(role, niceness=niceness, memory_mb=memory_mb) for _ in range(size)]
        self._idle = list(self._workers)
        self._turns = asyncio.Semaphore(size)
        self.waiting = 0
        self._gives_way_to = gives_way_to
        self._at_rest = asyncio.Event()
        self._at_rest.set()

    async def start(self) -> None:
        """So that the first job does not wait for a process."""
        for worker in self._workers:
            await worker.start()

    @asynccontextmanager
    async def turn(self, patience: float | None = None) -> AsyncIterator[Worker]:
        """Raises `NoAnswerError` if it would come too late to be of use."""
        self._at_rest.clear()
        try:
            worker = await self._next_idle(_LONGEST_WAIT_SECONDS if patience is None else patience)
            try:
                if self._gives_way_to:
                    await self._gives_way_to.come_to_rest()
                yield worker
            finally:
                self._idle.append(worker)
                self._turns.release()
        finally:
            if len(self._idle) == len(self._workers) and not self.waiting:
                self._at_rest.set()

    async def come_to_rest(self) -> None:
        """Wait until no job is in hand or waiting, but not for ever."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_GIVE_WAY_SECONDS):
                await self._at_rest.wait()

    async def _next_idle(self, patience: float) -> Worker:
        self.waiting += 1
        try:
            async with asyncio.timeout(patience):
                await self._turns.acquire()
        except TimeoutError:
            raise NoAnswerError from None
        finally:
            self.waiting -= 1
        return self._idle.pop()

    async def run(self, job: Callable[[], T], *, kill_after: float) -> T:
        async with self.turn() as worker:
            return await worker.run(job, kill_after=kill_after)

    async def close(self) -> None:
        for worker in self._workers:
            await worker.close()
