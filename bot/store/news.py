"""What players and managers have yet to be told."""

from collections.abc import Iterable

from bot.model.events.news import News, NewsKind
from bot.store.connection.database import Sql, insert_into, listed


async def add(sql: Sql, news: News) -> None:
    await sql.run(insert_into("news", News._fields) + " ON CONFLICT DO NOTHING", **news._asdict())


async def remove(sql: Sql, news: News) -> bool:
    """False if it was not there."""
    return bool(
        await sql.rows(
            """DELETE FROM news
            WHERE player = :player AND guild = :guild AND kind = :kind AND day = :day
            RETURNING kind""",
            **news._asdict(),
        )
    )


async def waiting(sql: Sql, players: Iterable[int], guild: int) -> list[News]:
    whose, values = listed(players)
    rows = await sql.rows(
        f"SELECT * FROM news WHERE player IN {whose} AND guild IN (0, :guild) ORDER BY kind, day",
        guild=guild,
        **values,
    )
    return [News(row["player"], row["guild"], NewsKind(row["kind"]), row["day"]) for row in rows]
