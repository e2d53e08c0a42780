"""Each player's visits to puzzles, and their totals. Every change raises a visit's revision."""

import orjson

from bot.model.puzzles import PuzzleStats, Result, Stage, Visit
from bot.model.ratings import Rating
from bot.store.connection.database import Record, Sql, insert_into
from bot.store.players import PREFERENCES, read_preferences
from bot.store.puzzles.puzzles import STORED, read_stored
from engine import Game
from engine.moves import format_line, parse_line

_CHANGING = ("revision", "stage", "moves", "is_dealt", "hinted", "retries", "result", "gain")
_COUNTS = PuzzleStats._fields[1:]
_STATS = f"s.rating AS own_rating, s.deviation AS own_deviation, {', '.join(_COUNTS)}"
_WHOLE = f"""SELECT v.id, v.player, {", ".join(_CHANGING)}, {STORED}, {_STATS}, {PREFERENCES}
    FROM puzzle_visits v JOIN puzzles z ON z.id = v.puzzle
    LEFT JOIN puzzle_stats s ON s.player = v.player LEFT JOIN players p ON p.id = v.player"""
_UPDATE = f"""UPDATE puzzle_visits
    SET touched_at = :now, {", ".join(f"{name} = :{name}" for name in _CHANGING)}
    WHERE id = :id AND revision = :revision - 1 RETURNING id"""


async def get(sql: Sql, visit_id: str) -> Visit | None:
    return _read(await sql.row(f"{_WHOLE} WHERE v.id = :id", id=visit_id))


async def in_hand(sql: Sql, player: int, game: Game | None = None) -> Visit | None:
    """The one dealt in that game, or the last touched in any, if its first try is not over."""
    where = "v.player = :player AND is_dealt = 1 AND result IS NULL AND stage = 'open'"
    where += " AND z.game = :game" * bool(game) + " ORDER BY touched_at DESC LIMIT 1"
    return _read(await sql.row(f"{_WHOLE} WHERE {where}", player=player, game=game and game.id))


async def latest(sql: Sql, player: int) -> Visit | None:
    where = "v.player = :player ORDER BY touched_at DESC, met_at DESC LIMIT 1"
    return _read(await sql.row(f"{_WHOLE} WHERE {where}", player=player))


async def to_puzzle(sql: Sql, player: int, puzzle_id: str) -> Visit | None:
    where = "v.player = :player AND v.puzzle = :puzzle"
    return _read(await sql.row(f"{_WHOLE} WHERE {where}", player=player, puzzle=puzzle_id))


async def last_touched(sql: Sql, player: int) -> Visit | None:
    """None if they have touched a game since."""
    latest = """v.player = :player AND stage <> 'left'
        AND touched_at > (SELECT COALESCE(MAX(touched_at), 0) FROM attempts WHERE player = :player)
        ORDER BY touched_at DESC LIMIT 1"""
    return _read(await sql.row(f"{_WHOLE} WHERE {latest}", player=player))


async def touch(sql: Sql, visit_id: str, now: int) -> None:
    await sql.run("UPDATE puzzle_visits SET touched_at = :now WHERE id = :id", id=visit_id, now=now)


async def add(
    sql: Sql, visit_id: str, player: int, puzzle_id: str, now: int, *, is_dealt: bool
) -> None:
    """Does nothing if they have met it."""
    await sql.run(
        """INSERT INTO puzzle_visits
        (id, player, puzzle, met_at, touched_at, is_dealt, revision, stage, moves, retries)
        VALUES (:id, :player, :puzzle, :now, :now, :is_dealt, 0, 'open', '', 0)
        ON CONFLICT DO NOTHING""",
        id=visit_id,
        player=player,
        puzzle=puzzle_id,
        now=now,
        is_dealt=int(is_dealt),
    )


async def update(sql: Sql, visit: Visit, now: int) -> bool:
    """Write the next revision. False if another tap, in any process, wrote it first."""
    values = {name: getattr(visit, name) for name in ("id", *_CHANGING)}
    values |= {"moves": format_line(visit.moves), "is_dealt": int(visit.is_dealt)}
    return bool(await sql.rows(_UPDATE, now=now, **values))


async def stats(sql: Sql, player: int) -> PuzzleStats:
    row = await sql.row(f"SELECT {_STATS} FROM puzzle_stats s WHERE player = :id", id=player)
    return _read_stats(row) if row else PuzzleStats()


async def set_stats(sql: Sql, player: int, totals: PuzzleStats) -> None:
    row = {**totals._asdict(), "rating": totals.rating.value, "deviation": totals.rating.deviation}
    changes = ", ".join(f"{name} = excluded.{name}" for name in row)
    await sql.run(
        f"{insert_into('puzzle_stats', ['player', *row])} "
        f"ON CONFLICT (player) DO UPDATE SET {changes}",
        player=player,
        **row,
    )


async def export(sql: Sql, player: int) -> dict[str, list[Record]]:
    """With each puzzle's position, and without its proof."""
    visits = await sql.rows(
        """SELECT v.*, z.game, z.body FROM puzzle_visits v JOIN puzzles z ON z.id = v.puzzle
        WHERE v.player = :player ORDER BY met_at""",
        player=player,
    )
    for row in visits:
        row["position"] = orjson.loads(row.pop("body"))["position"]
    totals = await sql.rows("SELECT * FROM puzzle_stats WHERE player = :player", player=player)
    return {"puzzle_visits": visits, "puzzle_stats": totals}


async def erase(sql: Sql, player: int) -> None:
    """With the puzzles that were made from their games."""
    for table in ("puzzle_visits", "puzzle_stats", "puzzles"):
        await sql.run(f"DELETE FROM {table} WHERE player = :player", player=player)


def _read(row: Record | None) -> Visit | None:
    if row is None:
        return None
    return Visit(
        **{name: row[name] for name in ("id", "player", "revision", "hinted", "retries", "gain")},
        stored=read_stored(row),
        stage=Stage(row["stage"]),
        moves=parse_line(row["moves"]),
        is_dealt=bool(row["is_dealt"]),
        result=row["result"] and Result(row["result"]),
        stats=_read_stats(row),
        preferences=read_preferences(row),
    )


def _read_stats(row: Record) -> PuzzleStats:
    if row["own_rating"] is None:
        return PuzzleStats()
    rating = Rating(row["own_rating"], row["own_deviation"])
    return PuzzleStats(rating, *(row[name] for name in _COUNTS))
