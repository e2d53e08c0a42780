"""The hours in which the bot has run, each by the moment that it began."""

from bot.model.events.streaks import Outage
from bot.model.times import DAY, HOUR
from bot.store.connection.database import Sql


async def note(sql: Sql, hour: int) -> None:
    await sql.run("INSERT INTO uptime VALUES (:hour) ON CONFLICT DO NOTHING", hour=hour)


async def after(sql: Sql, moment: int) -> list[int]:
    return await sql.column(
        "SELECT began_at FROM uptime WHERE began_at > :moment ORDER BY began_at", moment=moment
    )


async def last_by(sql: Sql, moment: int) -> int | None:
    hour: int | None = await sql.value(
        "SELECT MAX(began_at) FROM uptime WHERE began_at <= :moment", moment=moment
    )
    return hour


async def forget_after(sql: Sql, moment: int) -> None:
    await sql.run("DELETE FROM uptime WHERE began_at > :moment", moment=moment)


async def outages(sql: Sql) -> list[Outage]:
    """Those long enough to hold a day, even one that a clock change has shortened."""
    rows = await sql.rows(
        f"""SELECT * FROM (
            SELECT LAG(began_at) OVER (ORDER BY began_at) AS previous, began_at FROM uptime
        ) AS hours WHERE began_at - previous > {DAY - 2 * HOUR}"""
    )
    # An hour counts for the day in which it began.
    return [Outage(row["previous"] + 1, row["began_at"]) for row in rows]
