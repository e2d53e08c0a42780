"""What was stored by a clock that was ahead, and so now lies in the future."""

from bot.model.clocks import SLACK
from bot.model.events import Event
from bot.model.seasons import season_of
from bot.model.times import DAY, day_of
from bot.model.todos import Work
from bot.store.database import Sql, listed


async def bring_back(sql: Sql, now: int) -> None:
    """Whatever would otherwise wait for the old time to come round again. No result changes."""
    at_once, values = listed(work for work in Work if not work.has_its_own_time)
    for statement in (
        """UPDATE attempts SET touched_at = :now,
            is_timed = CASE WHEN state = 'open' THEN 0 ELSE is_timed END
        WHERE touched_at > :ahead""",
        "UPDATE puzzle_visits SET touched_at = :now WHERE touched_at > :ahead",
        "UPDATE cooldowns SET ends_at = :in_two_days WHERE ends_at > :in_two_days",
        f"UPDATE todos SET next_try = :now WHERE next_try > :ahead AND work IN {at_once}",
        "UPDATE todos SET next_try = owed_from WHERE tries > 0 AND owed_from <= :now",
    ):
        await sql.run(statement, now=now, ahead=now + SLACK, in_two_days=now + 2 * DAY, **values)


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


async def forget_days(sql: Sql, now: int) -> None:
    """Undo the dailies, posts and seasons of days that have yet to come."""
    values = {"today": day_of(now), "season": season_of(day_of(now)), "now": now}
    to_come = "mode = 'daily' AND event > :today"
    for statement in (
        f"""UPDATE attempts SET state = 'dropped', ended_at = :now
        WHERE {to_come} AND state = 'open'""",
        # The games stay in their players' stats.
        f"""UPDATE attempts SET mode = 'ordinary', event = '', score = NULL, slips = NULL,
            deadline = NULL, revision = revision + 1 WHERE {to_come}""",
        # Today's deal was given away when it seemed to end, so another is dealt.
        """DELETE FROM events
        WHERE mode = 'daily' AND (id > :today OR (id = :today AND stage <> 'playing'))""",
        "DELETE FROM season_scores WHERE season >= :season",
        "DELETE FROM champions WHERE season >= :season",
        "DELETE FROM closed_seasons WHERE season >= :season",
        f"DELETE FROM todos WHERE work = '{Work.ANNOUNCE_SEASON}' AND subject >= :season",
        f"DELETE FROM todos WHERE work = '{Work.ANNOUNCE_DAY}' AND subject > :today",
        "UPDATE daily_posts SET posted_at = NULL WHERE posted_at > :now",
    ):
        await sql.run(statement, **values)
