"""Working through what is owed: trying each thing, retrying what fails, marking what is done."""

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

    async def work_through(self, doers: Doers, is_ours: Callable[[int], bool]) -> None:
        """Until nothing is due. `is_ours` says whether a server falls to this process."""
        while due := [
            todo
            for todo in await todos.due(self._database.reads, self._clock())
            if todo.guild is None or is_ours(todo.guild)
        ]:
            for todo in due:
                await self._try(todo, doers[todo.work])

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
