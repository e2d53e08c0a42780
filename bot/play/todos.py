"""Working through what is owed: trying each thing, retrying what fails, marking what is done."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.model.errors import StoreError
from bot.model.times import DAY, HOUR, SECOND, Clock
from bot.model.todos import Todo, Work
from bot.play.pace import Pace
from bot.store import todos
from bot.store.connection.database import Database

log = logging.getLogger(__name__)

FIRST_RETRY = 30 * SECOND
GIVE_UP_AFTER = DAY
_SERVERS_SHARE = 1 / 4
"""Of a lane's room, at most."""

Doers = Mapping[Work, Callable[[Todo], Awaitable[None]]]


class TryLaterError(Exception):
    """Something outside the bot is in the way. The message says what, for the log."""


class OnePieceError(Exception):
    """One piece of work met a bug. It waits before its next try, and the rest need not."""


class Lane:
    """Kinds of work that share some room. No lane waits for another, or a server for others."""

    def __init__(self, doers: Doers, *, at_once: int, gap_seconds: float = 0) -> None:
        self.doers, self._share = doers, math.ceil(at_once * _SERVERS_SHARE)
        self._room, self._pace = asyncio.Semaphore(at_once), Pace(gap_seconds)
        self._server_rooms = WeakValueDictionary[object, asyncio.Semaphore]()
        self._in_hand: set[object] = set()

    def take(self, todo: Todo) -> bool:
        """False if it, or the same work owed once more, is in hand. Follow True with `turn`."""
        is_free = todo.task not in self._in_hand
        self._in_hand.add(todo.task)
        return is_free

    @asynccontextmanager
    async def turn(self, todo: Todo) -> AsyncIterator[None]:
        share = asyncio.Semaphore(self._share)
        try:
            async with self._server_rooms.setdefault(todo.guild or todo.id, share), self._room:
                await self._pace.wait()
                yield
        finally:
            self._in_hand.discard(todo.task)


class Todos:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def work_through(self, lane: Lane, is_ours: Callable[[int], bool]) -> None:
        """Do the lane's work until none is due, but for what another call has in hand.

        `is_ours` says whether a server falls to this process.
        """
        while True:
            doing: list[asyncio.Task[None]] = []
            for todo in await todos.due(self._database.reads, lane.doers, self._clock()):
                if (todo.guild is None or is_ours(todo.guild)) and lane.take(todo):
                    doing.append(asyncio.create_task(self._do(todo, lane)))
            if not doing:
                return
            await side_by_side(doing)

    async def _do(self, todo: Todo, lane: Lane) -> None:
        async with lane.turn(todo):
            await self._try(todo, lane.doers[todo.work])

    async def note_sent(self, todo: Todo, moment: int | None) -> None:
        await todos.set_sent_at(self._database.writes, todo, moment)

    async def _try(self, todo: Todo, do: Callable[[Todo], Awaitable[None]]) -> None:
        now = self._clock()
        doublings = 0 if todo.work.is_awaited else todo.tries
        next_try = now + min(FIRST_RETRY << doublings, HOUR)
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


async def side_by_side(pieces: Iterable[Awaitable[None]]) -> None:
    """One that fails holds up no other."""
    for error in filter(None, await asyncio.gather(*pieces, return_exceptions=True)):
        if isinstance(error, StoreError):
            raise error
        raise OnePieceError from error
