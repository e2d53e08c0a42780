"""Each server's daily game and time zone, from day to day."""

from bot.model.days import ServerCalendar
from bot.model.players import Player
from bot.store.connection.database import Sql
from engine import GAMES, Game


async def of(sql: Sql, guild: int | None) -> ServerCalendar:
    rows = await sql.rows(
        """SELECT from_day, game, NULL AS zone FROM daily_games WHERE guild = :guild
        UNION ALL SELECT from_day, NULL, zone FROM daily_zones WHERE guild = :guild""",
        guild=guild,
    )
    return ServerCalendar(
        {row["from_day"]: GAMES[row["game"]] for row in rows if row["game"]},
        {row["from_day"]: row["zone"] for row in rows if row["zone"]},
    )


async def of_player(sql: Sql, player: Player) -> ServerCalendar:
    """Outside a server, it is that of the one where they last played."""
    guild = player.guild or await sql.value(
        """SELECT guild FROM attempts WHERE player = :player AND guild IS NOT NULL
        ORDER BY touched_at DESC LIMIT 1""",
        player=player.id,
    )
    return await of(sql, guild)


async def set_game(sql: Sql, guild: int, game: Game, *, from_day: str) -> None:
    await _set(sql, "daily_games", guild=guild, day=from_day, choice=game.id)


async def set_zone(sql: Sql, guild: int, zone: str, *, from_day: str) -> None:
    await _set(sql, "daily_zones", guild=guild, day=from_day, choice=zone)


async def _set(sql: Sql, table: str, **values: object) -> None:
    await sql.run(f"DELETE FROM {table} WHERE guild = :guild AND from_day >= :day", **values)
    await sql.run(f"INSERT INTO {table} VALUES (:guild, :day, :choice)", **values)
