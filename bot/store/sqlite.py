"""SQLite, through aiosqlite."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, cast

import aiosqlite

from bot.store.database import Database, Row, Sql, StoreError, T

# Short enough that a player hears of a locked database within Discord's three seconds.
_LOCK_WAIT_SECONDS = 1.0
_QUEUE_SECONDS = 1.5
_TOO_BUSY = "the database is too busy"


@contextmanager
def _store_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error


@asynccontextmanager
async def _rolled_back_on_error(sql: Sql) -> AsyncIterator[None]:
    try:
        yield
    except BaseException:
        with suppress(sqlite3.Error, StoreError):  # there may be no transaction left
            await sql.run("ROLLBACK")
        raise


class _Immediate(Sql):
    """For use on the connection's own thread, where nothing has to be waited for."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._raw = connection

    async def rows(self, statement: str, /, **values: object) -> list[Row]:
        return [dict(row) for row in self._raw.execute(statement, values).fetchall()]

    async def run_many(self, statement: str, values: Sequence[Mapping[str, object]]) -> None:
        self._raw.executemany(statement, values)

    async def run_script(self, script: str) -> None:
        # `executescript` would commit the transaction that makes a migration all or nothing.
        statement = ""
        for line in script.splitlines(keepends=True):
            statement += line
            if sqlite3.complete_statement(statement):
                self._raw.execute(statement)
                statement = ""


class _Connection(Sql):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.raw = connection

    async def rows(self, statement: str, /, **values: object) -> list[Row]:
        return await self.on_thread(lambda sql: sql.rows(statement, **values))

    async def run_many(self, statement: str, values: Sequence[Mapping[str, object]]) -> None:
        await self.on_thread(lambda sql: sql.run_many(statement, values))

    async def run_script(self, script: str) -> None:
        await self.on_thread(lambda sql: sql.run_script(script))

    async def on_thread(self, work: Callable[[Sql], Coroutine[Any, Any, T]]) -> T:
        """Run all of `work` in one trip to aiosqlite's thread, which has no public way in."""

        def to_the_end() -> T:
            try:
                work(_Immediate(self.raw._conn)).send(None)
            except StopIteration as end:
                return cast("T", end.value)
            raise RuntimeError("the work awaited something other than its Sql")

        with _store_errors():
            return cast("T", await self.raw._execute(to_the_end))  # type: ignore[no-untyped-call]


class SqliteDatabase(Database):
    """One connection writes. In WAL mode the two that read never wait for it."""

    def __init__(self, path: Path, writer: _Connection, reads: _Connection, reports: _Connection):
        self.location = str(path)
        self.reads, self.reports = reads, reports
        self._writer = writer
        self._connections = (reads, reports, writer)
        self._turn = asyncio.Lock()
        self._in_wal_mode = False

    @classmethod
    async def connect(cls, path: Path) -> "SqliteDatabase":
        connections = []
        async with AsyncExitStack() as on_failure:
            with _store_errors():
                path.parent.mkdir(parents=True, exist_ok=True)
                for _ in range(3):
                    raw = await aiosqlite.connect(
                        path, isolation_level=None, timeout=_LOCK_WAIT_SECONDS
                    )
                    on_failure.push_async_callback(raw.close)
                    raw.row_factory = sqlite3.Row
                    await raw.execute("PRAGMA foreign_keys = ON")
                    # FULL also keeps an answered move through a power cut.
                    await raw.execute("PRAGMA synchronous = FULL")
                    connections.append(_Connection(raw))
            on_failure.pop_all()
        return cls(path, *connections)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        begin = partial(self._begin, time.perf_counter())
        async with self._turn_to_write(), _rolled_back_on_error(self._writer):
            await self._writer.on_thread(begin)
            yield self._writer
            await self._writer.run("COMMIT")

    async def atomically(self, work: Callable[[Sql], Coroutine[Any, Any, T]]) -> T:
        """Writers queue, so a trip between threads for each statement would cap the move rate."""
        asked_at = time.perf_counter()

        async def whole(sql: Sql) -> T:
            async with _rolled_back_on_error(sql):
                await self._begin(asked_at, sql)
                result = await work(sql)
                await sql.run("COMMIT")
            return result

        # The thread takes its jobs in order, so the turn is needed only to join its queue.
        async with self._turn_to_write():
            pass
        return await self._writer.on_thread(whole)

    async def _begin(self, asked_at: float, sql: Sql) -> None:
        if time.perf_counter() - asked_at > _QUEUE_SECONDS:
            raise StoreError(_TOO_BUSY)
        # Not on connecting: a database from a newer release must be left untouched.
        if not self._in_wal_mode:
            await sql.run("PRAGMA journal_mode = WAL")
            self._in_wal_mode = True
        await sql.run("BEGIN IMMEDIATE")

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(_QUEUE_SECONDS):
                await self._turn.acquire()
        except TimeoutError:
            raise StoreError(_TOO_BUSY) from None
        try:
            yield
        finally:
            self._turn.release()

    async def has_table(self, sql: Sql, name: str) -> bool:
        return bool(await sql.row("SELECT 1 FROM sqlite_master WHERE name = :name", name=name))

    async def lock_schema(self, sql: Sql) -> None:
        """Every transaction here already excludes all other writers."""

    async def close(self) -> None:
        for connection in self._connections:
            await connection.raw.close()
