"""Who has sat at each shared table."""

from bot.model.players import Player
from bot.model.tables import Company, Seat
from bot.store.database import Sql


async def seat(sql: Sql, table_id: str, player: Player, revision: int) -> None:
    """At revision 0 it is whoever opened the table."""
    await sql.run(
        """INSERT INTO table_players VALUES (:table, :player, :name, :is_host, :revision)
        ON CONFLICT (attempt, player)
        DO UPDATE SET name = excluded.name, revision = excluded.revision""",
        table=table_id,
        player=player.id,
        name=player.name,
        is_host=int(not revision),
        revision=revision,
    )


async def company(sql: Sql, table_id: str) -> Company:
    rows = await sql.rows(
        """SELECT t.*, p.hidden FROM table_players t LEFT JOIN players p ON p.id = t.player
        WHERE attempt = :table""",
        table=table_id,
    )
    return Company(
        [
            Seat(r["player"], None if r["hidden"] else r["name"], bool(r["is_host"]), r["revision"])
            for r in rows
        ]
    )


async def last_mover(sql: Sql, table_id: str) -> int | None:
    """Every step at a table names who made it."""
    history = await sql.value("SELECT history FROM attempts WHERE id = :table", table=table_id)
    return int(history.rpartition("@")[2].removesuffix(";")) if history else None


async def forget_moves_of(sql: Sql, player: int) -> None:
    """The moves stay, since the others' game rests on them, but as nobody's."""
    await sql.run(
        """UPDATE attempts SET history = replace(history, :mark, '@0;'), revision = revision + 1
        WHERE id IN (SELECT attempt FROM table_players WHERE player = :player)""",
        mark=f"@{player};",
        player=player,
    )
