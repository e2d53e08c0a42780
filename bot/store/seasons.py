"""Each server's daily games, its members' season scores, and its champions."""

from collections.abc import Iterable

from bot.model.attempts import State
from bot.model.deals import FIRST_GAME
from bot.model.seasons import DailyGames, DailyResult
from bot.model.stats import Placing
from bot.store.database import Sql, listed
from bot.store.leaderboards import LISTED
from engine import GAMES, Game


async def daily_games(sql: Sql, guild: int | None) -> DailyGames:
    rows = await sql.rows("SELECT * FROM daily_games WHERE guild = :guild", guild=guild)
    return DailyGames({row["from_day"]: GAMES[row["game"]] for row in rows})


async def set_daily_game(sql: Sql, guild: int, game: Game, *, from_day: str) -> None:
    values = {"guild": guild, "day": from_day}
    await sql.run("DELETE FROM daily_games WHERE guild = :guild AND from_day >= :day", **values)
    await sql.run("INSERT INTO daily_games VALUES (:guild, :day, :game)", game=game.id, **values)


async def daily_results(sql: Sql, player: int, season: str = "") -> list[DailyResult]:
    """Those of one season, or of all."""
    rows = await sql.rows(
        """SELECT event, game, state, score FROM attempts
        WHERE player = :player AND mode = 'daily' AND event BETWEEN :first AND :last
            AND state IN ('won', 'lost')""",
        player=player,
        **_days_of(season),
    )
    return [
        DailyResult(row["event"], GAMES[row["game"]], row["state"] == State.WON, row["score"])
        for row in rows
    ]


def _days_of(season: str) -> dict[str, str]:
    return {"first": f"{season or '0000-00'}-01", "last": f"{season or '9999-12'}-31"}


async def days_won(sql: Sql, guild: int, games: DailyGames, first: str, last: str) -> set[str]:
    """Those on which a member won the server's daily."""
    ever, values = listed({game.id for game in (FIRST_GAME, *games.from_day.values())})
    rows = await sql.rows(
        f"""SELECT id, game FROM events e
        WHERE mode = 'daily' AND id BETWEEN :first AND :last AND game IN {ever} AND EXISTS (
            SELECT 1 FROM members m CROSS JOIN attempts a WHERE {LISTED} AND a.event = e.id
                AND a.event <> '' AND a.game = e.game AND a.player = m.player
                AND a.state = 'won')""",
        guild=guild,
        first=first,
        last=last,
        **values,
    )
    return {row["id"] for row in rows if games.on(row["id"]).id == row["game"]}


async def is_begun_by_a_member(sql: Sql, guild: int, day: str) -> bool:
    return bool(
        await sql.row(
            """SELECT 1 FROM members m WHERE m.guild = :guild AND EXISTS (
                SELECT 1 FROM attempts a
                WHERE a.player = m.player AND a.mode = 'daily' AND a.event = :day) LIMIT 1""",
            guild=guild,
            day=day,
        )
    )


async def set_points(sql: Sql, guild: int, season: str, player: int, points: int) -> None:
    await sql.run(
        """INSERT INTO season_scores VALUES (:guild, :season, :player, :points)
        ON CONFLICT (guild, season, player) DO UPDATE SET points = excluded.points""",
        guild=guild,
        season=season,
        player=player,
        points=points,
    )


async def close(sql: Sql, guild: int, season: str, winners: Iterable[Placing]) -> bool:
    """False if it had closed already."""
    values = {"guild": guild, "season": season}
    if not await sql.rows(
        """INSERT INTO closed_seasons VALUES (:guild, :season)
        ON CONFLICT DO NOTHING RETURNING season""",
        **values,
    ):
        return False
    # A winner who has just deleted their data has no score left to copy.
    await sql.run_many(
        """INSERT INTO champions SELECT * FROM season_scores
        WHERE guild = :guild AND season = :season AND player = :player""",
        [values | {"player": winner.player} for winner in winners],
    )
    return True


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


async def players_in(sql: Sql, season: str) -> list[int]:
    return await sql.column(
        """SELECT DISTINCT player FROM attempts
        WHERE mode = 'daily' AND event BETWEEN :first AND :last""",
        **_days_of(season),
    )
