"""Solver processes, kept apart so that a search never delays a move."""

import asyncio
import contextlib
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

log = logging.getLogger(__name__)
T = TypeVar("T")

NICEST = 19
"""A worker this nice gets only the time that moves leave over."""


class NoAnswerError(Exception):
    """Every worker was busy, or the one asked died or ran out of time or memory."""


class _Worker:
    """A pool of one process, so that killing it harms no other job."""

    def __init__(self, memory_mb: int, niceness: int) -> None:
        self.pool = ProcessPoolExecutor(
            1,
            multiprocessing.get_context("spawn"),
            initializer=_confine,
            initargs=(memory_mb, niceness),
        )

    def kill(self) -> None:
        # The executor has no public way to stop a running job before Python 3.14.
        for process in list((self.pool._processes or {}).values()):
            process.kill()
        self.pool.shutdown(wait=False, cancel_futures=True)


class Workers:
    def __init__(self, count: int, *, memory_mb: int, niceness: int) -> None:
        self._hire = partial(_Worker, memory_mb, niceness)
        self._count = count
        self._slots = asyncio.Semaphore(count)
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self.waiting = 0

    def warm_up(self) -> None:
        """Start the processes now, so that the first question does not wait for one."""
        while len(self._idle) + len(self._busy) < self._count:
            worker = self._hire()
            worker.pool.submit(os.getpid)
            self._idle.append(worker)

    async def run(self, job: Callable[[], T], *, queue_for: float, kill_after: float) -> T:
        """Raises `NoAnswerError`. Both limits are seconds from now."""
        deadline = asyncio.get_running_loop().time() + kill_after
        self.waiting += 1
        try:
            async with asyncio.timeout(queue_for):
                await self._slots.acquire()
        except TimeoutError:
            raise NoAnswerError from None
        finally:
            self.waiting -= 1
        try:
            return await self._run_on_worker(job, deadline)
        finally:
            self._slots.release()

    def close(self) -> None:
        for worker in (*self._idle, *self._busy):
            worker.kill()
        self._idle.clear()

    async def _run_on_worker(self, job: Callable[[], T], deadline: float) -> T:
        worker = self._idle.pop() if self._idle else self._hire()
        self._busy.add(worker)
        try:
            async with asyncio.timeout_at(deadline):
                answer = await asyncio.get_running_loop().run_in_executor(worker.pool, job)
        except BaseException as error:
            worker.kill()
            if not isinstance(error, TimeoutError | BrokenProcessPool | MemoryError | OSError):
                raise
            log.warning("Replacing a solver worker after %s", type(error).__name__)
            raise NoAnswerError from None
        finally:
            self._busy.discard(worker)
        self._idle.append(worker)
        return answer


def _confine(memory_mb: int, niceness: int) -> None:
    # Ctrl+C reaches the whole process group, but it is the bot that decides when workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform != "win32":
        import resource

        os.nice(niceness)
        if sys.platform == "linux" and niceness >= NICEST:
            # Then the scheduler takes this process's core for a free one.
            with contextlib.suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        with contextlib.suppress(ValueError, OSError):  # macOS may refuse the limit
            resource.setrlimit(resource.RLIMIT_DATA, (memory_mb << 20, memory_mb << 20))


def _exit_with_parent() -> None:
    """After `kill -9`, nobody is left to stop the workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
