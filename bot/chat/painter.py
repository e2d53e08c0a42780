"""Drawing boards in a second process, which takes a third of a move's work off the event loop.

Threads would only contend for the interpreter lock, and that goes for the two which a
`ProcessPoolExecutor` puts between caller and worker too. Hence a plain pipe.
"""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress

from bot.chat import scenes
from bot.chat.scenes import LENGTH_BYTES, Scene

log = logging.getLogger(__name__)

_STUCK_SECONDS = 1
_REST_SECONDS = 2
_BUFFER_BYTES = 1 << 20

_Picture = asyncio.Future[bytes | None]
"""None if the process failed."""


class Painter:
    """Whenever its process is not there, it draws on the event loop instead."""

    def __init__(self) -> None:
        self._orders: asyncio.StreamWriter | None = None
        self._owed: asyncio.Queue[_Picture] = asyncio.Queue()

    async def paint(self, scene: Scene) -> bytes:
        if self._orders is None:
            return scene.paint()
        picture: _Picture = asyncio.get_running_loop().create_future()
        if not self._orders.is_closing():  # if it is, the reader finds out and replaces it
            self._orders.write(pickle.dumps(tuple(scene)))
        self._owed.put_nowait(picture)
        return await asyncio.shield(picture) or scene.paint()

    async def keep_running(self) -> None:
        """Run the process, and replace it if it dies or hangs, until cancelled."""
        while True:
            try:
                await self._run()
            except (OSError, EOFError) as error:
                log.warning("Replacing the painter after %s", type(error).__name__)
            await asyncio.sleep(_REST_SECONDS)

    async def _run(self) -> None:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", scenes.__name__),
            stdin=PIPE,
            stdout=PIPE,
            limit=_BUFFER_BYTES,
        )
        assert process.stdout is not None
        try:
            await _read_picture(process.stdout)
            self._orders = process.stdin
            log.info("Boards are drawn by process %d", process.pid)
            while True:
                await _hand_over(process.stdout, await self._owed.get())
        finally:
            self._orders = None
            while not self._owed.empty():
                self._owed.get_nowait().set_result(None)
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _hand_over(answers: asyncio.StreamReader, picture: _Picture) -> None:
    drawn = None
    try:
        async with asyncio.timeout(_STUCK_SECONDS):
            drawn = await _read_picture(answers)
    finally:
        picture.set_result(drawn)


async def _read_picture(answers: asyncio.StreamReader) -> bytes:
    return await answers.readexactly(int.from_bytes(await answers.readexactly(LENGTH_BYTES)))
