"""The puzzles that the bot keeps, and their ratings."""

from collections.abc import Iterable

import orjson

from bot.model.puzzles import StoredPuzzle
from bot.model.ratings import Rating
from bot.store.connection.database import Record, Sql, insert_into
from engine.puzzles import puzzle_from_json, puzzle_to_json

STORED = "z.id AS puzzle, z.body, z.rating, z.deviation, z.lesson, z.player AS lost_by"
_COLUMNS = ("id", "game", "body", "rating", "deviation", "lesson", "player")
_UNSEEN = """SELECT id, rating FROM puzzles z WHERE game = :game
    AND NOT EXISTS (SELECT 1 FROM puzzle_visits WHERE puzzle = z.id AND player = :player)"""


def read_stored(row: Record) -> StoredPuzzle:
    rating = None if row["rating"] is None else Rating(row["rating"], row["deviation"])
    puzzle = puzzle_from_json(orjson.loads(row["body"]))
    return StoredPuzzle(row["puzzle"], puzzle, rating, row["lesson"], row["lost_by"])


async def get(sql: Sql, puzzle_id: str) -> StoredPuzzle | None:
    row = await sql.row(f"SELECT {STORED} FROM puzzles z WHERE id = :id", id=puzzle_id)
    return read_stored(row) if row else None


async def add(sql: Sql, found: Iterable[StoredPuzzle]) -> None:
    """One that is there already keeps the rating that it has learnt."""
    statement = insert_into("puzzles", _COLUMNS) + " ON CONFLICT DO NOTHING"
    await sql.run_many(statement, list(map(_row, found)))


def _row(stored: StoredPuzzle) -> Record:
    body, rating = (
        orjson.dumps(puzzle_to_json(stored.puzzle)).decode(),
        stored.rating or (None, None),
    )
    values = stored.id, stored.puzzle.game.id, body, *rating, stored.lesson, stored.player
    return dict(zip(_COLUMNS, values, strict=True))


async def unseen_near(
    sql: Sql, player: int, game: str, rating: float, count: int
) -> list[tuple[str, float]]:
    """Ids, each with how far its rating is from this one, the nearest first."""
    rows = await sql.rows(
        f"""SELECT * FROM ({_UNSEEN} AND rating >= :rating ORDER BY rating LIMIT :count) AS up
        UNION ALL
        SELECT * FROM ({_UNSEEN} AND rating < :rating ORDER BY rating DESC LIMIT :count) AS down
        """,
        player=player,
        game=game,
        rating=rating,
        count=count,
    )
    gaps = ((row["id"], abs(row["rating"] - rating)) for row in rows)
    return sorted(gaps, key=lambda each: each[1])[:count]


async def lock_rating(sql: Sql, puzzle_id: str) -> Rating:
    """Others who rate this puzzle wait for this transaction to end."""
    (row,) = await sql.rows(
        "UPDATE puzzles SET rating = rating WHERE id = :id RETURNING rating, deviation",
        id=puzzle_id,
    )
    return Rating(row["rating"], row["deviation"])


async def set_rating(sql: Sql, puzzle_id: str, rating: Rating) -> None:
    await sql.run(
        "UPDATE puzzles SET rating = :value, deviation = :deviation WHERE id = :id",
        id=puzzle_id,
        **rating._asdict(),
    )
