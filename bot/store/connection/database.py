"""What the rest of the store expects of a database."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Any

from bot.model.errors import StoreError

Record = dict[str, Any]


class Sql(ABC):
    """Runs statements whose parameters are written `:name`. Raises only `StoreError`."""

    @abstractmethod
    async def rows(self, statement: str, /, **values: object) -> list[Record]: ...

    @abstractmethod
    async def run_many(self, statement: str, values: Sequence[Mapping[str, object]]) -> None: ...

    @abstractmethod
    async def run_script(self, script: str) -> None: ...

    async def run(self, statement: str, /, **values: object) -> None:
        await self.rows(statement, **values)

    async def row(self, statement: str, /, **values: object) -> Record | None:
        rows = await self.rows(statement, **values)
        return rows[0] if rows else None

    async def column(self, statement: str, /, **values: object) -> list[Any]:
        return [next(iter(row.values())) for row in await self.rows(statement, **values)]

    async def value(self, statement: str, /, **values: object) -> Any:
        """The first column of the first row, or None if there is no row."""
        return next(iter(await self.column(statement, **values)), None)


class Database(ABC):
    reads: Sql
    """For the short reads that a move waits on."""
    reports: Sql
    """For leaderboards and other long reads, which must not hold up a move."""
    writes: Sql
    """For a statement that is a transaction by itself, which is the cheapest way to write."""
    location: str

    @abstractmethod
    def transaction(self) -> AbstractAsyncContextManager[Sql]:
        """Commits on leaving, or rolls back on any exception."""

    @abstractmethod
    async def has_table(self, sql: Sql, name: str) -> bool: ...

    @abstractmethod
    async def lock_schema(self, sql: Sql) -> None:
        """Keep other processes from migrating until this transaction ends."""

    @abstractmethod
    async def reclaim_space(self) -> None:
        """Give the disk back what a migration or a deletion has freed."""

    @abstractmethod
    async def close(self) -> None: ...


def insert_into(table: str, columns: Iterable[str]) -> str:
    names = list(columns)
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join(f':{n}' for n in names)})"


def listed(values: Iterable[object]) -> tuple[str, Record]:
    """The parameters for an `IN`, and their values."""
    named = {f"item_{index}": value for index, value in enumerate(values)}
    return f"({', '.join(f':{name}' for name in named)})", named


@asynccontextmanager
async def all_or_nothing(sql: Sql, begin: str) -> AsyncIterator[None]:
    """A transaction on a connection that the caller has to itself."""
    try:
        await sql.run(begin)
        yield
        await sql.run("COMMIT")
    except BaseException:
        with suppress(StoreError):  # there may be no transaction, or no connection, left
            await sql.run("ROLLBACK")
        raise
