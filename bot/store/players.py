"""Each player's settings, and everything else that is filed under their id."""

from collections.abc import Iterable
from typing import get_type_hints

from bot.model.players import Preferences
from bot.store.connection.database import Record, Sql

_TYPES = get_type_hints(Preferences)
PREFERENCES = ", ".join(f"p.{name} AS prefers_{name}" for name in _TYPES)
_BY_PLAYER = (
    "tallies",
    "members",
    "boards",
    "shares",
    "season_scores",
    "contenders",
    "champions",
    "table_players",
    "private_games",
    "voids",
    "news",
    "role_holders",
)


async def preferences(sql: Sql, player: int) -> Preferences:
    return read_preferences(
        await sql.row(f"SELECT {PREFERENCES} FROM players p WHERE id = :player", player=player)
    )


async def language(sql: Sql, player: int) -> str:
    return await sql.value("SELECT language FROM players WHERE id = :player", player=player) or ""


def read_preferences(row: Record | None) -> Preferences:
    """From the columns of `PREFERENCES`, which an outer join may have left null."""
    if row is None or row["prefers_theme"] is None:
        return Preferences()
    values: Record = {name: kind(row[f"prefers_{name}"]) for name, kind in _TYPES.items()}
    return Preferences(**values)


async def set_preference(sql: Sql, player: int, name: str, value: str | bool) -> None:
    if _TYPES.get(name) is not type(value):
        raise ValueError(f"{name!r} is not a preference that takes {value!r}")
    await sql.run(
        f"""INSERT INTO players (id, {name}) VALUES (:player, :value)
        ON CONFLICT (id) DO UPDATE SET {name} = excluded.{name}""",
        player=player,
        value=int(value) if isinstance(value, bool) else value,
    )


async def plays_in_private(sql: Sql, player: int, game: str) -> bool:
    held = "SELECT 1 FROM private_games WHERE player = :player AND game = :game"
    return bool(await sql.row(held, player=player, game=game))


async def set_private_games(sql: Sql, player: int, games: Iterable[str], *, private: bool) -> None:
    await sql.run_many(
        "INSERT INTO private_games VALUES (:player, :game) ON CONFLICT DO NOTHING"
        if private
        else "DELETE FROM private_games WHERE player = :player AND game = :game",
        [{"player": player, "game": game} for game in games],
    )


async def lock(sql: Sql, player: int) -> None:
    """Make other transactions that lock this player wait for this one to end."""
    await sql.run(
        "INSERT INTO players (id) VALUES (:player) ON CONFLICT (id) DO UPDATE SET id = excluded.id",
        player=player,
    )


async def filed_rows(sql: Sql, player: int) -> dict[str, list[Record]]:
    """The tables that hold no cards, and so can be shown as they are."""
    return {
        table: await sql.rows(f"SELECT * FROM {table} WHERE player = :player", player=player)
        for table in _BY_PLAYER
    }


async def erase(sql: Sql, player: int) -> None:
    """All but their attempts and their part in events."""
    for table in _BY_PLAYER:
        await sql.run(f"DELETE FROM {table} WHERE player = :player", player=player)
    await sql.run("DELETE FROM players WHERE id = :player", player=player)
