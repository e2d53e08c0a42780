"""What every event shares: entering it, and closing it when its time is up."""

from contextlib import suppress

from bot.model.events.events import MOST_RACERS, Entrant, Event, Outcome
from bot.model.games.attempts import Attempt, Mode
from bot.model.players import Player
from bot.model.times import Clock
from bot.model.todos import Todo
from bot.play import consequences
from bot.play.games.saves import OvertakenError, Saves, add_attempt
from bot.play.refusals import Refusal, RefusedError
from bot.store import servers
from bot.store.connection.database import Database, Sql
from bot.store.events import events
from bot.store.games import attempts
from engine import Game


class Events:
    def __init__(self, database: Database, clock: Clock, saves: Saves) -> None:
        self._database, self._clock, self._saves = database, clock, saves

    async def resume(self, player: Player, game: Game, event_id: str) -> Attempt | None:
        """The player's one attempt, if they have begun it. It joins this server's standings."""
        begun = await attempts.in_event(self._database.reads, player.id, game.id, event_id)
        if begun is None:
            return None
        if not await servers.knows(self._database.reads, player):
            async with self._database.transaction() as sql:
                # Not if a deletion has come between.
                if await attempts.lock(sql, begun.id):
                    await consequences.note_member(sql, player, self._clock())
        attempt = await self._saves.load(begun.id)
        return await self._saves.revisit(attempt) if attempt.is_open else attempt

    async def enter(self, player: Player, event: Event) -> Attempt | None:
        """Begin the player's one attempt. None if the event is not open."""
        try:
            async with self._database.transaction() as sql:
                if event.mode.has_entrants:
                    # It may have been called off, or have filled up, since it was read.
                    await events.lock(sql, event.id)
                    event = await _named(sql, event.id)
                    await events.set_news(sql, event.id, [player.id], has_news=False)
                if not event.is_open(now := self._clock()):
                    return None
                await add_attempt(sql, player, attempt := event.attempt_by(player, now))
                if event.mode is Mode.RACE:
                    if event.size >= MOST_RACERS:
                        raise RefusedError(Refusal.RACE_FULL, limit=MOST_RACERS)
                    await events.add_entrants(sql, event.id, [Entrant(player.id, player.name)])
        except OvertakenError:
            return await self.resume(player, event.game, event.id)
        return await self._saves.load(attempt.id)

    async def take_back(self, attempt: Attempt) -> None:
        """Forget an attempt that the player was never shown, so that it costs them nothing."""
        async with self._database.transaction() as sql:
            if attempt.mode is Mode.RACE:
                await events.lock(sql, attempt.event)
            if await attempts.remove_if_untouched(sql, attempt) and attempt.mode is Mode.RACE:
                await events.remove_entrant(sql, attempt.player, attempt.event)

    async def note_posted(self, event: Event, message: int) -> None:
        await events.set_message(self._database.writes, event.id, message)

    async def withdraw(self, event: Event) -> None:
        """Forget an offer that could not be shown, unless it has been taken up after all."""
        async with self._database.transaction() as sql:
            await events.lock(sql, event.id)
            if await events.named(sql, event.id) == [event]:
                await events.remove(sql, event.id)

    async def outcome(self, event_id: str) -> Outcome | None:
        found = await events.named(self._database.reads, event_id)
        return await events.outcome(self._database.reads, found[0]) if found else None

    async def current(self, event_id: str) -> Outcome:
        """How it stands, settled first if its time is up."""
        outcome = await self.outcome(event_id)
        if outcome and outcome.stage_at(self._clock()) is not outcome.event.stage:
            await self.settle(event_id)
            outcome = await self.outcome(event_id)
        if outcome is None:
            raise RefusedError(Refusal.EVENT_GONE)
        return outcome

    async def news_for(self, player: int) -> list[Outcome]:
        sql = self._database.reads
        return [await events.outcome(sql, each) for each in await events.with_news_for(sql, player)]

    async def owe_news(self, event: Event) -> None:
        await events.set_news(self._database.writes, event.id, event.players, has_news=True)

    async def mark_told(self, event: Event, *players: int) -> None:
        await events.set_news(self._database.writes, event.id, players, has_news=False)

    async def close_overdue(self, *, event_id: str | None = None, guild: int | None = None) -> None:
        """End the attempts left open past their deadline, in an event or among some members."""
        sql, now = self._database.reads, self._clock()
        for attempt_id in await attempts.overdue_ids(sql, now, event=event_id, guild=guild):
            with suppress(RefusedError):  # it was unreadable, or has just been deleted
                await self._saves.load(attempt_id)

    async def settle(self, event_id: str) -> None:
        now = self._clock()
        await self.close_overdue(event_id=event_id)
        async with self._database.transaction() as sql:
            await events.lock(sql, event_id)
            await consequences.settle(sql, event_id, now)

    async def settle_as_owed(self, todo: Todo) -> None:
        await self.settle(todo.subject)


async def _named(sql: Sql, event_id: str) -> Event:
    for event in await events.named(sql, event_id):
        return event
    raise RefusedError(Refusal.EVENT_GONE)
