"""The record of work that is owed."""

from collections.abc import Iterable
from dataclasses import asdict, fields

from bot.model.todos import Todo, Work
from bot.store.connection.database import Sql, insert_into, listed

_COLUMNS = [field.name for field in fields(Todo)]


async def add(sql: Sql, *todos: Todo) -> None:
    await sql.run_many(
        insert_into("todos", [*_COLUMNS, "next_try"]) + " ON CONFLICT DO NOTHING",
        [asdict(todo) | {"next_try": todo.owed_from} for todo in todos],
    )


async def due(sql: Sql, kinds: Iterable[Work], now: int) -> list[Todo]:
    wanted, values = listed(kinds)
    rows = await sql.rows(
        f"""SELECT {", ".join(_COLUMNS)} FROM todos WHERE next_try <= :now AND work IN {wanted}
        ORDER BY next_try""",
        now=now,
        **values,
    )
    return [Todo(Work(row.pop("work")), **row) for row in rows]


async def claim(sql: Sql, todo: Todo, *, next_try: int) -> bool:
    """True for only one caller. Unless it is removed by `next_try`, it falls due again."""
    return bool(
        await sql.rows(
            """UPDATE todos SET tries = tries + 1, next_try = :next_try
            WHERE id = :id AND tries = :tries RETURNING id""",
            id=todo.id,
            tries=todo.tries,
            next_try=next_try,
        )
    )


async def hurry(sql: Sql, guild: int, now: int) -> None:
    await sql.run(
        "UPDATE todos SET next_try = :now WHERE guild = :guild AND tries > 0", guild=guild, now=now
    )


async def set_sent_at(sql: Sql, todo: Todo, moment: int | None) -> None:
    await sql.run("UPDATE todos SET sent_at = :moment WHERE id = :id", id=todo.id, moment=moment)


async def remove(sql: Sql, todo: Todo) -> None:
    await sql.run("DELETE FROM todos WHERE id = :id", id=todo.id)


async def remove_others_like(sql: Sql, todo: Todo) -> None:
    await sql.run(
        "DELETE FROM todos WHERE work = :work AND subject = :subject AND id <> :id",
        work=todo.work,
        subject=todo.subject,
        id=todo.id,
    )


async def cancel(sql: Sql, work: Work, *, guild: int | None = None, subject: str = "") -> None:
    """All of that kind for a server, or about a subject, or both."""
    found = "DELETE FROM todos WHERE work = :work"
    found += " AND guild = :guild" * bool(guild) + " AND subject = :subject" * bool(subject)
    await sql.run(found, work=work, guild=guild, subject=subject)


async def is_owed(sql: Sql, work: Work, guild: int, subject: str) -> bool:
    found = "SELECT 1 FROM todos WHERE work = :work AND guild = :guild AND subject = :subject"
    return bool(await sql.row(found, work=work, guild=guild, subject=subject))


async def untried(sql: Sql, work: Work, guild: int) -> list[str]:
    """Their ids."""
    found = "SELECT id FROM todos WHERE work = :work AND guild = :guild AND tries = 0"
    return await sql.column(found, work=work, guild=guild)
