"""Ranking the members of a server by their tallies."""

from bot.model.puzzles import PUZZLES_FOR_RANKING
from bot.model.stats import (
    GAMES_FOR_PERCENTAGE,
    PAGE_SIZE,
    PERCENT,
    WINS_FOR_PAR,
    Measure,
    Page,
    Placing,
)
from bot.model.times import Period
from bot.store.connection.database import Sql

LISTED = "m.guild = :guild AND m.gone = 0 AND m.excluded = 0"
LISTED += " AND m.player NOT IN (SELECT id FROM players WHERE hidden = 1)"
NOT_VOID = "a.id NOT IN (SELECT attempt FROM voids WHERE guild = :guild)"


# What to sort by, lowest first, and who qualifies.
_ORDERS = {
    Measure.CLEAN_WINS: ("-clean_wins", "clean_wins > 0"),
    Measure.WINS: ("-ranked_wins", "ranked_wins > 0"),
    Measure.PERCENTAGE: (
        f"-(CAST(clean_wins AS BIGINT) * {100 * PERCENT} / ranked)",
        f"ranked >= {GAMES_FOR_PERCENTAGE}",
    ),
    Measure.STREAK: ("-best_clean_streak", "best_clean_streak > 0"),
    Measure.MOVES: ("fewest_moves", "fewest_moves IS NOT NULL"),
    Measure.TIME: ("best_time / 1000", "best_time IS NOT NULL"),
    Measure.PAR: ("over_par * 10 / par_wins", f"par_wins >= {WINS_FOR_PAR}"),
}

_PUZZLE_ORDERS = {
    Measure.PUZZLE_RATING: ("-CAST(ROUND(rating) AS INTEGER)", f"played >= {PUZZLES_FOR_RANKING}"),
    Measure.PUZZLE_RUN: ("-best_run", "best_run > 0"),
}

# CROSS JOIN has SQLite start from the server's members, not from every player anywhere.
_ENTRANTS = f"""members m CROSS JOIN tallies t
    WHERE {LISTED} AND t.game = :game AND t.player = m.player"""
_IN_SEASON = f"""season_scores s CROSS JOIN members m
    WHERE s.guild = :guild AND s.season = :season AND {LISTED} AND m.player = s.player"""


async def page(
    sql: Sql, guild: int, caller: int, *, game: str, measure: Measure, period: str, index: int
) -> Page:
    order, qualifies = _ORDERS[measure]
    scores = (
        f"SELECT m.player, {order} AS cost FROM {_ENTRANTS} AND period = :period AND {qualifies}"
    )
    sign = -1 if order.startswith("-") else 1
    return await _page(
        sql, scores, sign, index, guild=guild, caller=caller, game=game, period=period
    )


async def season_page(sql: Sql, guild: int, caller: int, season: str, index: int) -> Page:
    scores = f"SELECT m.player, -points AS cost FROM {_IN_SEASON}"
    return await _page(sql, scores, -1, index, guild=guild, caller=caller, season=season)


async def puzzle_page(sql: Sql, guild: int, caller: int, measure: Measure, index: int) -> Page:
    order, qualifies = _PUZZLE_ORDERS[measure]
    scores = f"""SELECT m.player, {order} AS cost FROM members m CROSS JOIN puzzle_stats s
        WHERE {LISTED} AND s.player = m.player AND {qualifies}"""
    return await _page(sql, scores, -1, index, guild=guild, caller=caller)


async def has_season(sql: Sql, guild: int, season: str) -> bool:
    return bool(await sql.row(f"SELECT 1 FROM {_IN_SEASON} LIMIT 1", guild=guild, season=season))


async def _page(sql: Sql, scores: str, sign: int, index: int, **values: object) -> Page:
    """`scores` selects each player's cost, which is their score times `sign`."""
    rows = await sql.rows(
        f"""WITH scores AS MATERIALIZED (
            {scores}
        ), shown AS (
            SELECT *, 1 AS on_page FROM
                (SELECT * FROM scores ORDER BY cost, player LIMIT {PAGE_SIZE} OFFSET :skip) AS page
            UNION ALL SELECT *, 0 FROM scores WHERE player = :caller
        )
        SELECT shown.*, (SELECT COUNT(*) FROM scores) AS entrants,
            (SELECT COUNT(*) + 1 FROM scores WHERE cost < shown.cost) AS rank,
            (SELECT name FROM members WHERE guild = :guild AND player = shown.player) AS name
        FROM shown ORDER BY cost, player""",
        skip=index * PAGE_SIZE,
        **values,
    )
    placings: tuple[list[Placing], list[Placing]] = ([], [])
    for row in rows:
        placing = Placing(row["rank"], row["player"], row["name"], sign * row["cost"])
        placings[row["on_page"]].append(placing)
    own, on_page = placings
    return Page(on_page, own[0] if own else None, rows[0]["entrants"] if rows else 0)


async def rank_by_clean_wins(
    sql: Sql, guild: int, player: int, *, game: str, clean_wins: int
) -> tuple[int, int] | None:
    """The player's place on the default leaderboard and its length, if they are on it."""
    row = await sql.row(
        f"""SELECT COUNT(*) AS entrants, COUNT(*) FILTER (WHERE clean_wins > :wins) AS ahead,
            COUNT(*) FILTER (WHERE m.player = :player) AS listed
        FROM {_ENTRANTS} AND period || '' = '{Period.ALL}' AND clean_wins > 0""",
        guild=guild,
        player=player,
        game=game,
        wins=clean_wins,
    )
    return (row["ahead"] + 1, row["entrants"]) if row and row["listed"] else None
