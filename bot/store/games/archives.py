"""All of one player's attempts, read or deleted a batch at a time so that nobody else waits."""

from collections.abc import AsyncIterator

from bot.model.games.attempts import Summary
from bot.store.connection.database import Sql, listed
from bot.store.games.attempts import SUMMARY
from bot.store.games.encoding import read_summary, split_history

_BATCH = 100


async def read(sql: Sql, player: int) -> AsyncIterator[tuple[Summary, list[str]]]:
    """Oldest first, each with the text of its steps."""
    ids = await sql.column(
        "SELECT id FROM attempts WHERE player = :player ORDER BY shown_at", player=player
    )
    for start in range(0, len(ids), _BATCH):
        batch, values = listed(ids[start : start + _BATCH])
        for row in await sql.rows(
            f"SELECT {SUMMARY}, history FROM attempts a WHERE id IN {batch} ORDER BY shown_at",
            **values,
        ):
            yield read_summary(row), [moves for moves, _ in split_history(row["history"], player)]


async def delete_open(sql: Sql, player: int) -> None:
    await sql.run("DELETE FROM attempts WHERE player = :player AND state = 'open'", player=player)


async def delete_some(sql: Sql, player: int, *, dealt_by: int, now: int) -> bool:
    """False once there are none left. One from the future was dealt under a wrong clock."""
    return bool(
        await sql.rows(
            f"""DELETE FROM attempts WHERE id IN (
                SELECT id FROM attempts WHERE player = :player
                    AND (shown_at <= :dealt_by OR (shown_at > :now AND state <> 'open'))
                ORDER BY touched_at DESC LIMIT {_BATCH}) RETURNING id""",
            player=player,
            dealt_by=dealt_by,
            now=now,
        )
    )
