"""Loading attempts, and committing changes to them."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.model.audience import Audience
from bot.model.clocks import SLACK
from bot.model.errors import DamagedSaveError
from bot.model.games.advice import WinningLine
from bot.model.games.attempts import Attempt, Mode, SavedStep, Seen, State, Summary
from bot.model.players import Player
from bot.model.times import Clock
from bot.play.consequences import brings_a_past, note_taking_part, record_ending
from bot.play.games.dead_ends import DeadEnds
from bot.play.refusals import NotYoursError, Refusal, RefusedError, StaleError
from bot.store import servers
from bot.store.connection.database import Database, Sql
from bot.store.events import events
from bot.store.games import attempts, lines
from engine.taps.dead_ends import has_first_move

log = logging.getLogger(__name__)


class Saves:
    def __init__(self, database: Database, clock: Clock, dead_ends: DeadEnds) -> None:
        self._database, self._clock, self._dead_ends = database, clock, dead_ends

    async def load(self, attempt_id: str) -> Attempt:
        """The attempt as it stands, closed first if its deadline has passed."""
        async with self.setting_damage_aside():
            attempt = await attempts.get(self._database.reads, attempt_id)
        if attempt is None:
            raise RefusedError(Refusal.GAME_GONE)
        now = self._clock()
        if attempt.is_open and attempt.touched_at > now + SLACK:
            attempt = replace(attempt, is_timed=False)
        if attempt.is_open and attempt.deadline is not None and attempt.deadline <= now:
            state = State.DROPPED if await self._only_waited_for_a_rival(attempt) else State.LOST
            lost = replace(attempt, state=state, ended_at=attempt.deadline - 1, advice=None)
            try:
                return await self.commit(lost)
            except StaleError as error:
                return error.attempt
        return self._dead_ends.as_known(attempt)

    @asynccontextmanager
    async def setting_damage_aside(self) -> AsyncIterator[None]:
        """End an unreadable attempt with no result, leaving what was saved for the host to see."""
        try:
            yield
        except DamagedSaveError as error:
            log.warning("Setting aside a save: %s (%r)", error, error.__cause__)
            await attempts.drop(self._database.writes, error.attempt_id, self._clock())
            raise RefusedError(Refusal.GAME_DAMAGED) from None

    async def own(self, player: Player, attempt_id: str) -> Attempt:
        attempt = await self.load(attempt_id)
        if attempt.player != player.id and not attempt.is_shared:
            raise NotYoursError(attempt)
        return attempt

    async def current(self, player: Player, seen: Seen) -> Attempt:
        """The player's open attempt, provided that it is still as they saw it."""
        attempt = await self.own(player, seen.attempt_id)
        if attempt.revision != seen.revision or not attempt.is_open:
            raise StaleError(attempt)
        return attempt

    async def past(self, player: Player, attempt_id: str) -> Attempt:
        """The player's finished attempt, provided that its deal is no longer secret."""
        attempt = await self.own(player, attempt_id)
        if attempt.is_open or attempt.is_embargoed(self._clock()):
            raise RefusedError(Refusal.DEAL_IS_SECRET)
        return attempt

    async def history(self, attempt: Summary) -> list[SavedStep]:
        steps = await attempts.history(self._database.reads, attempt)
        if steps is None:
            raise StaleError(await self.load(attempt.id))
        return steps

    async def begin(
        self, player: Player, attempt: Attempt, replacing: Attempt | None = None
    ) -> Attempt:
        """Save a new attempt, ending the one it replaces in the same transaction."""
        try:
            if not (replacing or _is_joined_at_once(attempt)):
                await add_attempt(self._database.writes, player, attempt)
            else:
                async with self._database.transaction() as sql:
                    if replacing:
                        await _write(sql, _next_revision(self._abandoned(replacing)))
                    await add_attempt(sql, player, attempt)
        except OvertakenError:
            rivals = await attempts.open_ids(self._database.reads, attempt.player, attempt.game.id)
            rival = await self.load(rivals.get(attempt.mode, (replacing or attempt).id))
            if rival.is_open and attempt.audience is Audience.PRIVATE:
                rival = await self.revisit(rival, Audience.PRIVATE)
            raise StaleError(rival) from None
        return await self.load(attempt.id)

    async def act(
        self,
        player: Player,
        before: Attempt,
        after: Attempt,
        *,
        added: Sequence[SavedStep] = (),
        kept: Sequence[SavedStep] | None = None,
        line: WinningLine | None = None,
    ) -> Attempt:
        """Commit a move or an assist."""
        now = self._clock()
        after = replace(after, started=True, touched_at=now, guild=player.guild).scored(before)
        if after.position.is_won:
            after = replace(after, state=State.WON, ended_at=now)
        is_due = not before.started or before.guild != after.guild or not after.is_open
        is_news = after.is_shared or (
            is_due and not await servers.knows(self._database.reads, player)
        )
        return await self.commit(
            after, by=player if is_news else None, added=added, kept=kept, line=line
        )

    async def abandon(self, player: Player, attempt: Attempt) -> Attempt:
        return await self.commit(self._abandoned(attempt), by=player if attempt.is_shared else None)

    async def revisit(self, attempt: Attempt, audience: Audience | None = None) -> Attempt:
        """Make this the game that the player last touched."""
        attempt = replace(attempt, touched_at=self._clock())
        await attempts.touch(self._database.writes, attempt)
        if audience and audience is not attempt.audience:
            await attempts.set_audience(self._database.writes, attempt.id, audience)
            return await self.load(attempt.id)
        return attempt

    async def has_won_since(self, attempt: Summary) -> bool:
        """Whether it was won, or a deal that may have followed it on its message."""
        return await attempts.has_won_since(self._database.reads, attempt)

    async def commit(
        self,
        changed: Attempt,
        *,
        by: Player | None = None,
        added: Sequence[SavedStep] = (),
        kept: Sequence[SavedStep] | None = None,
        line: WinningLine | None = None,
    ) -> Attempt:
        """Save it as the next revision. Raises `StaleError` if another change got there first.

        `by` is a player to be noted as taking part.
        """
        attempt = _next_revision(changed)
        try:
            # A transaction holds up every other player's move, so most moves do without one.
            if attempt.is_open and not line and not await self._has_consequences(attempt, by):
                attempt = await _write(self._database.writes, attempt, added, kept)
                if by:
                    await servers.note_mover(self._database.writes, attempt.id, by.name)
                return attempt
            async with self._database.transaction() as sql:
                attempt = await _write(sql, attempt, added, kept)
                if line:
                    await lines.add(sql, attempt, line)
                if by:
                    await note_taking_part(sql, by, attempt, has_moved=bool(added))
        except OvertakenError:
            raise StaleError(await self.load(attempt.id)) from None
        # Its ending may have closed the event, and so freed the deal.
        return await self.load(attempt.id) if attempt.mode.has_entrants else attempt

    async def _has_consequences(self, attempt: Attempt, by: Player | None) -> bool:
        return by is not None and (
            attempt.is_shared or await brings_a_past(self._database.reads, by, attempt.touched_at)
        )

    async def _only_waited_for_a_rival(self, attempt: Attempt) -> bool:
        """A race that nobody else joined counts as any game does, from its first move."""
        if attempt.mode is not Mode.RACE or not attempt.is_untouched:
            return False
        return not any(
            e.is_contested for e in await events.named(self._database.reads, attempt.event)
        )

    def _abandoned(self, attempt: Attempt) -> Attempt:
        could_play = attempt.steps or has_first_move(attempt.game, attempt.number)
        state = State.LOST if attempt.started and could_play else State.DROPPED
        return replace(attempt, state=state, ended_at=self._clock(), advice=None)


class OvertakenError(Exception):
    """Rolls back a transaction that lost a race."""


async def add_attempt(sql: Sql, player: Player, attempt: Attempt) -> None:
    if not await attempts.add(sql, attempt):
        raise OvertakenError
    if _is_joined_at_once(attempt):
        await note_taking_part(sql, player, attempt)


def _is_joined_at_once(attempt: Summary) -> bool:
    """In any other game, a player takes part only from their first move."""
    return attempt.started or attempt.is_shared


def _next_revision(attempt: Attempt) -> Attempt:
    return replace(attempt, revision=attempt.revision + 1)


async def _write(
    sql: Sql,
    attempt: Attempt,
    added: Sequence[SavedStep] = (),
    kept: Sequence[SavedStep] | None = None,
) -> Attempt:
    """While the attempt stays open, this is a single statement."""
    if attempt.mode.has_entrants and not attempt.is_open:
        await events.lock(sql, attempt.event)
    if not (saved := await attempts.update(sql, attempt, added=added, kept=kept)):
        raise OvertakenError
    if attempt.ended_at is not None:
        await record_ending(sql, attempt, attempt.ended_at)
    return saved
