"""Copying a whole SQLite database: to a backup file, or into another database."""

import hashlib
import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.model.errors import StoreError
from bot.store.connection.database import Database, Record, Sql, insert_into

PARTIAL = ".partial"
_STEPS_BETWEEN_LOOKS = 10_000
_BATCH = 2000


def back_up(source: Path, destination: Path, should_stop: Callable[[], bool] | None = None) -> None:
    """Write a checked copy that only this user can read, or nothing. Safe while the bot runs."""
    if not source.is_file():
        raise StoreError(f"there is no database at {source}")
    try:
        with _whole_or_not_at_all(destination) as partial:
            # Unlike a copy of its pages, this leaves out what has been deleted.
            _run(source, should_stop, "VACUUM INTO ?", str(partial))
            if (verdict := _run(partial, should_stop, "PRAGMA integrity_check(1)")) != [("ok",)]:
                raise StoreError(f"the copy failed its check: {verdict[0][0]}")
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"cannot copy {source} to {destination}: {cause}") from error


@contextmanager
def _whole_or_not_at_all(destination: Path) -> Iterator[Path]:
    handle, name = tempfile.mkstemp(PARTIAL, destination.name, destination.parent)
    partial = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            yield partial
            os.fsync(file)
        partial.replace(destination)
    finally:
        for leftover in (partial, Path(f"{name}-journal")):
            leftover.unlink(missing_ok=True)


def _run(
    file: Path, should_stop: Callable[[], bool] | None, statement: str, *values: str
) -> list[tuple[object, ...]]:
    with closing(sqlite3.connect(file)) as connection:
        connection.set_progress_handler(should_stop, _STEPS_BETWEEN_LOOKS)
        return connection.execute(statement, values).fetchall()


async def count_rows(source: Database) -> int:
    tables = await _tables(source.reads)
    return sum([await source.reads.value(f"SELECT COUNT(*) FROM {table}") for table in tables])


async def transfer(source: Database, target: Database, progress: Callable[[int], object]) -> None:
    """Copy a SQLite `source` into an empty `target`, and read it back. All of it, or nothing."""
    # The source's transaction keeps a running bot from changing it meanwhile.
    async with source.transaction() as old, target.transaction() as new:
        tables = await _tables(old)
        for table in tables:
            if await new.row(f"SELECT 1 FROM {table} LIMIT 1"):
                raise StoreError(f"{target.location} is not empty: it has rows in {table}")
        for table, key in tables.items():
            written = 0
            async for rows in _batches(old, table, key):
                await new.run_many(insert_into(table, rows[0]), rows)
                written += _checksum(rows)
                progress(len(rows))
            if sum([_checksum(rows) async for rows in _batches(new, table, key)]) != written:
                raise StoreError(f"the copy of {table} differs from the original")


async def _tables(sqlite: Sql) -> dict[str, list[str]]:
    """Each table's primary key, in order of creation, which puts parents first."""
    names = await sqlite.column(
        """SELECT name FROM sqlite_master WHERE type = 'table'
            AND name <> 'schema_version' AND name NOT LIKE 'sqlite%' ORDER BY rowid"""
    )
    key = "SELECT name FROM pragma_table_info(:table) WHERE pk > 0 ORDER BY pk"
    return {name: await sqlite.column(key, table=name) for name in names}


async def _batches(sql: Sql, table: str, key: list[str]) -> AsyncIterator[list[Record]]:
    columns, parameters = ", ".join(key), ", ".join(f":{column}" for column in key)
    where, last = "", Record()
    while rows := await sql.rows(
        f"SELECT * FROM {table} {where} ORDER BY {columns} LIMIT {_BATCH}", **last
    ):
        yield rows
        where, last = f"WHERE ({columns}) > ({parameters})", rows[-1]


def _checksum(rows: list[Record]) -> int:
    """A sum, because the two databases may sort text differently."""
    digests = (hashlib.sha256(repr(sorted(row.items())).encode()).digest() for row in rows)
    return sum(int.from_bytes(digest) for digest in digests)
