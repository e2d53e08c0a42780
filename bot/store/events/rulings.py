"""What a server's managers have ruled: results that are void, and members who are excluded."""

from bot.model.players import Player
from bot.store.connection.database import Sql


async def voided(sql: Sql, guild: int | None, player: int) -> set[str]:
    """The ids of those attempts."""
    found = "SELECT attempt FROM voids WHERE guild = :guild AND player = :player"
    return set(await sql.column(found, guild=guild, player=player))


async def set_void(sql: Sql, guild: int, player: int, attempt_id: str, *, is_void: bool) -> bool:
    """False if it was so already."""
    statement = "INSERT INTO voids VALUES (:guild, :attempt, :player) ON CONFLICT DO NOTHING"
    if not is_void:
        statement = "DELETE FROM voids WHERE guild = :guild AND attempt = :attempt"
    values = {"guild": guild, "player": player, "attempt": attempt_id}
    return bool(await sql.rows(f"{statement} RETURNING attempt", **values))


async def excluded_from(sql: Sql, player: int) -> list[int]:
    found = "SELECT guild FROM members WHERE player = :player AND excluded = 1"
    return await sql.column(found, player=player)


async def set_excluded(sql: Sql, guild: int, player: int, *, is_excluded: bool) -> bool:
    """False if they were so already, or are no member."""
    return bool(
        await sql.rows(
            """UPDATE members SET excluded = :to
            WHERE guild = :guild AND player = :player AND excluded <> :to RETURNING player""",
            guild=guild,
            player=player,
            to=int(is_excluded),
        )
    )


async def ruled_on(sql: Sql, guild: int) -> list[Player]:
    """The members who are excluded or have a void result."""
    rows = await sql.rows(
        """SELECT player, name FROM members WHERE guild = :guild
            AND (excluded = 1 OR player IN (SELECT player FROM voids WHERE guild = :guild))
        ORDER BY name""",
        guild=guild,
    )
    return [Player(row["player"], row["name"], guild) for row in rows]
