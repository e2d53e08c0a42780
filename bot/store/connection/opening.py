"""Connecting to the database that a URL names, and bringing its schema up to date."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import resources
from pathlib import Path

from bot.model.errors import StoreError
from bot.store.connection.backups import Backups
from bot.store.connection.database import Database, Sql
from bot.store.connection.sqlite import SqliteDatabase

log = logging.getLogger(__name__)

_SQLITE = "sqlite:///"
POSTGRES_SCHEMES = ("postgresql://", "postgres://")


def sqlite_path(url: str) -> Path | None:
    if not url.startswith(_SQLITE) or url.removeprefix(_SQLITE) in ("", ":memory:"):
        return None
    return Path(url.removeprefix(_SQLITE)).expanduser().absolute()


def sqlite_url(path: Path) -> str:
    return f"{_SQLITE}{path}"


@asynccontextmanager
async def open_database(url: str, backups: Backups | None = None) -> AsyncIterator[Database]:
    async with connect(url) as database:
        await migrate(database, migrations(), backups)
        await database.reclaim_space()
        yield database


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Database]:
    """To the database as it is, with no migration."""
    database = await _connect(url)
    try:
        yield database
    finally:
        await database.close()


async def _connect(url: str) -> Database:
    if path := sqlite_path(url):
        return await SqliteDatabase.connect(path)
    if not url.startswith(POSTGRES_SCHEMES):
        raise StoreError(
            "DATABASE_URL must be sqlite:///relative.db, sqlite:////absolute.db or postgresql://..."
        )
    try:
        from bot.store.connection.postgres import PostgresDatabase
    except ImportError:
        raise StoreError("PostgreSQL needs an extra: pip install '.[postgres]'") from None
    return await PostgresDatabase.connect(url)


def migrations() -> list[str]:
    """The scripts in order. A schema's version is the number of them it has had."""
    files = (resources.files("bot.store") / "migrations").iterdir()
    scripts = sorted((file for file in files if file.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


async def migrate(database: Database, scripts: list[str], backups: Backups | None = None) -> None:
    version = await schema_version(database, database.reads, len(scripts))
    if backups and 0 < version < len(scripts):
        await backups.before_upgrade(version)
    async with database.transaction() as sql:
        await database.lock_schema(sql)
        version = await schema_version(database, sql, len(scripts))
        if not version:
            await sql.run("CREATE TABLE schema_version (version INTEGER PRIMARY KEY)")
        elif version < len(scripts):
            log.info("Upgrading the database. A large one takes some minutes.")
        for number, script in enumerate(scripts[version:], version + 1):
            await sql.run_script(script)
            await sql.run("INSERT INTO schema_version VALUES (:number)", number=number)


async def schema_version(database: Database, sql: Sql, newest: int) -> int:
    if not await database.has_table(sql, "schema_version"):
        return 0
    return require_known(await sql.value("SELECT MAX(version) FROM schema_version"), newest)


def require_known(version: int, newest: int) -> int:
    if version > newest:
        raise StoreError(
            f"it was written by a newer release (schema {version}; this one knows {newest}). "
            "Upgrade bisley-bot. The database was left as it is"
        )
    return version
