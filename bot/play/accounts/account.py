"""A player's own settings and data."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from functools import partial

from bot.model.events.events import Event, Side, Stage
from bot.model.events.seasons import EXCLUSION_WAITS
from bot.model.games.attempts import Mode, Summary
from bot.model.players import Preferences
from bot.model.times import DAY, MINUTE, Clock
from bot.model.todos import Todo, Work
from bot.play import consequences
from bot.play.remembered import Remembered
from bot.store import cooldowns, players, postings, servers, todos
from bot.store.connection.database import Database, Sql
from bot.store.events import departures, events, roles, rulings, seasons
from bot.store.games import archives, attempts, reviews, tables
from bot.store.games.encoding import SUMMARY_COLUMNS
from bot.store.puzzles import puzzle_posts, puzzle_visits
from engine.rules.numbering import number_of

Exported = dict[str, object]


class Accounts:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._language = Remembered(partial(players.language, database.reads), MINUTE, clock)

    async def language(self, player: int) -> str:
        return await self._language.of(player)

    async def preferences(self, player: int) -> Preferences:
        return await players.preferences(self._database.reads, player)

    async def prefer(self, player: int, **changes: str | bool) -> Preferences:
        async with self._changing(player) as sql:
            for name, value in changes.items():
                await players.set_preference(sql, player, name, value)
            if changes.get("private"):
                await attempts.follow_setting(sql, player)
            if changes.get("reminder"):  # it finds its own time
                await todos.add(sql, Todo(Work.REMIND_PLAYER, str(player), self._clock()))
            if "hidden" in changes:
                await puzzle_posts.owe_all_updates(sql, player, self._clock())
                for guild in await servers.guilds_of(sql, player):
                    await consequences.schedule_handover(sql, guild, self._clock())
        return await self.preferences(player)

    async def export(self, player: int) -> Exported:
        """All that is held on the player but their games, which may be too many to hold at once."""
        sql = self._database.reports
        news = await events.with_news_for(sql, player)
        entered = [await self._concealed(each) for each in await events.involving(sql, player)]
        return {
            "player": player,
            "settings": asdict(await self.preferences(player)),
            "challenges": [_challenge(each) for each in entered if each.mode is Mode.CHALLENGE],
            "races": [_event(each) for each in entered if each.mode is Mode.RACE],
            "notices": [{"player": player, "challenge": each.id} for each in news],
            "table_moves": await tables.moves_of(sql, player),
            **await players.filed_rows(sql, player),
            **await reviews.export(sql, player),
            **await puzzle_visits.export(sql, player),
            **await puzzle_posts.export(sql, player),
        }

    async def export_games(self, player: int) -> AsyncIterator[Exported]:
        """Less whatever would give away a hidden card."""
        preferences, now = await self.preferences(player), self._clock()
        async for attempt, steps in archives.read(self._database.reports, player):
            yield _game(attempt, steps, preferences, now)

    async def erase(self, player: int) -> None:
        """Past games go last and in batches. If the bot stops first, the todo finishes that."""
        async with self._changing(player) as sql:
            # Or a challenge being sent would be missed, and a change of settings could deadlock.
            await players.lock(sql, player)
            entered = await events.involving(sql, player)
            live = sorted(each.id for each in entered if each.is_live)
            for event_id in sorted(each.id for each in entered):
                await events.lock(sql, event_id)
            await self._leave_figures(sql, player)
            await self._add_cooldowns(sql, player, entered)
            # Early, to wait for any ending under way, whose tallies would otherwise come later.
            await archives.delete_open(sql, player)
            await tables.forget_moves_of(sql, player)
            await puzzle_visits.erase(sql, player)
            await puzzle_posts.erase(sql, player, self._clock())
            await todos.cancel(sql, Work.REMIND_PLAYER, subject=str(player))
            for guild, role in await roles.held_by(sql, player):
                await todos.add(sql, Todo(Work.TAKE_ROLE, f"{role} {player}", self._clock(), guild))
            await seasons.vacate_titles(sql, player)
            await players.erase(sql, player)
            await events.remove_entrant(sql, player)
            todo = Todo(Work.ERASE_PLAYER, str(player), now := self._clock())
            for event_id in live:
                await consequences.settle(sql, event_id, now)
            await todos.add(sql, todo)
        await self.finish_erasing(todo)
        await todos.remove(self._database.writes, todo)

    async def finish_erasing(self, todo: Todo) -> None:
        sql, player = self._database.writes, int(todo.subject)
        while await archives.delete_some(sql, player, dealt_by=todo.owed_from, now=self._clock()):
            pass
        await postings.forget_orphans(sql, player)

    async def forget_ended_cooldowns(self) -> None:
        await cooldowns.forget_ended(self._database.writes, self._clock())

    async def _concealed(self, event: Event) -> Event:
        if event.stage is not Stage.CALLED_OFF:
            return event
        return (await events.outcome(self._database.reports, event)).concealed(self._clock()).event

    @asynccontextmanager
    async def _changing(self, player: int) -> AsyncIterator[Sql]:
        with self._language.changing(player):
            async with self._database.transaction() as sql:
                yield sql

    async def _leave_figures(self, sql: Sql, player: int) -> None:
        """So that nobody else gains or loses a place. The events must be locked."""
        for event in await events.involving(sql, player):
            if event.outlives_an_entrant(self._clock()):
                entrant = event.entrants[event.players.index(player)]
                made = await attempts.in_event(sql, player, event.game.id, event.id)
                await departures.add(sql, event.id, Side(entrant, made))

    async def _add_cooldowns(self, sql: Sql, player: int, entered: list[Event]) -> None:
        now = self._clock()
        for daily in await attempts.live_dailies(sql, player, now):
            mark = cooldowns.daily(daily.game.id, daily.event)
            await cooldowns.add(sql, player, mark, daily.day.deadline)
        for guild in await rulings.excluded_from(sql, player):
            await cooldowns.add(sql, player, cooldowns.exclusion(guild), now + EXCLUSION_WAITS)
        for race in entered:
            if race.mode is Mode.RACE and race.is_live:
                await cooldowns.add(sql, player, race.id, race.deadline)
        hosts = (each.host for each in entered if each.created_at >= now - 2 * DAY)
        if any(host and host.player == player for host in hosts):
            await cooldowns.add(sql, player, cooldowns.CHALLENGING, now + DAY)


def _game(attempt: Summary, steps: list[str], preferences: Preferences, now: int) -> Exported:
    key = attempt.public_number(now)
    number, numbering = number_of(key) if key else (None, None)
    return {
        **{name: getattr(attempt, name) for name in SUMMARY_COLUMNS},
        "game": attempt.game.id,
        "number": number,
        "numbering": numbering,
        "private": attempt.audience.is_private(usually=preferences.private),
        "steps": None if attempt.is_embargoed(now) else steps,
    }


def _event(event: Event) -> Exported:
    return {
        **{name: getattr(event, name) for name in ("id", "guild", "channel", "message", "stage")},
        "game": event.game.id,
        "created_at": event.created_at,
        "deadline": event.deadline,
        "number": event.deal.number if event.deal and not event.is_live else None,
        "difficulty": event.deal.difficulty if event.deal else None,
    }


def _challenge(event: Event) -> Exported:
    exported = _event(event)
    for side, entrant in (("challenger", event.host), ("opponent", event.opponent)):
        exported[side], exported[f"{side}_name"] = entrant[:2] if entrant else (None, None)
    return exported
