"""Who has sat at each shared table."""

from bot.model.games.tables import Company, Seat
from bot.store.connection.database import Record, Sql
from bot.store.games.encoding import split_history

_TAIL = len(f"@{2**64};")


async def seat(sql: Sql, table_id: str, seat: Seat, now: int) -> None:
    """Note that a member has touched the table. Only their first touch can make them its host."""
    await sql.run(
        """INSERT INTO table_players
        VALUES (:table, :player, :name, :is_host, :revision, :now, :has_resigned)
        ON CONFLICT (attempt, player) DO UPDATE SET
            name = excluded.name, touched_at = excluded.touched_at,
            revision = COALESCE(NULLIF(excluded.revision, 0), table_players.revision),
            has_resigned = table_players.has_resigned | excluded.has_resigned""",
        **seat._asdict() | {"is_host": int(seat.is_host), "has_resigned": int(seat.has_resigned)},
        table=table_id,
        now=now,
    )


async def last_touched_id(sql: Sql, player: int, channel: int) -> str | None:
    """Among a channel's tables. None if they have touched a game or a puzzle since."""
    latest = "(SELECT COALESCE(MAX(touched_at), 1) FROM {} WHERE player = :player)"
    found: str | None = await sql.value(
        f"""SELECT a.id FROM table_players t CROSS JOIN attempts a
        WHERE t.player = :player AND a.id = t.attempt AND a.player = :channel
            AND t.touched_at >= {latest.format("attempts")}
            AND t.touched_at >= {latest.format("puzzle_visits")}
        ORDER BY t.touched_at DESC, a.shown_at DESC LIMIT 1""",
        player=player,
        channel=channel,
    )
    return found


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
    seats = list(map(_read_seat, rows))
    last = (seat for seat in seats if rows[0]["tail"].endswith(f"@{seat.player};"))
    return Company(seats, next(last, None))


def _read_seat(row: Record) -> Seat:
    name = None if row["hidden"] else row["name"]
    return Seat(
        row["player"], name, bool(row["is_host"]), row["revision"], bool(row["has_resigned"])
    )


async def moves_of(sql: Sql, player: int) -> list[Record]:
    """At each table, the steps that they made and that still stand, each with its place."""
    rows = await sql.rows(
        """SELECT a.id, a.game, a.player AS channel, a.history
        FROM table_players t JOIN attempts a ON a.id = t.attempt
        WHERE t.player = :player AND t.revision > 0 ORDER BY a.shown_at""",
        player=player,
    )
    for row in rows:
        steps = enumerate(split_history(row.pop("history"), row["channel"]), 1)
        row["steps"] = [{"step": at, "moves": moves} for at, (moves, by) in steps if by == player]
    return rows


async def forget_moves_of(sql: Sql, player: int) -> None:
    """The moves stay, since the others' game rests on them, but as nobody's."""
    await sql.run(
        """UPDATE attempts SET history = replace(history, :mark, '@0;'), revision = revision + 1
        WHERE id IN (SELECT attempt FROM table_players WHERE player = :player)""",
        mark=f"@{player};",
        player=player,
    )
