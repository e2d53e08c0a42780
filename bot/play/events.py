"""What dailies and challenges share: entering one, and closing it when its time is up."""

from contextlib import suppress

from bot.model.attempts import Attempt, Mode
from bot.model.events import Event, Outcome
from bot.model.players import Player
from bot.model.times import Clock
from bot.model.todos import Todo
from bot.play import consequences
from bot.play.refusals import RefusedError
from bot.play.saves import OvertakenError, Saves, add_attempt, note_member
from bot.store import attempts, events
from bot.store.database import Database
from engine import Game


class Events:
    def __init__(self, database: Database, clock: Clock, saves: Saves) -> None:
        self._database, self._clock, self._saves = database, clock, saves

    async def resume(self, player: Player, game: Game, event_id: str) -> Attempt | None:
        """The player's one attempt, if they have begun it. It joins this server's standings."""
        begun = await attempts.in_event(self._database.reads, player.id, game.id, event_id)
        if begun is None:
            return None
        await note_member(self._database.writes, player)
        attempt = await self._saves.load(begun.id)
        return await self._saves.revisit(attempt) if attempt.is_open else attempt

    async def enter(self, player: Player, event: Event) -> Attempt | None:
        """Begin the player's one attempt. None if the event is not open."""
        try:
            async with self._database.transaction() as sql:
                if event.mode is Mode.CHALLENGE:
                    # It may have been called off since it was read.
                    await events.lock(sql, event.id)
                    (event,) = await events.named(sql, event.id)
                    await events.set_news(sql, event.id, [player.id], has_news=False)
                if not event.is_open(now := self._clock()):
                    return None
                await add_attempt(sql, player, attempt := event.attempt_by(player, now))
        except OvertakenError:
            return await self.resume(player, event.game, event.id)
        return await self._saves.load(attempt.id)

    async def take_back(self, attempt: Attempt) -> None:
        """Forget an attempt that the player was never shown, so that it costs them nothing."""
        await attempts.remove_if_untouched(self._database.writes, attempt)

    async def outcome(self, event_id: str) -> Outcome | None:
        found = await events.named(self._database.reads, event_id)
        return await events.outcome(self._database.reads, found[0]) if found else None

    async def news_for(self, player: int) -> list[Outcome]:
        sql = self._database.reads
        return [await events.outcome(sql, each) for each in await events.with_news_for(sql, player)]

    async def mark_told(self, event: Event, *players: int) -> None:
        await events.set_news(self._database.writes, event.id, players, has_news=False)

    async def settle(self, event_id: str) -> None:
        """End as losses the attempts left open past their deadline, and then the event."""
        for attempt_id in await attempts.overdue_ids(self._database.reads, now := self._clock()):
            with suppress(RefusedError):  # it was unreadable, or has just been deleted
                await self._saves.load(attempt_id)
        async with self._database.transaction() as sql:
            await events.lock(sql, event_id)
            await consequences.settle(sql, event_id, now)

    async def settle_as_owed(self, todo: Todo) -> None:
        await self.settle(todo.subject)
