"""What follows a result or a deadline. All of it happens in the caller's transaction."""

from dataclasses import replace

from bot.model.attempts import Attempt, Mode
from bot.model.events import Event, Stage
from bot.model.todos import Todo, Work
from bot.store import attempts, events, lines, servers, tallies, todos
from bot.store.database import Sql


async def record_ending(sql: Sql, attempt: Attempt, ended_at: int) -> None:
    await lines.forget(sql, attempt)
    if attempt.counts:
        await tallies.add_result(sql, attempt, ended_at)
    if attempt.mode is Mode.CHALLENGE:
        # It is ended just before its deadline, which closing the challenge then would move.
        await settle(sql, attempt.event, ended_at + 1 if attempt.ran_out_of_time else ended_at)


async def schedule_settling(sql: Sql, event: Event) -> None:
    await todos.add(sql, Todo(Work.SETTLE_EVENT, event.id, event.deadline))


async def settle(sql: Sql, event_id: str, now: int) -> None:
    """Bring the event to the stage that it should have reached. It must be locked."""
    for event in await events.named(sql, event_id):
        outcome = await events.outcome(sql, event)
        stage = outcome.stage_at(now)
        if stage is event.stage:
            continue
        if stage is Stage.CALLED_OFF:
            for attempt in filter(None, outcome.attempts):
                await attempts.drop(sql, attempt.id, now)
        await attempts.lift_deadline(sql, event.id, now)
        await advance(sql, replace(event, stage=stage), now)


async def advance(sql: Sql, event: Event, now: int) -> None:
    """Save an event's new stage, and record who must be told."""
    await events.update(sql, event)
    if event.mode is Mode.DAILY:
        guilds = await servers.claim_results(sql, event.id)
        await todos.add(sql, *(Todo(Work.ANNOUNCE_DAY, event.id, now, guild) for guild in guilds))
    elif event.message is not None or event.deal:  # otherwise nobody ever saw it
        await events.set_news(sql, event.id, event.must_be_told, has_news=True)
        await todos.add(sql, Todo(Work.UPDATE_EVENT_OFFER, event.id, now, event.guild))
        if event.must_be_told and not event.is_live:
            await todos.add(sql, Todo(Work.ANNOUNCE_EVENT, event.id, now, event.guild))
