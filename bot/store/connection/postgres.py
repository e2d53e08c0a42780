"""PostgreSQL, through asyncpg."""

import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import asyncpg

from bot.model.errors import StoreError
from bot.store.connection.database import Database, Record, Sql, all_or_nothing

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

_SCHEMA_LOCK = 0xB151E7
_LOCK_WAIT_SECONDS = 3
_QUEUE_SECONDS = 5
_CONNECT_SECONDS = 10
_REPORT_SECONDS = 60
# Quoted text, comments and `::` casts are matched too, so that a colon in them is left alone.
_PARAMETER = re.compile(r"""'[^']*'|"[^"]*"|--.*|::|:([a-z_][a-z_0-9]*)""")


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
    names = list(dict.fromkeys(filter(None, _PARAMETER.findall(statement))))
    text = _PARAMETER.sub(lambda m: f"${names.index(m[1]) + 1}" if m[1] else m[0], statement)
    return text, names


class _Connection(Sql):
    def __init__(self, connection: "PoolConnectionProxy[asyncpg.Record]") -> None:
        self._raw = connection

    async def rows(self, statement: str, /, **values: object) -> list[Record]:
        text, names = _numbered(statement)
        with self._errors():
            return [dict(row) for row in await self._raw.fetch(text, *(values[n] for n in names))]

    async def run_many(self, statement: str, values: Sequence[Mapping[str, object]]) -> None:
        text, names = _numbered(statement)
        with self._errors():
            await self._raw.executemany(text, [[row[name] for name in names] for row in values])

    async def run_script(self, script: str) -> None:
        with self._errors():
            await self._raw.execute(script, timeout=3600)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        with _store_errors():
            try:
                yield
            except TimeoutError:
                # A server that has gone silent would not answer a cancel or a rollback either.
                self._raw.terminate()
                raise


class _Pool(Sql):
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self.raw = pool

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Sql]:
        with _store_errors():
            async with self.raw.acquire(timeout=_QUEUE_SECONDS) as connection:
                yield _Connection(connection)

    async def rows(self, statement: str, /, **values: object) -> list[Record]:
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
        self.reads, self.writes, self.reports = moves, moves, reports
        self._pools = (moves, reports)

    @classmethod
    async def connect(cls, url: str) -> "PostgresDatabase":
        async def pool(*, ready: int, most: int, patience: float) -> _Pool:
            return _Pool(
                await asyncpg.create_pool(
                    url,
                    min_size=ready,
                    max_size=most,
                    timeout=_CONNECT_SECONDS,
                    command_timeout=patience,
                    server_settings={"lock_timeout": f"{_LOCK_WAIT_SECONDS}s"},
                    reset=_keep_session,
                )
            )

        try:
            with _store_errors():
                moves = await pool(ready=1, most=8, patience=_LOCK_WAIT_SECONDS + 1)
                return cls(url, moves, await pool(ready=0, most=2, patience=_REPORT_SECONDS))
        except ValueError:
            raise StoreError("DATABASE_URL is not a valid PostgreSQL address") from None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        async with self._pools[0].connection() as sql, all_or_nothing(sql, "BEGIN"):
            yield sql

    async def has_table(self, sql: Sql, name: str) -> bool:
        # Unlike `to_regclass`, this sees a table that another process made a moment ago.
        found = "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = :name"
        return bool(await sql.row(found, name=name))

    async def lock_schema(self, sql: Sql) -> None:
        await sql.run_script(
            f"SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})"
        )

    async def reclaim_space(self) -> None:
        """The server sees to that by itself."""

    async def close(self) -> None:
        for pool in self._pools:
            await pool.raw.close()


async def _keep_session(_connection: object) -> None:
    """Nothing here leaves state on a connection, so skip the pool's round trip to clear it."""
