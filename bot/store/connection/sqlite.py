"""SQLite, through aiosqlite."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from bot.model.errors import StoreError
from bot.store.connection.database import Database, Record, Sql, all_or_nothing

log = logging.getLogger(__name__)

_OLDEST_VERSION = (3, 35)
_LOCK_WAIT_SECONDS = 1.0
_QUEUE_SECONDS = 10
_WRITES_IN_FLIGHT = 16
_WORTH_RECLAIMING = 0.25


@contextmanager
def _store_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error


def require_usable(path: Path) -> None:
    if sqlite3.sqlite_version_info < _OLDEST_VERSION:
        raise StoreError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and the bot needs 3.35 or "
            "later, so use a newer Python, the Docker image or PostgreSQL"
        )
    # In a folder that may not be entered, `os.path` says no where `Path` would raise.
    folder = next(filter(os.path.exists, path.parents))
    if not folder.is_dir() or os.path.isdir(path):  # noqa: PTH112
        raise StoreError(f"there can be no file at {path}, so correct DATABASE_URL")
    # SQLite would open it read-only without a word, and later name neither file nor cause.
    for each in (folder, path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if each.exists() and not os.access(each, os.R_OK | os.W_OK):
            raise StoreError(
                f"the bot's user may not write to {each}, so make that user its owner, "
                "with permission to write (a restored backup may belong to whoever copied it)"
            )


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    # What is left ends in a comment, or is broken and must say so.
    yield statement


class _ClosingCursors(sqlite3.Connection):
    def executemany(self, sql: str, parameters: Iterable[Any], /) -> sqlite3.Cursor:
        """A cancelled caller never gets the cursor, which would keep the file from closing."""
        with closing(super().executemany(sql, parameters)) as cursor:
            return cursor


class _Connection(Sql):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.raw = connection

    async def rows(self, statement: str, /, **values: object) -> list[Record]:
        with _store_errors():
            return list(map(dict, await self.raw.execute_fetchall(statement, values)))

    async def run_many(self, statement: str, values: Sequence[Mapping[str, object]]) -> None:
        with _store_errors():
            await self.raw.executemany(statement, values)

    async def run_script(self, script: str) -> None:
        # Some builds zero each page that they free, which puts a dropped table in the log whole.
        zeroes = await self.value("PRAGMA secure_delete")
        await self.run("PRAGMA secure_delete = 0")
        try:
            # `executescript` would commit the transaction that makes a migration all or nothing.
            # SQLite knows `string_agg` by that name only from 3.44.
            for statement in _statements(script.replace("string_agg(", "group_concat(")):
                await self.run(statement)
        finally:
            await self.run(f"PRAGMA secure_delete = {zeroes}")


class _Writer(Sql):
    """The one connection that writes, shared between single statements and transactions."""

    def __init__(self, connection: _Connection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()
        self._in_transaction: asyncio.Event | None = None
        """Set when the transaction under way ends."""
        # Each write that is queued on the thread may wait for another process's lock.
        self._in_flight = asyncio.Semaphore(_WRITES_IN_FLIGHT)
        self._in_wal_mode = False

    async def rows(self, statement: str, /, **values: object) -> list[Record]:
        async with _queued_for(self._in_flight):
            # All that wait for a transaction join the thread's queue together when it ends.
            while self._in_transaction:
                await self._in_transaction.wait()
            return await self._connection.rows(statement, **values)

    async def run_many(self, statement: str, values: Sequence[Mapping[str, object]]) -> None:
        async with self.transaction() as sql:
            await sql.run_many(statement, values)

    async def run_script(self, script: str) -> None:
        async with self.transaction() as sql:
            await sql.run_script(script)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        sql = self._connection
        async with _queued_for(self._turn):
            # Not on connecting: a database from a newer release must be left untouched.
            if not self._in_wal_mode:
                await sql.run("PRAGMA journal_mode = WAL")
                self._in_wal_mode = True
            self._in_transaction = ended = asyncio.Event()
            try:
                async with all_or_nothing(sql, "BEGIN IMMEDIATE"):
                    yield sql
            finally:
                self._in_transaction = None
                ended.set()


@asynccontextmanager
async def _queued_for(turn: asyncio.Lock | asyncio.Semaphore) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(_QUEUE_SECONDS if turn.locked() else None):
            await turn.acquire()
    except TimeoutError:
        raise StoreError("the database is too busy") from None
    try:
        yield
    finally:
        turn.release()


class SqliteDatabase(Database):
    """One connection writes. In WAL mode the two that read never wait for it."""

    def __init__(self, path: Path, writer: _Connection, reads: _Connection, reports: _Connection):
        self.location = str(path)
        self.reads, self.reports = reads, reports
        self.writes = self._writer = _Writer(writer)
        self._connections = (reads, reports, writer)

    @classmethod
    async def connect(cls, path: Path) -> "SqliteDatabase":
        require_usable(path)
        connections = []
        async with AsyncExitStack() as on_failure:
            with _store_errors():
                path.parent.mkdir(parents=True, exist_ok=True)
                for _ in range(3):
                    raw = await aiosqlite.connect(
                        path,
                        isolation_level=None,
                        timeout=_LOCK_WAIT_SECONDS,
                        factory=_ClosingCursors,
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
        async with self._writer.transaction() as sql:
            yield sql

    async def has_table(self, sql: Sql, name: str) -> bool:
        return bool(await sql.row("SELECT 1 FROM sqlite_master WHERE name = :name", name=name))

    async def lock_schema(self, sql: Sql) -> None:
        """Every transaction here already excludes all other writers."""

    async def reclaim_space(self) -> None:
        free, pages = [await self.writes.value(f"PRAGMA {of}_count") for of in ("freelist", "page")]
        if free > pages * _WORTH_RECLAIMING:
            log.info("Shrinking the database file.")
            try:
                await self.writes.run("VACUUM")
                await self.writes.run("PRAGMA wal_checkpoint(TRUNCATE)")
            except StoreError as error:
                log.warning("The database file will be shrunk at the next start: %s", error)

    async def close(self) -> None:
        for connection in self._connections:
            await connection.raw.close()
