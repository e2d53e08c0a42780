"""Loading attempts and committing changes to them. Every change to a game passes through here."""

import logging
import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.play.errors import NotYoursError, RefusedError, StaleError
from bot.play.times import Clock, Period
from bot.store import attempts, servers, steps, tallies
from bot.store.database import Database, Sql
from bot.store.encoding import DamagedSaveError
from bot.store.records import Attempt, Mode, Plan, State
from engine import Game
from engine.steps import Step

log = logging.getLogger(__name__)


class Visitor(NamedTuple):
    """Who is acting, and in which server if any."""

    id: int
    name: str
    guild: int | None = None


class Seen(NamedTuple):
    """An attempt as the player last saw it."""

    attempt_id: str
    revision: int


class Deal(NamedTuple):
    number: int
    difficulty: str
    bot_chose: bool = True


def new_id() -> str:
    return secrets.token_hex(8)


class Ledger:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.database = database
        self.clock = clock

    async def load(self, attempt_id: str) -> Attempt:
        """The attempt as it stands, closed first if its deadline has passed."""
        try:
            attempt = await attempts.get(self.database.reads, attempt_id)
        except DamagedSaveError as error:
            raise await self.set_aside(error) from None
        if attempt is None:
            raise RefusedError("That game is no longer stored. Start a new one with /play.")
        if attempt.is_open and attempt.deadline is not None and attempt.deadline <= self.clock():
            # It ends within its own day, so that it counts towards that week and month.
            lost = replace(attempt, state=State.LOST, ended_at=attempt.deadline - 1, advice=None)
            try:
                return await self._commit(None, attempt, lost)
            except StaleError as error:
                return error.attempt
        return attempt

    async def set_aside(self, error: DamagedSaveError) -> RefusedError:
        log.warning("Setting aside a save: %s (%r)", error, error.__cause__)
        async with self.database.transaction() as sql:
            await attempts.set_aside(sql, error.attempt_id, self.clock())
        return RefusedError(
            "That saved game can't be read. It has been set aside and costs you no loss. "
            "Start a new one with /play."
        )

    async def own(self, visitor: Visitor, attempt_id: str) -> Attempt:
        attempt = await self.load(attempt_id)
        if attempt.player != visitor.id:
            raise NotYoursError(attempt)
        return attempt

    async def current(self, visitor: Visitor, seen: Seen) -> Attempt:
        """The visitor's open attempt, provided that it is still as they saw it."""
        attempt = await self.own(visitor, seen.attempt_id)
        if attempt.revision != seen.revision or not attempt.is_open:
            raise StaleError(attempt)
        return attempt

    def blank(
        self,
        visitor: Visitor,
        game: Game,
        deal: Deal,
        mode: Mode,
        *,
        private: bool,
        event: str = "",
        deadline: int | None = None,
    ) -> Attempt:
        """A new attempt, not yet saved. One that is part of an event counts at once."""
        now = self.clock()
        return Attempt(
            id=new_id(),
            player=visitor.id,
            game=game,
            number=deal.number,
            bot_chose=deal.bot_chose,
            difficulty=deal.difficulty,
            mode=mode,
            event=event,
            private=private,
            started=bool(event),
            guild=visitor.guild,
            shown_at=now,
            touched_at=now,
            deadline=deadline,
            position=game.deal(deal.number),
        )

    async def begin(self, visitor: Visitor, attempt: Attempt, replacing: Attempt | None) -> Attempt:
        """Save a new attempt, ending the one it replaces in the same transaction."""

        async def save(sql: Sql) -> None:
            if replacing:
                await _write(sql, replacing, self._abandoned(replacing))
            if not await attempts.add(sql, attempt):
                raise _OvertakenError
            if attempt.started:
                await _note_presence(sql, visitor)

        try:
            await self.database.atomically(save)
        except _OvertakenError:
            raise StaleError(await self._rival_of(attempt, replacing)) from None
        return await self.load(attempt.id)

    async def act(
        self,
        visitor: Visitor,
        before: Attempt,
        after: Attempt,
        *,
        new_steps: Sequence[Step] = (),
        plan: Plan | None = None,
    ) -> Attempt:
        """Commit a move or an assist. Raises `StaleError` if another got there first."""
        now = self.clock()
        after = replace(after, started=True, touched_at=now, guild=visitor.guild)
        if after.position.is_won:
            after = replace(after, state=State.WON, ended_at=now)
        is_news = not before.started or before.guild != after.guild or not after.is_open
        return await self._commit(visitor if is_news else None, before, after, new_steps, plan)

    async def abandon(self, attempt: Attempt) -> Attempt:
        return await self._commit(None, attempt, self._abandoned(attempt))

    async def revisit(self, attempt: Attempt, *, private: bool | None = None) -> Attempt:
        """Make this the game that the player last touched."""
        now = self.clock()
        attempt = replace(attempt, touched_at=now)
        if private is not None and private != attempt.private:
            return await self._commit(None, attempt, replace(attempt, private=private))
        await self.database.atomically(lambda sql: attempts.touch(sql, attempt.id, now))
        return attempt

    async def resume(self, visitor: Visitor, game_id: str, event: str) -> Attempt | None:
        """The visitor's one attempt at a daily or a challenge, if they have begun it."""
        begun = await attempts.in_event(self.database.reads, visitor.id, game_id, event)
        if begun is None:
            return None
        attempt = await self.load(begun.id)
        return await self.revisit(attempt) if attempt.is_open else attempt

    def _abandoned(self, attempt: Attempt) -> Attempt:
        state = State.LOST if attempt.started else State.DROPPED
        return replace(attempt, state=state, ended_at=self.clock(), advice=None)

    async def _rival_of(self, attempt: Attempt, replacing: Attempt | None) -> Attempt:
        """What stands where `attempt` was meant to go."""
        sql, game = self.database.reads, attempt.game.id
        if attempt.event:
            rival = await attempts.in_event(sql, attempt.player, game, attempt.event)
            rival_id = rival.id if rival else None
        else:
            rival_id = await attempts.open_id(sql, attempt.player, game)
        return await self.load(rival_id or (replacing or attempt).id)

    async def _commit(
        self,
        newcomer: Visitor | None,
        before: Attempt,
        after: Attempt,
        new_steps: Sequence[Step] = (),
        plan: Plan | None = None,
    ) -> Attempt:
        async def save(sql: Sql) -> Attempt:
            saved = await _write(sql, before, after, new_steps)
            if plan:
                await steps.add_plan(sql, saved, plan)
            if newcomer:
                await _note_presence(sql, newcomer)
            return saved

        try:
            return await self.database.atomically(save)
        except _OvertakenError:
            raise StaleError(await self.load(before.id)) from None


async def _write(
    sql: Sql, before: Attempt, after: Attempt, new_steps: Sequence[Step] = ()
) -> Attempt:
    after = replace(after, revision=before.revision + 1)
    if not await attempts.update(sql, after):
        raise _OvertakenError
    if new_steps:
        await steps.append(sql, after, new_steps)
    elif after.steps < before.steps:
        await steps.truncate(sql, after)
    if after.ended_at is not None:
        await steps.compact(sql, after)
        if after.counts:
            await tallies.add_result(sql, after, [p.key(after.ended_at) for p in Period])
    return after


class _OvertakenError(Exception):
    """Rolls back a transaction that lost a race."""


async def _note_presence(sql: Sql, visitor: Visitor) -> None:
    if visitor.guild is not None:
        await servers.note_member(sql, visitor.guild, visitor.id, visitor.name)
