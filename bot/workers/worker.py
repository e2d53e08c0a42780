"""One child process: started when needed, and killed if a job overruns."""

import asyncio
import logging
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

from bot.workers import child

log = logging.getLogger(__name__)
T = TypeVar("T")

_SECONDS_TO_START = 60


class NoAnswerError(Exception):
    """The worker died, or ran out of time or memory."""


class Worker:
    def __init__(self, role: str, *, niceness: int = 0, memory_mb: int = 768) -> None:
        self._role = role
        self._command = (sys.executable, "-P", "-m", child.__name__, str(niceness), str(memory_mb))
        self._pipe: _Pipe | None = None
        self._starting = asyncio.Lock()

    @property
    def is_ready(self) -> bool:
        return bool(self._pipe and self._pipe.is_alive and not self._starting.locked())

    async def start(self) -> None:
        """Does nothing if the process is running. Raises `NoAnswerError`."""
        async with self._starting:
            if self._pipe and self._pipe.is_alive:
                return
            try:
                process, self._pipe = await asyncio.get_running_loop().subprocess_exec(
                    lambda: _Pipe(self._role),
                    *self._command,
                    stderr=None,
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                )
            except OSError as error:
                log.warning("Could not start a %s: %s", self._role, error)
                raise NoAnswerError from error
            await self._pipe.greeting
            log.debug("Started a %s, process %d", self._role, process.get_pid())

    async def run(self, job: Callable[[], T], *, kill_after: float) -> T:
        """Jobs are done in order, and each has so many seconds from when its turn comes."""
        if not self.is_ready:
            await self.start()
        assert self._pipe is not None
        return cast("T", await self._pipe.send(job, kill_after))

    async def close(self) -> None:
        if self._pipe:
            self._pipe.kill()
            await self._pipe.exited.wait()


class _Owed(NamedTuple):
    answer: asyncio.Future[Any]
    seconds: float


class _Pipe(asyncio.SubprocessProtocol):
    def __init__(self, role: str) -> None:
        self._role = role
        self._loop = asyncio.get_running_loop()
        self._received = bytearray()
        self._alarm: asyncio.TimerHandle | None = None
        self.is_alive = True
        self.exited = asyncio.Event()
        self.greeting = self._loop.create_future()
        self._owed = deque([_Owed(self.greeting, _SECONDS_TO_START)])

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._process = cast("asyncio.SubprocessTransport", transport)
        self._jobs = cast("asyncio.WriteTransport", self._process.get_pipe_transport(0))
        self._time_next_job()

    def send(self, job: Callable[[], object], seconds: float) -> asyncio.Future[Any]:
        if not self.is_alive or self._jobs.is_closing():
            self._fail("died")
            raise NoAnswerError
        self._jobs.write(pickle.dumps(job))
        self._owed.append(_Owed(self._loop.create_future(), seconds))
        if len(self._owed) == 1:
            self._time_next_job()
        return self._owed[-1].answer

    def pipe_data_received(self, _fd: int, data: bytes) -> None:
        received, start = self._received, child.LENGTH_BYTES
        received += data
        while self._owed and len(received) >= (end := start + int.from_bytes(received[:start])):
            result, error = pickle.loads(received[start:end])
            del received[:end]
            _settle(self._owed.popleft().answer, result, error)
            self._time_next_job()

    def process_exited(self) -> None:
        self._fail("died")
        self.exited.set()

    def kill(self) -> None:
        self.is_alive = False
        self._process.close()
        while self._owed:
            _settle(self._owed.popleft().answer, None, NoAnswerError())
        self._time_next_job()

    def _fail(self, how: str) -> None:
        if self.is_alive:
            log.warning("A %s %s, and will be replaced", self._role, how)
            self.kill()

    def _time_next_job(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._owed:
            self._alarm = self._loop.call_later(self._owed[0].seconds, self._fail, "overran")


def _settle(answer: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if answer.cancelled():
        return
    if error:
        answer.set_exception(error)
    else:
        answer.set_result(result)
