"""The steps of an attempt, and the winning lines found along the way."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from bot.store.database import Sql
from bot.store.encoding import position_text, read_position, reading
from bot.store.records import Plan, Summary
from engine import Move, Position
from engine.moves import format_line, parse_line
from engine.steps import Step

_PLANS_CONSULTED = 12


async def append(sql: Sql, attempt: Summary, steps: Sequence[Step]) -> None:
    """`attempt.steps` already counts these."""
    await sql.run_many(
        "INSERT INTO steps VALUES (:attempt, :ordinal, :moves, :origin)",
        [
            {
                "attempt": attempt.id,
                "ordinal": ordinal,
                "moves": format_line(step.moves),
                "origin": position_text(attempt.game, step.before),
            }
            for ordinal, step in enumerate(steps, attempt.steps - len(steps) + 1)
        ],
    )


async def truncate(sql: Sql, attempt: Summary) -> None:
    """Forget the steps beyond `attempt.steps`."""
    await sql.run(
        "DELETE FROM steps WHERE attempt = :id AND ordinal > :keep",
        id=attempt.id,
        keep=attempt.steps,
    )


async def compact(sql: Sql, attempt: Summary) -> None:
    """Drop what only an open attempt needs. The last origin stays, for the final picture."""
    await sql.run(
        "UPDATE steps SET origin = NULL WHERE attempt = :id AND ordinal < :last",
        id=attempt.id,
        last=attempt.steps,
    )
    await sql.run("DELETE FROM plans WHERE attempt = :id", id=attempt.id)


async def moves(sql: Sql, attempt: Summary, *, skip: int = 0) -> list[tuple[Move, ...]]:
    lines = await sql.column(
        "SELECT moves FROM steps WHERE attempt = :id AND ordinal > :skip ORDER BY ordinal",
        id=attempt.id,
        skip=skip,
    )
    with reading(attempt.id):
        return [parse_line(line) for line in lines]


async def as_stored(sql: Sql, player: int) -> dict[str, list[str]]:
    """The text of every step that a player has made, by attempt."""
    rows = await sql.rows(
        """SELECT s.attempt, s.moves FROM attempts a JOIN steps s ON s.attempt = a.id
        WHERE a.player = :player ORDER BY s.attempt, s.ordinal""",
        player=player,
    )
    by_attempt = groupby(rows, itemgetter("attempt"))
    return {attempt: [row["moves"] for row in made] for attempt, made in by_attempt}


async def position_after(sql: Sql, attempt: Summary, steps: int) -> Position | None:
    """None if the attempt has been rewound past that point, or has ended, since it was read."""
    origin = await sql.value(
        "SELECT origin FROM steps WHERE attempt = :id AND ordinal = :next",
        id=attempt.id,
        next=steps + 1,
    )
    with reading(attempt.id):
        return read_position(attempt.game, origin) if origin else None


async def add_plan(sql: Sql, attempt: Summary, plan: Plan) -> None:
    await sql.run(
        "INSERT INTO plans VALUES (:id, :revision, :origin, :line)",
        id=attempt.id,
        revision=attempt.revision,
        origin=position_text(attempt.game, plan.origin),
        line=format_line(plan.line),
    )


async def plans(sql: Sql, attempt: Summary) -> list[Plan]:
    """The latest, newest first."""
    rows = await sql.rows(
        "SELECT origin, line FROM plans WHERE attempt = :id ORDER BY revision DESC LIMIT :count",
        id=attempt.id,
        count=_PLANS_CONSULTED,
    )
    with reading(attempt.id):
        return [Plan(read_position(attempt.game, r["origin"]), parse_line(r["line"])) for r in rows]
