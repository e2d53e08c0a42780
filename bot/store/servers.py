"""What is known of each server: who plays there, and where the bot may post."""

from collections.abc import Iterable

from bot.store.database import Sql


async def note_member(sql: Sql, guild: int, player: int, name: str) -> None:
    await sql.run(
        """INSERT INTO members VALUES (:guild, :player, :name, 0)
        ON CONFLICT (guild, player) DO UPDATE SET name = excluded.name, gone = 0""",
        guild=guild,
        player=player,
        name=name,
    )


async def note_gone(sql: Sql, guild: int, players: Iterable[int]) -> None:
    await sql.run_many(
        "UPDATE members SET gone = 1 WHERE guild = :guild AND player = :player",
        [{"guild": guild, "player": player} for player in players],
    )


async def public_channels(sql: Sql, guild: int) -> list[int]:
    """An empty list means that every channel is public."""
    return await sql.column(
        "SELECT channel FROM public_channels WHERE guild = :guild ORDER BY channel", guild=guild
    )


async def set_public_channels(sql: Sql, guild: int, channels: Iterable[int]) -> None:
    await sql.run("DELETE FROM public_channels WHERE guild = :guild", guild=guild)
    await sql.run_many(
        "INSERT INTO public_channels VALUES (:guild, :channel) ON CONFLICT DO NOTHING",
        [{"guild": guild, "channel": channel} for channel in channels],
    )


async def results_channel(sql: Sql, guild: int) -> int | None:
    channel: int | None = await sql.value(
        "SELECT channel FROM results_channels WHERE guild = :guild", guild=guild
    )
    return channel


async def set_results_channel(sql: Sql, guild: int, channel: int | None, *, after: str) -> None:
    """A new channel gets the results of the days `after` the one given."""
    if channel is None:
        await sql.run("DELETE FROM results_channels WHERE guild = :guild", guild=guild)
        return
    await sql.run(
        """INSERT INTO results_channels VALUES (:guild, :channel, :after)
        ON CONFLICT (guild) DO UPDATE SET channel = excluded.channel""",
        guild=guild,
        channel=channel,
        after=after,
    )


async def claim_results(sql: Sql, day: str) -> list[int]:
    """The servers that want this day's results, each given to only one caller."""
    return await sql.column(
        "UPDATE results_channels SET posted_day = :day WHERE posted_day < :day RETURNING guild",
        day=day,
    )
