"""What is known of each server: who plays there, and where the bot may post."""

from collections.abc import Iterable

from bot.model.days import Day
from bot.model.players import Player
from bot.model.servers import DailyPost, Fault, WeeklyRace
from bot.model.times import DAY, day_before
from bot.store.connection.database import Sql

_LONGEST_WAIT = 3 * DAY
"""Between two posts. A longer one was worked out under a wrong date."""


async def note_member(sql: Sql, guild: int, player: int, name: str, now: int) -> bool:
    """True if they had never played there."""
    joined_at: int = await sql.value(
        """INSERT INTO members (guild, player, name, gone, joined_at)
        VALUES (:guild, :player, :name, 0, :now)
        ON CONFLICT (guild, player) DO UPDATE SET name = excluded.name, gone = 0
        RETURNING joined_at""",
        guild=guild,
        player=player,
        name=name,
        now=now,
    )
    return joined_at == now


async def note_mover(sql: Sql, attempt: str, name: str) -> None:
    """As a member where they last moved. Not if a deletion has just taken the attempt."""
    await sql.run(
        """INSERT INTO members (guild, player, name, gone, joined_at)
        SELECT guild, player, :name, 0, touched_at FROM attempts
        WHERE id = :attempt AND guild IS NOT NULL
        ON CONFLICT (guild, player) DO UPDATE SET name = excluded.name, gone = 0""",
        attempt=attempt,
        name=name,
    )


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


async def lock_member(sql: Sql, guild: int, player: int) -> None:
    held = "UPDATE members SET name = name WHERE guild = :guild AND player = :player"
    await sql.run(held, guild=guild, player=player)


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
            language = :language, posted_at = :posted_at, fault = :fault, told = :told,
            due_at = 0
        WHERE guild = :guild""",
        **post._asdict() | {"channel": post.channel or 0, "told": " ".join(sorted(post.told))},
        guild=guild,
    )


async def has_posted(sql: Sql, guild: int, today: Day) -> bool:
    """What is stored is the day before the last post's. One far ahead came of a wrong date."""
    found = """SELECT 1 FROM daily_posts
        WHERE guild = :guild AND posted_day BETWEEN :yesterday AND :today"""
    return bool(await sql.row(found, guild=guild, **_dates(today)))


async def posts_to_look_at(sql: Sql, now: int) -> list[int]:
    return await sql.column(
        "SELECT guild FROM daily_posts WHERE channel <> 0 AND due_at NOT BETWEEN :soon AND :latest",
        soon=now + 1,
        latest=now + _LONGEST_WAIT,
    )


async def note_owed(sql: Sql, guild: int, today: Day) -> None:
    await sql.run(
        "UPDATE daily_posts SET posted_day = :yesterday WHERE guild = :guild",
        guild=guild,
        **_dates(today),
    )


async def look_again_at(sql: Sql, guild: int, moment: int) -> None:
    await sql.run(
        "UPDATE daily_posts SET due_at = :at WHERE guild = :guild", guild=guild, at=moment
    )


async def weekly_race(sql: Sql, guild: int) -> WeeklyRace:
    row = await sql.row("SELECT * FROM weekly_races WHERE guild = :guild", guild=guild)
    if row is None:
        return WeeklyRace()
    return WeeklyRace(row["channel"] or None, row["weekday"], row["race_hour"], row["language"])


async def set_weekly_race(sql: Sql, guild: int, race: WeeklyRace) -> None:
    await sql.run("DELETE FROM weekly_races WHERE guild = :guild", guild=guild)
    await sql.run(
        "INSERT INTO weekly_races VALUES (:guild, :channel, :weekday, :hour, :language)",
        **race._asdict() | {"guild": guild, "channel": race.channel or 0},
    )


async def with_weekly_races(sql: Sql) -> list[int]:
    return await sql.column("SELECT guild FROM weekly_races WHERE channel <> 0")


def _dates(today: Day) -> dict[str, str]:
    return {"yesterday": day_before(today.date), "today": today.date}
