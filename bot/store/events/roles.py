"""Each server's role for its champion, and those to whom the bot has given it."""

from bot.model.servers import RoleHolder
from bot.store.connection.database import Sql


async def chosen(sql: Sql, guild: int) -> int | None:
    role: int | None = await sql.value(
        "SELECT role FROM champion_roles WHERE guild = :guild", guild=guild
    )
    return role


async def choose(sql: Sql, guild: int, role: int | None) -> None:
    await sql.run("DELETE FROM champion_roles WHERE guild = :guild", guild=guild)
    if role:
        await sql.run("INSERT INTO champion_roles VALUES (:guild, :role)", guild=guild, role=role)


async def holders(sql: Sql, guild: int) -> list[RoleHolder]:
    rows = await sql.rows("SELECT role, player FROM role_holders WHERE guild = :guild", guild=guild)
    return [RoleHolder(**row) for row in rows]


async def held_by(sql: Sql, player: int) -> list[tuple[int, int]]:
    """Each server and role."""
    rows = await sql.rows("SELECT * FROM role_holders WHERE player = :player", player=player)
    return [(row["guild"], row["role"]) for row in rows]


async def add_holder(sql: Sql, guild: int, holder: RoleHolder) -> bool:
    """False if they have just deleted their data."""
    return bool(
        await sql.rows(
            """INSERT INTO role_holders SELECT guild, :role, player FROM members
            WHERE guild = :guild AND player = :player
            ON CONFLICT (guild, role, player) DO UPDATE SET role = excluded.role RETURNING role""",
            guild=guild,
            **holder._asdict(),
        )
    )


async def remove_holder(sql: Sql, guild: int, holder: RoleHolder) -> None:
    await sql.run(
        "DELETE FROM role_holders WHERE guild = :guild AND role = :role AND player = :player",
        guild=guild,
        **holder._asdict(),
    )
