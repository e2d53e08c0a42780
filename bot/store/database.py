"""What the rest of the store expects of a database."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

Row = dict[str, Any]
T = TypeVar("T")


class StoreError(Exception):
    """The database could not do as asked. The message names the cause, and never a password."""


class Sql(ABC):
    """Runs statements whose parameters are written `:name`. Raises only `StoreError`."""

    @abstractmethod
    async def rows(self, statement: str, /, **values: object) -> list[Row]: ...

    @abstractmethod
    async def run_many(self, statement: str, values: Sequence[Mapping[str, object]]) -> None: ...

    @abstractmethod
    async def run_script(self, script: str) -> None: ...

    async def run(self, statement: str, /, **values: object) -> None:
        await self.rows(statement, **values)

    async def row(self, statement: str, /, **values: object) -> Row | None:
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
    location: str

    @abstractmethod
    def transaction(self) -> AbstractAsyncContextManager[Sql]:
        """Commits on leaving, or rolls back on any exception."""

    async def atomically(self, work: Callable[[Sql], Coroutine[Any, Any, T]]) -> T:
        """A transaction for the busiest writes. `work` may await nothing but its `Sql`."""
        async with self.transaction() as sql:
            return await work(sql)

    @abstractmethod
    async def has_table(self, sql: Sql, name: str) -> bool: ...

    @abstractmethod
    async def lock_schema(self, sql: Sql) -> None:
        """Keep other processes from migrating until this transaction ends."""

    @abstractmethod
    async def close(self) -> None: ...


def insert_into(table: str, columns: Sequence[str]) -> str:
    parameters = ", ".join(f":{column}" for column in columns)
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({parameters})"
