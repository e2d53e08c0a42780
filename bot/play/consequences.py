"""What follows a result, a deadline or a newcomer. It all happens in the caller's transaction."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.days import Day, ServerCalendar
from bot.model.events.events import Event, Outcome, Stage
from bot.model.events.seasons import of_the_server, season_points
from bot.model.events.streaks import REMINDER_HOUR
from bot.model.games.attempts import Attempt, Mode, State, Summary
from bot.model.games.tables import Seat
from bot.model.players import Player
from bot.model.todos import Todo, Work
from bot.store import cooldowns, servers, todos
from bot.store.connection.database import Sql
from bot.store.events import calendars, events, roles, rulings, seasons
from bot.store.games import attempts, deals, lines, tables, tallies


async def record_ending(sql: Sql, attempt: Attempt, ended_at: int) -> None:
    await lines.prune(sql, attempt)
    if attempt.counts:
        await tallies.add_result(sql, attempt, ended_at)
    if attempt.mode is Mode.DAILY:
        guilds = await servers.guilds_of(sql, attempt.player)
        await score_season(sql, attempt.player, attempt.day.season, guilds)
        if attempt.state is State.WON and attempt.preferences.reminder:
            await schedule_reminder(sql, attempt.player, attempt.day.next)
    elif attempt.mode.has_entrants:
        # It is ended just before its deadline, which closing the event then would move.
        await settle(sql, attempt.event, ended_at + 1 if attempt.ran_out_of_time else ended_at)
    elif attempt.is_shared and not attempt.started:  # or ending tables would use up the stock
        await deals.release(sql, attempt.game.id, attempt.number)


async def note_taking_part(
    sql: Sql, player: Player, attempt: Summary, *, has_moved: bool = False
) -> None:
    """`attempt` is as the player has just left it."""
    if attempt.is_shared:
        seat = Seat(
            player.id,
            player.name,
            is_host=not attempt.revision,
            revision=attempt.revision if has_moved else 0,
            has_resigned=attempt.state in (State.LOST, State.DROPPED),
        )
        await tables.seat(sql, attempt.id, seat, attempt.ended_at or attempt.touched_at)
    else:
        await note_member(sql, player, attempt.touched_at)


async def note_member(sql: Sql, player: Player, now: int) -> None:
    """A newcomer brings this month's dailies along, and an exclusion from before a deletion."""
    guild = player.guild
    if guild is not None and await servers.note_member(sql, guild, player.id, player.name, now):
        if await cooldowns.holds(sql, player.id, cooldowns.exclusion(guild), now):
            await rulings.set_excluded(sql, guild, player.id, is_excluded=True)
            await cooldowns.remove(sql, player.id, cooldowns.exclusion(guild))
        season = (await calendars.of(sql, guild)).today(now).season
        await score_season(sql, player.id, season, [guild])


async def brings_a_past(sql: Sql, player: Player, now: int) -> bool:
    """Whether noting them as a member may take more than their name."""
    if player.guild is None:
        return False
    season = (await calendars.of(sql, player.guild)).today(now).season
    return await seasons.has_played(sql, player.id, season) or await cooldowns.holds(
        sql, player.id, cooldowns.exclusion(player.guild), now
    )


async def schedule_settling(sql: Sql, event: Event) -> None:
    await todos.add(sql, Todo(Work.SETTLE_EVENT, event.id, event.deadline))


async def settle(sql: Sql, event_id: str, now: int) -> None:
    """Bring the event to the stage that it should have reached. It must be locked."""
    for event in await events.named(sql, event_id):
        outcome = await events.outcome(sql, event)
        stage = outcome.stage_at(now)
        if stage is Stage.CALLED_OFF:
            await _call_off(sql, outcome, now)
        elif stage is not event.stage:
            await attempts.lift_deadline(sql, event.id, now)
        if stage is not event.stage:
            await advance(sql, replace(event, stage=stage), now)


async def _call_off(sql: Sql, outcome: Outcome, now: int) -> None:
    """A game with moves in it goes on: a quick win would have counted, so a slow loss must."""
    unfinished = [each for each in outcome.attempts if each and each.is_open]
    if all(each.is_untouched for each in unfinished):
        for attempt in unfinished:
            await attempts.drop(sql, attempt.id, now)
        await attempts.lift_deadline(sql, outcome.event.id, now)


async def advance(sql: Sql, event: Event, now: int) -> None:
    """Save an event's new stage, and record who must be told."""
    await events.update(sql, event)
    was_offered = event.channel and (event.message is not None or event.deal)
    if was_offered:
        await events.set_news(sql, event.id, event.must_be_told, has_news=True)
        await todos.add(sql, Todo(Work.UPDATE_EVENT_OFFER, event.id, now, event.guild))
        if event.must_be_told and not event.is_live:
            await todos.add(sql, Todo(Work.ANNOUNCE_EVENT, event.id, now, event.guild))


async def score_season(sql: Sql, player: int, season: str, guilds: Sequence[int]) -> None:
    for guild in guilds:  # or a ruling and a result that come together could miss each other
        await servers.lock_member(sql, guild, player)
    results = await seasons.daily_results(sql, player, season)
    for guild in guilds if results else ():
        calendar, voided = await calendars.of(sql, guild), await rulings.voided(sql, guild, player)
        counted = (r for r in of_the_server(results, calendar) if r.attempt_id not in voided)
        await seasons.set_points(sql, guild, season, player, points := season_points(counted))
        if points:
            await schedule_closing(sql, guild, season, calendar)


async def schedule_closing(sql: Sql, guild: int, season: str, calendar: ServerCalendar) -> None:
    closes = calendar.deadline_of(season)
    await todos.add(sql, Todo(Work.CLOSE_SEASON, season, closes, guild, id=f"{guild} {season}"))


async def schedule_crowning(sql: Sql, guild: int, season: str) -> None:
    """The announcement of its champion, at the hour of the next season's first post."""
    calendar, post = await calendars.of(sql, guild), await servers.daily_post(sql, guild)
    due = calendar.post_time(calendar.first_day_after(season), post.hour)
    await todos.add(sql, Todo(Work.ANNOUNCE_SEASON, season, due, guild))


async def schedule_handover(sql: Sql, guild: int, now: int) -> None:
    """Of the champion's role, if the server has one or had."""
    if await roles.chosen(sql, guild) or await roles.holders(sql, guild):
        await todos.add(sql, Todo(Work.HAND_OVER_ROLE, str(guild), now, guild))


async def schedule_reminder(sql: Sql, player: int, last_chance: Day) -> None:
    """It is sent only if, by then, the streak still ends with that day."""
    due = last_chance.at(REMINDER_HOUR)
    await todos.add(sql, Todo(Work.REMIND_PLAYER, str(player), due, id=f"{player} {due}"))
