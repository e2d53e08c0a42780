"""Saved games. Every statement that changes what a board offers raises its revision."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.audience import Audience
from bot.model.games.attempts import Attempt, Mode, SavedStep, Summary
from bot.model.times import DAY, day_of
from bot.store.connection.database import Sql, insert_into
from bot.store.games.encoding import (
    CARD_COLUMNS,
    SUMMARY_COLUMNS,
    attempt_row,
    history_text,
    read_attempt,
    read_summary,
    reading,
    split_history,
)
from bot.store.players import PREFERENCES
from engine.moves import parse_line

SUMMARY = ", ".join(f"a.{column}" for column in SUMMARY_COLUMNS)
SUMMARIES = f"SELECT {SUMMARY} FROM attempts a"
_WHOLE = f"""SELECT {SUMMARY}, {", ".join(CARD_COLUMNS)}, {PREFERENCES}
    FROM attempts a LEFT JOIN players p ON p.id = a.player WHERE a.id = :id"""
_CHANGING = (
    *("revision", "state", "started", "steps", "moves", "assists", "score", "slips", "guild"),
    *("touched_at", "ended_at", "is_timed", *CARD_COLUMNS),
)
_UPDATE = f"""UPDATE attempts SET {", ".join(f"{name} = :{name}" for name in _CHANGING)},
        history = COALESCE(:kept, history) || :added
    WHERE id = :id AND revision = :revision - 1 AND state = 'open'
    RETURNING audience, (SELECT private FROM players WHERE id = :player) AS usually_private"""


async def get(sql: Sql, attempt_id: str) -> Attempt | None:
    """Raises `DamagedSaveError` if the attempt is there but cannot be read."""
    row = await sql.row(_WHOLE, id=attempt_id)
    return read_attempt(row) if row else None


async def add(sql: Sql, attempt: Attempt) -> bool:
    """False if the player already has such a game open."""
    row = attempt_row(attempt)
    statement = insert_into("attempts", row) + " ON CONFLICT DO NOTHING RETURNING id"
    return bool(await sql.rows(statement, **row))


async def update(
    sql: Sql,
    attempt: Attempt,
    *,
    added: Sequence[SavedStep] = (),
    kept: Sequence[SavedStep] | None = None,
) -> Attempt | None:
    """Write the next revision. None if another tap, in any process, wrote it first.

    Its steps become those `kept`, by default all, and then those `added`. It comes back with who
    may see it now, since its player may have gone private while the change was under way.
    """
    row = await sql.row(
        _UPDATE,
        **attempt_row(attempt),
        added=history_text(added, attempt.player),
        kept=None if kept is None else history_text(kept, attempt.player),
    )
    if row is None:
        return None
    audience, private = Audience(row["audience"]), bool(row["usually_private"])
    if (audience, private) == (attempt.audience, attempt.preferences.private):
        return attempt
    preferences = replace(attempt.preferences, private=private)
    return replace(attempt, audience=audience, preferences=preferences)


async def history(sql: Sql, attempt: Summary) -> list[SavedStep] | None:
    """None if the attempt was open, and has changed or gone since it was read."""
    text = await sql.value(
        "SELECT history FROM attempts WHERE id = :id AND (revision = :revision OR :is_over = 1)",
        id=attempt.id,
        revision=attempt.revision,
        is_over=int(not attempt.is_open),
    )
    if text is None:
        return None
    with reading(attempt.id):
        steps = split_history(text, attempt.player)
        return [SavedStep(parse_line(moves), player) for moves, player in steps]


async def touch(sql: Sql, attempt: Summary) -> None:
    """Note that it was looked at, which is no change to the game."""
    await sql.run(
        "UPDATE attempts SET touched_at = :now, is_timed = is_timed * :is_timed WHERE id = :id",
        id=attempt.id,
        now=attempt.touched_at,
        is_timed=int(attempt.is_timed),
    )


async def lock(sql: Sql, attempt_id: str) -> bool:
    """False if it has been deleted."""
    held = "UPDATE attempts SET revision = revision WHERE id = :id RETURNING id"
    return bool(await sql.rows(held, id=attempt_id))


async def remove_if_untouched(sql: Sql, attempt: Summary) -> bool:
    return bool(
        await sql.rows(
            """DELETE FROM attempts WHERE id = :id AND revision = 0 AND touched_at = shown_at
            RETURNING id""",
            id=attempt.id,
        )
    )


async def drop(sql: Sql, attempt_id: str, now: int) -> None:
    """End an attempt with no result, without reading it."""
    await sql.run(
        """UPDATE attempts SET state = 'dropped', ended_at = :now, revision = revision + 1
        WHERE id = :id AND state = 'open'""",
        id=attempt_id,
        now=now,
    )


async def lift_deadline(sql: Sql, event: str, now: int) -> None:
    """Close an event early, which frees its number and replays."""
    await sql.run(
        """UPDATE attempts SET deadline = :now, revision = revision + 1
        WHERE event = :event AND event <> '' AND deadline > :now""",
        event=event,
        now=now,
    )


async def set_audience(sql: Sql, attempt_id: str, audience: Audience) -> None:
    """No tap writes this, so none that is under way can undo a request for privacy."""
    await sql.run(
        "UPDATE attempts SET audience = :audience, revision = revision + 1 WHERE id = :id",
        id=attempt_id,
        audience=audience,
    )


async def follow_setting(sql: Sql, player: int) -> None:
    """Have every open game follow the player's setting, unless it is private of itself.

    Their boards stay as they are, so the next tap on each must still work.
    """
    await sql.run(
        f"""UPDATE attempts SET audience = '{Audience.USUAL}'
        WHERE player = :player AND state = 'open' AND audience = '{Audience.PUBLIC}'""",
        player=player,
    )


async def open_ids(sql: Sql, player: int, game: str) -> dict[Mode, str]:
    """The player's open ordinary game and practice."""
    rows = await sql.rows(
        """SELECT mode, id FROM attempts
        WHERE player = :player AND game = :game AND event = '' AND state = 'open'""",
        player=player,
        game=game,
    )
    return {Mode(row["mode"]): row["id"] for row in rows}


async def in_event(sql: Sql, player: int, game: str, event: str) -> Summary | None:
    row = await sql.row(
        f"{SUMMARIES} WHERE event = :event AND event <> '' AND game = :game AND player = :player",
        player=player,
        game=game,
        event=event,
    )
    return read_summary(row) if row else None


async def all_in_event(sql: Sql, event: str) -> dict[int, Summary]:
    rows = await sql.rows(f"{SUMMARIES} WHERE event = :event AND event <> ''", event=event)
    return {row["player"]: read_summary(row) for row in rows}


async def all_in_races(sql: Sql) -> dict[tuple[str, int], Summary]:
    """Of those under way, by race and player."""
    races = "SELECT id FROM events WHERE mode = 'race' AND stage = 'playing'"
    rows = await sql.rows(f"{SUMMARIES} WHERE event IN ({races}) AND event <> ''")
    return {(row["event"], row["player"]): read_summary(row) for row in rows}


async def live_dailies(sql: Sql, player: int, now: int) -> list[Summary]:
    """Theirs whose deadline has not passed, in any zone, oldest first."""
    rows = await sql.rows(
        f"""{SUMMARIES} WHERE player = :player AND mode = 'daily' AND event >= :earliest
            AND deadline > :now ORDER BY deadline""",
        player=player,
        now=now,
        earliest=day_of(now - 2 * DAY),
    )
    return list(map(read_summary, rows))


async def last_touched_id(sql: Sql, player: int) -> str | None:
    found: str | None = await sql.value(
        """SELECT id FROM attempts WHERE player = :player
        ORDER BY touched_at DESC, shown_at DESC LIMIT 1""",
        player=player,
    )
    return found


async def lost_since(sql: Sql, like: Summary, since: int, *, in_public: bool) -> str | None:
    """The same player's latest loss of the same game, outside events, among those last touched.

    `in_public` passes over any that may have had a smaller audience.
    """
    found: str | None = await sql.value(
        f"""SELECT id FROM (
            SELECT id, game, event, state, steps, audience, ended_at FROM attempts
            WHERE player = :player
            ORDER BY touched_at DESC LIMIT 20
        ) AS latest
        WHERE game = :game AND event = '' AND state = 'lost' AND steps > 0 AND ended_at >= :since
            AND (:in_public = 0 OR audience IN (:audience, '{Audience.PUBLIC}'))
        ORDER BY ended_at DESC LIMIT 1""",
        player=like.player,
        game=like.game.id,
        since=since,
        audience=like.audience,
        in_public=int(in_public),
    )
    return found


async def last_played(sql: Sql, player: int) -> str | None:
    found: str | None = await sql.value(
        """SELECT game FROM attempts WHERE player = :player AND event = ''
        ORDER BY touched_at DESC LIMIT 1""",
        player=player,
    )
    return found


async def open_games(sql: Sql, player: int) -> list[Summary]:
    """Ordinary games and practice, the last touched first."""
    rows = await sql.rows(
        f"{SUMMARIES} WHERE player = :player AND state = 'open' AND event = ''", player=player
    )
    return sorted(map(read_summary, rows), key=lambda attempt: -attempt.touched_at)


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


async def has_won_since(sql: Sql, attempt: Summary) -> bool:
    return bool(
        await sql.row(
            """SELECT 1 FROM attempts WHERE player = :player AND touched_at >= :since
                AND game = :game AND event = :event AND state = 'won' LIMIT 1""",
            player=attempt.player,
            since=attempt.ended_at or attempt.touched_at,
            game=attempt.game.id,
            event=attempt.event,
        )
    )


async def is_first(sql: Sql, attempt: Summary) -> bool:
    """Whether the player has no result in this game, and no move made in another open one."""
    return not await sql.row(
        """SELECT 1 FROM tallies WHERE period = 'all' AND game = :game AND player = :player
        UNION ALL SELECT 1 FROM attempts
        WHERE player = :player AND game = :game AND state = 'open' AND id <> :id AND steps > 0""",
        player=attempt.player,
        game=attempt.game.id,
        id=attempt.id,
    )


async def overdue_ids(
    sql: Sql, now: int, *, event: str | None = None, guild: int | None = None
) -> list[str]:
    """In one event or in all, and of one server's members or of anyone."""
    found = "SELECT id FROM attempts WHERE state = 'open' AND deadline <= :now"
    found += " AND event = :event AND event <> ''" * bool(event)
    found += " AND player IN (SELECT player FROM members WHERE guild = :guild)" * bool(guild)
    return await sql.column(found, now=now, event=event, guild=guild)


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
