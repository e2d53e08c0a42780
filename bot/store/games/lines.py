"""The winning lines that the coach has found for an attempt."""

from bot.model.games.advice import WinningLine
from bot.model.games.attempts import State, Summary
from bot.store.connection.database import Sql
from bot.store.games.encoding import position_text, read_position, reading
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


async def prune(sql: Sql, ended: Summary) -> None:
    """A loss keeps its newest, so that Review knows no less than Check did."""
    await sql.run(
        """DELETE FROM winning_lines WHERE attempt = :id AND revision NOT IN (
            SELECT revision FROM winning_lines WHERE attempt = :id
            ORDER BY revision DESC LIMIT :kept
        )""",
        id=ended.id,
        kept=int(ended.state is not State.WON),
    )
