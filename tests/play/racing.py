"""Staging a race with a transaction that is half done."""

import asyncio

from bot.store.connection.sqlite import SqliteDatabase

_WAITING_FOR_A_LOCK = """SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'"""


class Gate:
    """Holds one piece of work, while a rival gets as far as it can."""

    def __init__(self, database):
        self._database = database
        self._is_reached, self._is_open = asyncio.Event(), asyncio.Event()

    async def wait(self):
        self._is_reached.set()
        await self._is_open.wait()

    async def race(self, held, rival):
        """`held` must come to `wait`. Returns both results."""
        held = asyncio.create_task(held)
        await self._is_reached.wait()
        rival = asyncio.create_task(rival)
        while not (rival.done() or await self._is_anyone_blocked()):  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        self._is_open.set()
        return await asyncio.gather(held, rival)

    async def _is_anyone_blocked(self):
        if isinstance(self._database, SqliteDatabase):
            return self._database.writes._turn._waiters
        return await self._database.reports.rows(_WAITING_FOR_A_LOCK)
