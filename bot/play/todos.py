"""Working through what is owed: trying each thing, retrying what fails, marking what is done."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.model.times import DAY, HOUR, SECOND, Clock
from bot.model.todos import Todo, Work
from bot.store import todos
from bot.store.database import Database

log = logging.getLogger(__name__)

FIRST_RETRY = 30 * SECOND
GIVE_UP_AFTER = DAY

Doers = Mapping[Work, Callable[[Todo], Awaitable[None]]]


class TryLaterError(Exception):
    """Something outside the bot is in the way. The message says what, for the log."""


class Todos:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def work_through(
        self, doers: Doers, is_ours: Callable[[int], bool], *, at_once: int = 1, gap: float = 0
    ) -> None:
        """Do the kinds of work in `doers` until none is due, starting `gap` seconds apart.

        `is_ours` says whether a server falls to this process.
        """
        room = asyncio.Semaphore(at_once)

        async def do(todo: Todo) -> None:
            try:
                await self._try(todo, doers[todo.work])
            finally:
                room.release()

        while due := [
            todo
            for todo in await todos.due(self._database.reads, doers, self._clock())
            if todo.guild is None or is_ours(todo.guild)
        ]:
            doing: list[asyncio.Task[None]] = []
            try:
                for todo in due:
                    await asyncio.sleep(gap if doing else 0)
                    await room.acquire()
                    doing.append(asyncio.create_task(do(todo)))
                outcomes = await asyncio.gather(*doing, return_exceptions=True)
            finally:
                for task in doing:
                    task.cancel()
            # One that fails holds up no other, and falls due again.
            for error in filter(None, outcomes):
                raise error

    async def note_sent(self, todo: Todo, moment: int | None) -> None:
        await todos.set_sent_at(self._database.writes, todo, moment)

    async def _try(self, todo: Todo, do: Callable[[Todo], Awaitable[None]]) -> None:
        now = self._clock()
        next_try = now + min(FIRST_RETRY << todo.tries, HOUR)
        if not await todos.claim(self._database.writes, todo, next_try=next_try):
            return
        try:
            await do(todo)
        except TryLaterError as error:
            is_last = bool(todo.tries) and now - todo.owed_from > GIVE_UP_AFTER
            then = "giving up" if is_last else "will try again"
            log.warning("Could not %s %s, %s: %s", todo.work, todo.subject, then, error)
            if not is_last:
                return
        await todos.remove(self._database.writes, todo)
