"""PostgreSQL, through asyncpg."""

import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import asyncpg

from bot.store.database import Database, Row, Sql, StoreError

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

_SCHEMA_LOCK = 0xB151E7
_WAIT_SECONDS = 1.0


@contextmanager
def _store_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise StoreError("the database did not answer in time") from error
    except (
        asyncpg.PostgresError,
        asyncpg.InterfaceError,
        asyncpg.InternalClientError,
        OSError,
    ) as error:
        raise StoreError(str(error)) from error


@lru_cache(maxsize=512)
def _numbered(statement: str) -> tuple[str, list[str]]:
    """The statement with `$1` for `:name`, and the names in order."""
    parameter = re.compile(r":([a-z_][a-z_0-9]*)")
    names = list(dict.fromkeys(parameter.findall(statement)))
    return parameter.sub(lambda found: f"${names.index(found[1]) + 1}", statement), names


class _Connection(Sql):
    def __init__(self, connection: "PoolConnectionProxy[asyncpg.Record]") -> None:
        self._raw = connection

    async def rows(self, statement: str, /, **values: object) -> list[Row]:
        text, names = _numbered(statement)
        with _store_errors():
            return [dict(row) for row in await self._raw.fetch(text, *(values[n] for n in names))]

    async def run_many(self, statement: str, values: Sequence[Mapping[str, object]]) -> None:
        text, names = _numbered(statement)
        with _store_errors():
            await self._raw.executemany(text, [[row[name] for name in names] for row in values])

    async def run_script(self, script: str) -> None:
        with _store_errors():
            await self._raw.execute(script, timeout=3600)


class _Pool(Sql):
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self.raw = pool

    @asynccontextmanager
    async def connection(self, *, atomic: bool = False) -> AsyncIterator[Sql]:
        with _store_errors():
            async with self.raw.acquire(timeout=_WAIT_SECONDS) as connection:
                if atomic:
                    async with connection.transaction():
                        yield _Connection(connection)
                else:
                    yield _Connection(connection)

    async def rows(self, statement: str, /, **values: object) -> list[Row]:
        async with self.connection() as sql:
            return await sql.rows(statement, **values)

    async def run_many(self, statement: str, values: Sequence[Mapping[str, object]]) -> None:
        async with self.connection() as sql:
            await sql.run_many(statement, values)

    async def run_script(self, script: str) -> None:
        async with self.connection() as sql:
            await sql.run_script(script)


class PostgresDatabase(Database):
    def __init__(self, url: str, moves: _Pool, reports: _Pool) -> None:
        parts = urlsplit(url)
        self.location = f"PostgreSQL at {parts.hostname or 'localhost'}{parts.path}"
        self.reads, self.reports = moves, reports
        self._pools = (moves, reports)

    @classmethod
    async def connect(cls, url: str) -> "PostgresDatabase":
        async def pool(*, ready: int, most: int, patience: float) -> _Pool:
            return _Pool(
                await asyncpg.create_pool(
                    url,
                    min_size=ready,
                    max_size=most,
                    timeout=10,
                    command_timeout=patience,
                    server_settings={"lock_timeout": f"{_WAIT_SECONDS}s"},
                    reset=_keep_session,
                )
            )

        try:
            with _store_errors():
                moves = await pool(ready=1, most=8, patience=_WAIT_SECONDS * 2)
                return cls(url, moves, await pool(ready=0, most=2, patience=60))
        except ValueError:
            raise StoreError("DATABASE_URL is not a valid PostgreSQL address") from None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        async with self._pools[0].connection(atomic=True) as sql:
            yield sql

    async def has_table(self, sql: Sql, name: str) -> bool:
        # Unlike `to_regclass`, this sees a table that another process made a moment ago.
        found = "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = :name"
        return bool(await sql.row(found, name=name))

    async def lock_schema(self, sql: Sql) -> None:
        await sql.run_script(
            f"SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})"
        )

    async def close(self) -> None:
        for pool in self._pools:
            await pool.raw.close()


async def _keep_session(_connection: object) -> None:
    """Nothing here leaves state on a connection, so skip the pool's round trip to clear it."""
