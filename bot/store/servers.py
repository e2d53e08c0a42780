"""What is known of each server: who plays there, and where the bot may post."""

from collections.abc import Iterable

from bot.model.players import Player
from bot.model.servers import DailyPost, Fault
from bot.model.times import day_before
from bot.store.database import Sql

# A day that is still to come was posted under a wrong date.
_UNPOSTED = "(posted_day < :yesterday OR posted_day > :today)"
_OWED = f"channel <> 0 AND {_UNPOSTED} AND post_hour <= :hour"


async def note_member(sql: Sql, guild: int, player: int, name: str, now: int) -> bool:
    """True if they had never played there."""
    joined_at: int = await sql.value(
        """INSERT INTO members VALUES (:guild, :player, :name, 0, :now)
        ON CONFLICT (guild, player) DO UPDATE SET name = excluded.name, gone = 0
        RETURNING joined_at""",
        guild=guild,
        player=player,
        name=name,
        now=now,
    )
    return joined_at == now


async def knows(sql: Sql, player: Player) -> bool:
    """Whether noting them as a member would change nothing."""
    return player.guild is None or bool(
        await sql.row(
            """SELECT 1 FROM members
            WHERE guild = :guild AND player = :player AND name = :name AND gone = 0""",
            guild=player.guild,
            player=player.id,
            name=player.name,
        )
    )


async def note_gone(sql: Sql, guild: int, players: Iterable[int]) -> None:
    await sql.run_many(
        "UPDATE members SET gone = 1 WHERE guild = :guild AND player = :player",
        [{"guild": guild, "player": player} for player in players],
    )


async def guilds_of(sql: Sql, player: int) -> list[int]:
    return await sql.column(
        "SELECT guild FROM members WHERE player = :player ORDER BY guild", player=player
    )


async def lock(sql: Sql, guild: int) -> None:
    """Make other changes to this server's settings wait for this transaction to end."""
    await sql.run(
        """INSERT INTO daily_posts (guild, channel, posted_day) VALUES (:guild, 0, '')
        ON CONFLICT (guild) DO UPDATE SET guild = excluded.guild""",
        guild=guild,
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


async def language(sql: Sql, guild: int) -> str:
    chosen = await sql.value(
        "SELECT language FROM server_languages WHERE guild = :guild", guild=guild
    )
    return chosen or ""


async def set_language(sql: Sql, guild: int, language: str) -> None:
    await sql.run(
        """INSERT INTO server_languages VALUES (:guild, :language)
        ON CONFLICT (guild) DO UPDATE SET language = excluded.language""",
        guild=guild,
        language=language,
    )


async def daily_post(sql: Sql, guild: int) -> DailyPost:
    row = await sql.row("SELECT * FROM daily_posts WHERE guild = :guild", guild=guild)
    if row is None:
        return DailyPost()
    return DailyPost(
        channel=row["channel"] or None,
        hour=row["post_hour"],
        role=row["ping_role"],
        language=row["language"],
        posted_at=row["posted_at"],
        fault=row["fault"] and Fault(row["fault"]),
        told=frozenset(map(Fault, row["told"].split())),
    )


async def set_daily_post(sql: Sql, guild: int, post: DailyPost) -> None:
    """The server must be locked."""
    await sql.run(
        """UPDATE daily_posts SET channel = :channel, post_hour = :hour, ping_role = :role,
            language = :language, posted_at = :posted_at, fault = :fault, told = :told
        WHERE guild = :guild""",
        **post._asdict() | {"channel": post.channel or 0, "told": " ".join(sorted(post.told))},
        guild=guild,
    )


async def has_posted(sql: Sql, guild: int, today: str) -> bool:
    found = f"SELECT 1 FROM daily_posts WHERE guild = :guild AND NOT {_UNPOSTED}"
    return bool(await sql.row(found, guild=guild, today=today, yesterday=day_before(today)))


async def is_a_post_owed(sql: Sql, today: str, hour: int) -> bool:
    found = f"SELECT 1 FROM daily_posts WHERE {_OWED} LIMIT 1"
    return bool(await sql.row(found, today=today, yesterday=day_before(today), hour=hour))


async def claim_posts(sql: Sql, today: str, hour: int) -> list[int]:
    """The servers whose hour has come, each given to only one caller a day."""
    return await sql.column(
        f"UPDATE daily_posts SET posted_day = :yesterday WHERE {_OWED} RETURNING guild",
        today=today,
        yesterday=day_before(today),
        hour=hour,
    )
