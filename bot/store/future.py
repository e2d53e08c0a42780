"""What was stored by a clock that was ahead, and so now lies in the future."""

from bot.model.clocks import SLACK
from bot.model.events.events import Event
from bot.model.todos import Work
from bot.store.connection.database import Sql, listed


async def bring_back(sql: Sql, now: int) -> None:
    """Whatever would otherwise wait for the old time to come round again. No result changes."""
    at_once, values = listed(work for work in Work if not work.has_its_own_time)
    for statement in (
        """UPDATE attempts SET touched_at = :now,
            is_timed = CASE WHEN state = 'open' THEN 0 ELSE is_timed END
        WHERE touched_at > :ahead""",
        "UPDATE puzzle_visits SET touched_at = :now WHERE touched_at > :ahead",
        f"UPDATE todos SET next_try = :now WHERE next_try > :ahead AND work IN {at_once}",
        "UPDATE todos SET next_try = owed_from WHERE tries > 0 AND owed_from <= :now",
    ):
        await sql.run(statement, now=now, ahead=now + SLACK, **values)


async def move_deadline(sql: Sql, event: Event) -> None:
    """To the event's own, for it and its attempts."""
    values = {"id": event.id, "deadline": event.deadline}
    await sql.run(
        "UPDATE events SET created_at = :created_at, deadline = :deadline WHERE id = :id",
        created_at=event.created_at,
        **values,
    )
    await sql.run(
        """UPDATE attempts SET deadline = :deadline, revision = revision + 1
        WHERE event = :id AND event <> ''""",
        **values,
    )


async def forget_dailies(sql: Sql, now: int) -> None:
    """Undo those of days that have yet to come."""
    to_come = "mode = 'daily' AND shown_at > :now"
    for statement in (
        f"""UPDATE attempts SET state = 'dropped', ended_at = :now
        WHERE {to_come} AND state = 'open'""",
        # The games stay in their players' stats.
        f"""UPDATE attempts SET mode = 'ordinary', event = '', score = NULL, slips = NULL,
            deadline = NULL, revision = revision + 1 WHERE {to_come}""",
        # Today's deal was given away when it seemed to end, so another is dealt.
        """DELETE FROM events
        WHERE mode = 'daily' AND (created_at > :now OR (deadline > :now AND stage <> 'playing'))""",
        f"DELETE FROM todos WHERE work = '{Work.ANNOUNCE_DAY}' AND owed_from > :now",
        "UPDATE daily_posts SET posted_at = NULL WHERE posted_at > :now",
    ):
        await sql.run(statement, now=now)
