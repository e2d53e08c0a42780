"""Telling whether the bot could use a database, without creating or changing it."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.model.errors import StoreError
from bot.store.connection.opening import (
    connect,
    migrations,
    require_known,
    schema_version,
    sqlite_path,
)
from bot.store.connection.sqlite import require_usable

_RESTORE = "so restore a backup, or correct DATABASE_URL"


async def inspect(url: str) -> tuple[str, int]:
    """Where it is, and its schema's version: 0 if it is yet to be made. Raises `StoreError`."""
    if path := sqlite_path(url):
        return str(path), await asyncio.to_thread(_inspect_file, path)
    async with connect(url) as database:
        may_write = """SELECT current_setting('transaction_read_only') = 'off'
            AND has_schema_privilege(current_schema(), 'CREATE')"""
        if not await database.reads.value(may_write):
            raise StoreError(
                f"the bot may not write to {database.location}, so make its user the owner "
                "of a database that is not read-only"
            )
        return database.location, await schema_version(database, database.reads, len(migrations()))


def _inspect_file(path: Path) -> int:
    require_usable(path)
    if not path.exists():
        return 0
    # With no log, nothing has it open, and even a reader would leave a new log behind.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True)) as file:
            if file.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise StoreError(f"{path} is damaged, {_RESTORE}")
            if not file.execute("PRAGMA table_info(schema_version)").fetchall():
                return 0
            (version,) = file.execute("SELECT MAX(version) FROM schema_version").fetchone()
    except sqlite3.OperationalError as error:
        raise StoreError(f"{path} cannot be read ({error}), so see what else uses it") from error
    except sqlite3.Error as error:
        raise StoreError(f"{path} is damaged ({error}), {_RESTORE}") from error
    return require_known(version, len(migrations()))
