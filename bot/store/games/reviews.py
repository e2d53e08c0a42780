"""Reviews of finished games. Each goes when its game does."""

import json
from typing import Any

from pydantic import TypeAdapter

from bot.model.games.attempts import Summary
from bot.model.games.reviews import GameReview
from bot.model.progress import Reviewed
from bot.store.connection.database import Record, Sql, insert_into
from bot.store.games.encoding import advice_text, read_advice
from engine.coach.habits import Habit
from engine.coach.moments import LineTap, Moment
from engine.moves import format_line, parse_line

_MOMENT = TypeAdapter(Moment)


async def put(
    sql: Sql, attempt: Summary, review: GameReview, puzzle: dict[str, Any] | None
) -> None:
    moments = review.moments
    row = {
        "attempt": attempt.id,
        "moments": json.dumps([_facts(moment) for moment in moments]),
        "lines": json.dumps([[(code, format_line(at)) for code, at in m.line] for m in moments]),
        "opens_at": review.opens_at,
        "advice": advice_text(attempt.game, review.advice) if review.advice else None,
        "best_moves": review.best_moves,
        "best_is_proven": int(review.best_is_proven),
        "is_hurried": int(review.is_hurried),
        "puzzle": json.dumps(puzzle) if puzzle else None,
        "habit": moments[review.opens_at].habit,
    }
    await sql.run("DELETE FROM reviews WHERE attempt = :attempt", attempt=attempt.id)
    await sql.run(insert_into("reviews", row), **row)


async def get(sql: Sql, attempt: Summary) -> GameReview | None:
    row = await sql.row(
        """SELECT moments, lines, opens_at, advice, best_moves, best_is_proven, is_hurried,
            puzzle IS NOT NULL AS has_puzzle FROM reviews WHERE attempt = :attempt""",
        attempt=attempt.id,
    )
    if row is None:
        return None
    moments = [
        _MOMENT.validate_python(facts)._replace(
            line=tuple(LineTap(code, parse_line(moves)) for code, moves in line)
        )
        for facts, line in zip(json.loads(row["moments"]), json.loads(row["lines"]), strict=True)
    ]
    return GameReview(
        moments,
        row["opens_at"],
        read_advice(attempt.game, row["advice"]) if row["advice"] else None,
        row["best_moves"],
        *(bool(row[flag]) for flag in ("best_is_proven", "has_puzzle", "is_hurried")),
    )


async def puzzle(sql: Sql, attempt: Summary) -> dict[str, Any] | None:
    text = await sql.value("SELECT puzzle FROM reviews WHERE attempt = :id", id=attempt.id)
    return json.loads(text) if text else None


async def of_latest_results(sql: Sql, player: int, game: str, count: int) -> dict[str, Reviewed]:
    """Those that have been reviewed, by attempt and newest first."""
    # `|| ''` steers to the index of results.
    rows = await sql.rows(
        """SELECT r.attempt, r.opens_at, r.habit FROM (
            SELECT id, ordinal FROM attempts
            WHERE player = :player AND ordinal IS NOT NULL AND game || '' = :game
            ORDER BY ordinal DESC LIMIT :count
        ) AS a JOIN reviews r ON r.attempt = a.id ORDER BY a.ordinal DESC""",
        player=player,
        game=game,
        count=count,
    )
    return {
        row["attempt"]: Reviewed(
            row["attempt"], row["opens_at"], row["habit"] and Habit(row["habit"])
        )
        for row in rows
    }


async def export(sql: Sql, player: int) -> dict[str, list[Record]]:
    """Less the coach's lines, and any card that was hidden."""
    rows = await sql.rows(
        """SELECT r.attempt, r.moments FROM attempts a JOIN reviews r ON r.attempt = a.id
        WHERE a.player = :player ORDER BY a.shown_at""",
        player=player,
    )
    for row in rows:
        row["moments"] = json.loads(row["moments"])
        for facts in row["moments"]:
            del facts["bad_card"], facts["rival"]
    return {"reviews": rows}


def _facts(moment: Moment) -> dict[str, Any]:
    values = _MOMENT.dump_python(moment._replace(line=()), mode="json")
    return {
        name: value for name, value in zip(Moment._fields, values, strict=True) if name != "line"
    }
