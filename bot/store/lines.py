"""The winning lines that the coach has found for an open attempt."""

from bot.model.advice import WinningLine
from bot.model.attempts import Summary
from bot.store.database import Sql
from bot.store.encoding import position_text, read_position, reading
from engine.moves import format_line, parse_line

_CONSULTED = 12


async def add(sql: Sql, attempt: Summary, line: WinningLine) -> None:
    await sql.run(
        "INSERT INTO winning_lines VALUES (:id, :revision, :origin, :line)",
        id=attempt.id,
        revision=attempt.revision,
        origin=position_text(attempt.game, line.origin),
        line=format_line(line.moves),
    )


async def latest(sql: Sql, attempt: Summary) -> list[WinningLine]:
    """Newest first."""
    rows = await sql.rows(
        f"""SELECT origin, line FROM winning_lines WHERE attempt = :id
        ORDER BY revision DESC LIMIT {_CONSULTED}""",
        id=attempt.id,
    )
    with reading(attempt.id):
        return [
            WinningLine(read_position(attempt.game, row["origin"]), parse_line(row["line"]))
            for row in rows
        ]


async def forget(sql: Sql, attempt: Summary) -> None:
    await sql.run("DELETE FROM winning_lines WHERE attempt = :id", id=attempt.id)
