"""The deal of each day, and who played it."""

from typing import NamedTuple

from bot.store.database import Sql
from bot.store.encoding import SUMMARY_COLUMNS, read_summary
from bot.store.leaderboards import LISTED
from bot.store.records import Summary


class Entry(NamedTuple):
    name: str
    attempt: Summary


async def deal_of(sql: Sql, day: str, game: str) -> tuple[int, str] | None:
    row = await sql.row(
        "SELECT number, difficulty FROM dailies WHERE day = :day AND game = :game",
        day=day,
        game=game,
    )
    return (row["number"], row["difficulty"]) if row else None


async def propose(sql: Sql, day: str, game: str, number: int, difficulty: str) -> None:
    """The first proposal for a day stands."""
    await sql.run(
        "INSERT INTO dailies VALUES (:day, :game, :number, :difficulty) ON CONFLICT DO NOTHING",
        day=day,
        game=game,
        number=number,
        difficulty=difficulty,
    )


async def entries(sql: Sql, guild: int, day: str) -> list[Entry]:
    """The finished attempts of a server's members, in every game."""
    rows = await sql.rows(
        f"""SELECT m.name, {", ".join(f"a.{column}" for column in SUMMARY_COLUMNS)}
        FROM attempts a CROSS JOIN members m
        WHERE a.event = :day AND a.event <> '' AND a.state IN ('won', 'lost')
            AND {LISTED} AND m.player = a.player""",
        guild=guild,
        day=day,
    )
    return [Entry(row["name"], read_summary(row)) for row in rows]


async def days_won(sql: Sql, player: int) -> set[str]:
    return set(
        await sql.column(
            """SELECT event FROM attempts
            WHERE player = :player AND mode = 'daily' AND state = 'won'""",
            player=player,
        )
    )
