"""Daily results, the season scores that they add up to in each server, and its champions."""

from bot.model.days import Day, ServerCalendar
from bot.model.events.seasons import DailyResult
from bot.model.events.streaks import Turn
from bot.model.games.attempts import State
from bot.model.stats import Placing
from bot.store.connection.database import Sql, listed
from bot.store.leaderboards import LISTED, NOT_VOID
from engine import GAMES


async def has_played(sql: Sql, player: int, season: str) -> bool:
    """Any of its dailies, finished or not."""
    return bool(
        await sql.row(
            """SELECT 1 FROM attempts
            WHERE player = :player AND mode = 'daily' AND event BETWEEN :first AND :last LIMIT 1""",
            player=player,
            **_days_of(season),
        )
    )


async def daily_results(sql: Sql, player: int, season: str = "") -> list[DailyResult]:
    """Those of one season, or of all."""
    rows = await sql.rows(
        """SELECT id, event, game, state, score FROM attempts
        WHERE player = :player AND mode = 'daily' AND event BETWEEN :first AND :last
            AND state IN ('won', 'lost')""",
        player=player,
        **_days_of(season),
    )
    return [
        DailyResult(
            row["id"],
            Day.named(row["event"]),
            GAMES[row["game"]],
            row["state"] == State.WON,
            row["score"],
        )
        for row in rows
    ]


async def daily_wins(sql: Sql, player: int) -> list[Turn]:
    rows = await sql.rows(
        """SELECT event, MIN(shown_at) AS began FROM attempts
        WHERE player = :player AND mode = 'daily' AND state = 'won' GROUP BY event""",
        player=player,
    )
    return [Turn(Day.named(row["event"]), row["began"]) for row in rows]


def _days_of(season: str) -> dict[str, str]:
    """Bounds on the ids of its dailies, which may go on after the date."""
    return {"first": f"{season or '0000-00'}-01", "last": f"{season or '9999-12'}-32"}


async def days_won(sql: Sql, guild: int, calendar: ServerCalendar, days: list[Day]) -> list[Day]:
    """Those on which a member won the server's daily."""
    ids, values = listed(day.id for day in days)
    games = ", ".join({f"'{calendar.game_on(day.date).id}'" for day in days})
    rows = await sql.rows(
        f"""SELECT id, game FROM events e WHERE id IN {ids} AND game IN ({games}) AND EXISTS (
            SELECT 1 FROM members m CROSS JOIN attempts a WHERE {LISTED} AND a.event = e.id
                AND a.event <> '' AND a.game = e.game AND a.player = m.player
                AND a.state = 'won' AND {NOT_VOID})""",
        guild=guild,
        **values,
    )
    won = {(row["id"], row["game"]) for row in rows}
    return [day for day in days if (day.id, calendar.game_on(day.date).id) in won]


async def is_begun_by_a_member(sql: Sql, guild: int, day: Day) -> bool:
    return bool(
        await sql.row(
            """SELECT 1 FROM members m WHERE m.guild = :guild AND EXISTS (
                SELECT 1 FROM attempts a
                WHERE a.player = m.player AND a.mode = 'daily' AND a.event = :day) LIMIT 1""",
            guild=guild,
            day=day.id,
        )
    )


async def set_points(sql: Sql, guild: int, season: str, player: int, points: int) -> None:
    statement = """INSERT INTO season_scores VALUES (:guild, :season, :player, :points)
        ON CONFLICT (guild, season, player) DO UPDATE SET points = excluded.points"""
    if not points:
        statement = """DELETE FROM season_scores
            WHERE guild = :guild AND season = :season AND player = :player"""
    await sql.run(statement, guild=guild, season=season, player=player, points=points)


async def scored_in(sql: Sql, guild: int) -> list[str]:
    """The seasons in which anyone has, oldest first."""
    return await sql.column(
        "SELECT DISTINCT season FROM season_scores WHERE guild = :guild ORDER BY season",
        guild=guild,
    )


async def closed(sql: Sql, guild: int) -> list[str]:
    """Oldest first."""
    return await sql.column(
        "SELECT season FROM closed_seasons WHERE guild = :guild ORDER BY season", guild=guild
    )


async def close(sql: Sql, guild: int, season: str) -> bool:
    """Fix who can win it, whatever is ruled later. False if it had closed already."""
    values = {"guild": guild, "season": season}
    closing = """INSERT INTO closed_seasons (guild, season) VALUES (:guild, :season)
        ON CONFLICT DO NOTHING RETURNING season"""
    if not await sql.rows(closing, **values):
        return False
    await sql.run(
        """INSERT INTO contenders SELECT guild, :season, player FROM members
        WHERE guild = :guild AND gone = 0
            AND player NOT IN (SELECT id FROM players WHERE hidden = 1)
            AND player IN (
                SELECT player FROM season_scores WHERE guild = :guild AND season = :season
                UNION SELECT player FROM voids WHERE guild = :guild)""",
        **values,
    )
    return True


async def reopen(sql: Sql, guild: int, season: str) -> None:
    """With no scores and no champion."""
    for table in ("closed_seasons", "contenders", "champions", "season_scores"):
        statement = f"DELETE FROM {table} WHERE guild = :guild AND season = :season"
        await sql.run(statement, guild=guild, season=season)


async def since(sql: Sql, season: str) -> list[tuple[int, str]]:
    """Each server and season, from that one on, in which anyone has scored."""
    rows = await sql.rows(
        "SELECT DISTINCT guild, season FROM season_scores WHERE season >= :season", season=season
    )
    return [(row["guild"], row["season"]) for row in rows]


async def crown(sql: Sql, guild: int, season: str) -> set[int]:
    """Make the best of its contenders its champions, and return them."""
    values = {"guild": guild, "season": season}
    await sql.run("DELETE FROM champions WHERE guild = :guild AND season = :season", **values)
    crowned = await sql.column(
        """WITH running AS (
            SELECT s.* FROM contenders c
            JOIN season_scores s USING (guild, season, player)
            JOIN members m USING (guild, player)
            JOIN closed_seasons z USING (guild, season)
            WHERE c.guild = :guild AND c.season = :season
                AND m.excluded = 0 AND s.points >= z.vacated_points
        ) INSERT INTO champions SELECT * FROM running
        WHERE points = (SELECT MAX(points) FROM running) RETURNING player""",
        **values,
    )
    return set(crowned)


async def reigning(sql: Sql, guild: int, season: str) -> set[int]:
    """Its champions, hidden or not."""
    found = "SELECT player FROM champions WHERE guild = :guild AND season = :season"
    return set(await sql.column(found, guild=guild, season=season))


async def contended_by(sql: Sql, guild: int, player: int) -> list[str]:
    found = "SELECT season FROM contenders WHERE guild = :guild AND player = :player"
    return await sql.column(found, guild=guild, player=player)


async def vacate_titles(sql: Sql, player: int) -> None:
    """Before they are erased, so that no runner-up comes into one."""
    await sql.run_many(
        """UPDATE closed_seasons SET vacated_points = :points
        WHERE guild = :guild AND season = :season""",
        await sql.rows("SELECT * FROM champions WHERE player = :player", player=player),
    )


async def has_missed(sql: Sql, guild: int, player: int, deadline: int) -> bool:
    """Whether they first played in the server after a season's deadline."""
    found = """SELECT 1 FROM members
        WHERE guild = :guild AND player = :player AND joined_at > :deadline"""
    return bool(await sql.row(found, guild=guild, player=player, deadline=deadline))


async def champions(sql: Sql, guild: int, season: str) -> list[Placing]:
    """Less any who hide their stats."""
    rows = await sql.rows(
        """SELECT c.player, m.name, c.points FROM champions c
        JOIN members m ON m.guild = c.guild AND m.player = c.player
        WHERE c.guild = :guild AND season = :season
            AND c.player NOT IN (SELECT id FROM players WHERE hidden = 1) ORDER BY m.name""",
        guild=guild,
        season=season,
    )
    return [Placing(1, *row.values()) for row in rows]


async def won_by(sql: Sql, player: int, guild: int | None) -> int:
    """In one server, or in all."""
    guilds = await sql.column("SELECT guild FROM champions WHERE player = :player", player=player)
    return len(guilds) if guild is None else guilds.count(guild)


async def players_in(sql: Sql, guild: int, season: str) -> list[int]:
    """The members who have played a daily in it."""
    return await sql.column(
        """SELECT player FROM members m WHERE guild = :guild AND EXISTS (
            SELECT 1 FROM attempts a
            WHERE a.player = m.player AND mode = 'daily' AND event BETWEEN :first AND :last)""",
        guild=guild,
        **_days_of(season),
    )
