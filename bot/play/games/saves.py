"""Loading attempts, and committing changes to them."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from bot.model.advice import WinningLine
from bot.model.attempts import Attempt, Mode, SavedStep, Seen, State, Summary
from bot.model.audience import Audience
from bot.model.errors import DamagedSaveError
from bot.model.players import Player
from bot.model.seasons import season_of
from bot.model.times import Clock, day_of
from bot.play.consequences import note_member, record_ending
from bot.play.refusals import NotYoursError, Refusal, RefusedError, StaleError
from bot.store import attempts, events, lines, seasons, servers, tables
from bot.store.database import Database, Sql
from engine.taps.dead_ends import has_first_move

log = logging.getLogger(__name__)


class Saves:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def load(self, attempt_id: str) -> Attempt:
        """The attempt as it stands, closed first if its deadline has passed."""
        try:
            attempt = await attempts.get(self._database.reads, attempt_id)
        except DamagedSaveError as error:
            raise await self.set_aside(error) from None
        if attempt is None:
            raise RefusedError(Refusal.GAME_GONE)
        if attempt.is_open and attempt.deadline is not None and attempt.deadline <= self._clock():
            # It ends within its own day, so that it counts towards that week and month.
            state = State.DROPPED if await self._is_lone_racer(attempt) else State.LOST
            lost = replace(attempt, state=state, ended_at=attempt.deadline - 1, advice=None)
            try:
                return await self.commit(lost)
            except StaleError as error:
                return error.attempt
        return attempt

    async def set_aside(self, error: DamagedSaveError) -> RefusedError:
        """End an unreadable attempt with no result, leaving what was saved for the host to see."""
        log.warning("Setting aside a save: %s (%r)", error, error.__cause__)
        await attempts.drop(self._database.writes, error.attempt_id, self._clock())
        return RefusedError(Refusal.GAME_DAMAGED)

    async def own(self, player: Player, attempt_id: str) -> Attempt:
        attempt = await self.load(attempt_id)
        if attempt.player != player.id and attempt.mode is not Mode.TABLE:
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
            if not (replacing or attempt.started or attempt.mode is Mode.TABLE):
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
        is_news = not before.started or before.guild != after.guild or not after.is_open
        member = player if (added if after.mode is Mode.TABLE else is_news) else None
        return await self.commit(after, member=member, added=added, kept=kept, line=line)

    async def abandon(self, attempt: Attempt) -> Attempt:
        return await self.commit(self._abandoned(attempt))

    async def revisit(self, attempt: Attempt, audience: Audience | None = None) -> Attempt:
        """Make this the game that the player last touched."""
        attempt = replace(attempt, touched_at=self._clock())
        if audience and audience is not attempt.audience:
            try:
                return await self.commit(replace(attempt, audience=audience))
            except StaleError as error:
                # A tap that got in first must not undo a request for privacy.
                if not error.attempt.is_open:
                    raise
                return await self.revisit(error.attempt, audience)
        await attempts.touch(self._database.writes, attempt.id, attempt.touched_at)
        return attempt

    async def commit(
        self,
        changed: Attempt,
        *,
        member: Player | None = None,
        added: Sequence[SavedStep] = (),
        kept: Sequence[SavedStep] | None = None,
        line: WinningLine | None = None,
    ) -> Attempt:
        """Save it as the next revision. Raises `StaleError` if another change got there first."""
        attempt = _next_revision(changed)
        try:
            # A transaction holds up every other player's move, so most moves do without one.
            if attempt.is_open and not line and not await self._has_consequences(attempt, member):
                await _write(self._database.writes, attempt, added, kept)
                if member and member.guild is not None:
                    name, now = member.name, attempt.touched_at
                    await servers.note_member(
                        self._database.writes, member.guild, member.id, name, now
                    )
                return attempt
            async with self._database.transaction() as sql:
                await _write(sql, attempt, added, kept)
                if line:
                    await lines.add(sql, attempt, line)
                if member and attempt.mode is Mode.TABLE:
                    await tables.seat(sql, attempt.id, member, attempt.revision)
                elif member:
                    await note_member(sql, member, attempt.touched_at)
        except OvertakenError:
            raise StaleError(await self.load(attempt.id)) from None
        # Its ending may have closed the event, and so freed the deal.
        return await self.load(attempt.id) if attempt.mode.has_entrants else attempt

    async def _has_consequences(self, attempt: Attempt, member: Player | None) -> bool:
        """Whether noting the member takes more than their name."""
        if member is None:
            return False
        if attempt.mode is Mode.TABLE:
            return True
        season = season_of(day_of(attempt.touched_at))
        return await seasons.brings_dailies(self._database.reads, member, season)

    async def _is_lone_racer(self, attempt: Attempt) -> bool:
        """A race that nobody else joined costs no loss."""
        if attempt.mode is not Mode.RACE:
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
    if attempt.started:
        await note_member(sql, player, attempt.shown_at)
    if attempt.mode is Mode.TABLE:
        await tables.seat(sql, attempt.id, player, attempt.revision)


def _next_revision(attempt: Attempt) -> Attempt:
    return replace(attempt, revision=attempt.revision + 1)


async def _write(
    sql: Sql,
    attempt: Attempt,
    added: Sequence[SavedStep] = (),
    kept: Sequence[SavedStep] | None = None,
) -> None:
    """While the attempt stays open, this is a single statement."""
    if attempt.mode.has_entrants and not attempt.is_open:
        await events.lock(sql, attempt.event)
    if not await attempts.update(sql, attempt, added=added, kept=kept):
        raise OvertakenError
    if attempt.ended_at is not None:
        await record_ending(sql, attempt, attempt.ended_at)
