"""Who has sat at each shared table."""

from bot.model.players import Player
from bot.model.tables import Company, Seat
from bot.store.database import Sql

_TAIL = len(f"@{2**64};")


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
    # Every step at a table ends with who made it, so the history's tail names the last mover.
    rows = await sql.rows(
        f"""SELECT t.*, p.hidden, (SELECT
            substr(history, CASE WHEN length(history) > {_TAIL}
                THEN length(history) - {_TAIL} ELSE 1 END)
            FROM attempts WHERE id = :table) AS tail
        FROM table_players t LEFT JOIN players p ON p.id = t.player WHERE attempt = :table""",
        table=table_id,
    )
    seats = [
        Seat(r["player"], None if r["hidden"] else r["name"], bool(r["is_host"]), r["revision"])
        for r in rows
    ]
    last = (seat for seat in seats if rows[0]["tail"].endswith(f"@{seat.player};"))
    return Company(seats, next(last, None))


async def forget_moves_of(sql: Sql, player: int) -> None:
    """The moves stay, since the others' game rests on them, but as nobody's."""
    await sql.run(
        """UPDATE attempts SET history = replace(history, :mark, '@0;'), revision = revision + 1
        WHERE id IN (SELECT attempt FROM table_players WHERE player = :player)""",
        mark=f"@{player};",
        player=player,
    )
