"""Saved games."""

from bot.store.database import Sql, insert_into
from bot.store.encoding import SUMMARY_COLUMNS, attempt_row, read_attempt, read_summary
from bot.store.players import PREFERENCES
from bot.store.records import Attempt, Summary

SUMMARIES = f"SELECT {', '.join(f'a.{column}' for column in SUMMARY_COLUMNS)} FROM attempts a"
_WHOLE = f"""
    SELECT a.*, s.moves AS last_moves, s.origin AS last_origin, {PREFERENCES} FROM attempts a
    LEFT JOIN steps s ON s.attempt = a.id AND s.ordinal = a.steps
    LEFT JOIN players p ON p.id = a.player
    WHERE a.id = :id
"""


async def get(sql: Sql, attempt_id: str) -> Attempt | None:
    """Raises `DamagedSaveError` if the attempt is there but cannot be read."""
    row = await sql.row(_WHOLE, id=attempt_id)
    return read_attempt(row) if row else None


async def add(sql: Sql, attempt: Attempt) -> bool:
    """False if the player already has such a game open."""
    row = attempt_row(attempt)
    statement = insert_into("attempts", list(row)) + " ON CONFLICT DO NOTHING RETURNING id"
    return bool(await sql.rows(statement, **row))


async def update(sql: Sql, attempt: Attempt) -> bool:
    """Write the next revision. False if another tap, in any process, wrote it first."""
    return bool(
        await sql.rows(
            """UPDATE attempts SET revision = :revision, position = :position, steps = :steps,
                moves = :moves, assists = :assists, advice = :advice, started = :started,
                state = :state, guild = :guild, private = :private, touched_at = :touched_at,
                ended_at = :ended_at
            WHERE id = :id AND revision = :revision - 1 AND state = 'open' RETURNING id""",
            **attempt_row(attempt),
        )
    )


async def touch(sql: Sql, attempt_id: str, now: int) -> None:
    await sql.run("UPDATE attempts SET touched_at = :now WHERE id = :id", id=attempt_id, now=now)


async def set_aside(sql: Sql, attempt_id: str, now: int) -> None:
    """End an unreadable attempt with no result, leaving what was saved for the host to see."""
    await sql.run(
        """UPDATE attempts SET state = 'dropped', ended_at = :now, revision = revision + 1
        WHERE id = :id AND state = 'open'""",
        id=attempt_id,
        now=now,
    )


async def open_id(sql: Sql, player: int, game: str) -> str | None:
    """The player's open ordinary or practice game."""
    found: str | None = await sql.value(
        """SELECT id FROM attempts
        WHERE player = :player AND game = :game AND event = '' AND state = 'open'""",
        player=player,
        game=game,
    )
    return found


async def in_event(sql: Sql, player: int, game: str, event: str) -> Summary | None:
    row = await sql.row(
        f"{SUMMARIES} WHERE event = :event AND event <> '' AND game = :game AND player = :player",
        player=player,
        game=game,
        event=event,
    )
    return read_summary(row) if row else None


async def last_touched_id(sql: Sql, player: int) -> str | None:
    found: str | None = await sql.value(
        """SELECT id FROM attempts WHERE player = :player
        ORDER BY touched_at DESC, shown_at DESC LIMIT 1""",
        player=player,
    )
    return found


async def games_by_recency(sql: Sql, player: int) -> list[str]:
    return await sql.column(
        """SELECT game FROM attempts WHERE player = :player AND event = ''
        GROUP BY game ORDER BY MAX(touched_at) DESC""",
        player=player,
    )


async def has_finished(sql: Sql, player: int, game: str, number: int) -> bool:
    return bool(
        await sql.row(
            """SELECT 1 FROM attempts WHERE game = :game AND number = :number
                AND player = :player AND state IN ('won', 'lost') LIMIT 1""",
            player=player,
            game=game,
            number=number,
        )
    )


async def is_first(sql: Sql, attempt: Summary) -> bool:
    """Whether the player has never made a move in this game before."""
    return not await sql.row(
        """SELECT 1 FROM attempts WHERE player = :player AND game = :game AND id <> :id
            AND (steps > 0 OR state = 'lost') LIMIT 1""",
        player=attempt.player,
        game=attempt.game.id,
        id=attempt.id,
    )


async def overdue_ids(sql: Sql, now: int) -> list[str]:
    return await sql.column(
        "SELECT id FROM attempts WHERE state = 'open' AND deadline <= :now", now=now
    )


async def finished(sql: Sql, player: int, *, skip: int, count: int) -> list[Summary]:
    """Newest first, practice included."""
    rows = await sql.rows(
        f"""{SUMMARIES} WHERE player = :player AND state IN ('won', 'lost')
        ORDER BY ended_at DESC, id LIMIT :count OFFSET :skip""",
        player=player,
        skip=skip,
        count=count,
    )
    return [read_summary(row) for row in rows]


async def all_of(sql: Sql, player: int) -> list[Summary]:
    rows = await sql.rows(f"{SUMMARIES} WHERE player = :player ORDER BY shown_at", player=player)
    return [read_summary(row) for row in rows]


async def lift_deadline(sql: Sql, event: str, now: int) -> None:
    """Close an event early, which frees its number and replays."""
    await sql.run(
        """UPDATE attempts SET deadline = :now
        WHERE event = :event AND event <> '' AND deadline > :now""",
        event=event,
        now=now,
    )


async def make_private(sql: Sql, player: int) -> None:
    await sql.run(
        "UPDATE attempts SET private = 1 WHERE player = :player AND state = 'open'", player=player
    )


async def todays_dailies(sql: Sql, player: int, day: str) -> list[str]:
    return await sql.column(
        "SELECT game FROM attempts WHERE player = :player AND event = :day", player=player, day=day
    )
