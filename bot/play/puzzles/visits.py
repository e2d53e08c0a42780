"""Solving puzzles. Each action gives the visit to show: a stale tap only gets it as it stands."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from bot.model.deals import FIRST_GAME
from bot.model.games.attempts import Seen, new_id
from bot.model.players import Player
from bot.model.puzzles import PUZZLE_GAMES, Result, Stage, Visit
from bot.model.ratings import rate
from bot.model.times import Clock
from bot.play.consequences import note_member
from bot.play.games.saves import OvertakenError
from bot.play.puzzles.supply import PuzzleSupply
from bot.play.refusals import Refusal, RefusedError
from bot.store import players
from bot.store.connection.database import Database, Sql
from bot.store.puzzles import puzzle_posts, puzzle_visits, puzzles
from engine import Game, Move, read_moves
from engine.notation.splitting import split_moves
from engine.puzzles import LESSONS, builds


class PuzzleVisits:
    def __init__(self, database: Database, clock: Clock, supply: PuzzleSupply) -> None:
        self._database, self._clock, self._supply = database, clock, supply

    async def deal(self, player: Player, game: Game | None = None) -> Visit:
        """The one in hand, or else a new one. Each game's waits, so changing game skips nothing.

        If they were last trying one again, that carries on.
        """
        last = await puzzle_visits.latest(self._database.reads, player.id)
        if last and last.retries and last.stage is Stage.OPEN and game in (None, last.puzzle.game):
            return await self._touched(last)
        while not (visit := await puzzle_visits.in_hand(self._database.reads, player.id, game)):
            await self._deal(player.id, game or FIRST_GAME)
        return await self._touched(visit)

    async def open(self, player: Player, puzzle_id: str) -> Visit:
        """A puzzle that was not dealt. A try that is under way carries on."""
        async with self._database.transaction() as sql:
            await players.lock(sql, player.id)
            if await puzzles.get(sql, puzzle_id):
                now = self._clock()
                await puzzle_visits.add(sql, new_id(), player.id, puzzle_id, now, is_dealt=False)
            visit = _own(player, await puzzle_visits.to_puzzle(sql, player.id, puzzle_id))
        if visit.stage is Stage.OPEN:
            return await self._touched(visit)
        return await self._commit(player, visit, visit.reopened())

    async def own(self, player: Player, visit_id: str) -> Visit:
        return _own(player, await puzzle_visits.get(self._database.reads, visit_id))

    async def in_view(self, player: Player) -> Visit | None:
        """An unsolved one that they have touched since any game, and so would type a move in."""
        visit = await puzzle_visits.last_touched(self._database.reads, player.id)
        return visit if visit and visit.stage in (Stage.OPEN, Stage.WRONG) else None

    async def move(self, player: Player, seen: Seen, move: Move) -> Visit:
        return await self._change(player, seen, lambda visit: _moved(visit, move))

    async def type_moves(self, player: Player, seen: Seen, text: str) -> Visit:
        """They stop at a wrong move. If one is not legal, its `MoveError` is raised instead."""

        def typed(visit: Visit) -> Visit:
            game, visit = visit.puzzle.game, visit.ready_to_move()
            for part in split_moves(game, text):
                if visit.stage is Stage.OPEN:
                    visit = reduce(_moved, read_moves(game, visit.position, part.typed), visit)
            return visit

        return await self._change(player, seen, typed)

    async def hint(self, player: Player, seen: Seen) -> Visit:
        return await self._change(
            player, seen, lambda v: v.with_hint() if v.stage is Stage.OPEN and v.can_hint else v
        )

    async def retry(self, player: Player, seen: Seen) -> Visit:
        return await self._change(player, seen, lambda v: v.retried() if v.result else v)

    async def answer(self, player: Player, seen: Seen) -> Visit:
        return await self._change(player, seen, Visit.answered)

    async def leave(self, player: Player, seen: Seen) -> Visit:
        """On to the next. Once the first try is over that costs nothing, so any board may ask."""
        visit = await self.own(player, seen.attempt_id)
        return await self._change(player, visit.seen if visit.result else seen, _left)

    async def skip_lessons(self, player: Player, seen: Seen) -> Visit:
        await self.own(player, seen.attempt_id)
        async with self._database.transaction() as sql:
            await players.lock(sql, player.id)
            await _note_lessons(sql, player.id, len(LESSONS))
        return await self.leave(player, seen)

    async def _change(self, player: Player, seen: Seen, change: Callable[[Visit], Visit]) -> Visit:
        visit = await self.own(player, seen.attempt_id)
        is_live = visit.seen == seen and visit.stage is not Stage.LEFT
        # A new revision with nothing new in it would cost the board on show its next tap.
        if is_live and (changed := change(visit)) != visit:
            visit = await self._commit(player, visit, changed)
        if visit.stage is not Stage.LEFT:
            return visit
        # Its message has moved on to the next, which a doubled tap must not skip in its turn.
        game = visit.puzzle.game
        return await self.deal(player, game if game in PUZZLE_GAMES else None)

    async def _deal(self, player: int, game: Game) -> None:
        stats = await puzzle_visits.stats(self._database.reads, player)
        is_lesson = game is FIRST_GAME and stats.lessons < len(LESSONS)
        if is_lesson:
            puzzle_id = await self._supply.lesson(stats.lessons)
        else:
            puzzle_id = await self._supply.pick(player, game, stats.rating)
        async with self._database.transaction() as sql:
            await players.lock(sql, player)
            if await puzzle_visits.in_hand(sql, player, game) is None:
                now = self._clock()
                await puzzle_visits.add(sql, new_id(), player, puzzle_id, now, is_dealt=True)
                if is_lesson:
                    await _note_lessons(sql, player, stats.lessons + 1)

    async def _touched(self, visit: Visit) -> Visit:
        await puzzle_visits.touch(self._database.writes, visit.id, self._clock())
        return visit

    async def _commit(self, player: Player, before: Visit, after: Visit) -> Visit:
        """Gives the visit as it then stands, even if another change got there first."""
        after = replace(after, revision=before.revision + 1)
        try:
            # A transaction holds up every other player's move, so only a result has one.
            if after.result == before.result:
                return await _write(self._database.writes, after, self._clock())
            async with self._database.transaction() as sql:
                return await self._record_result(sql, player, after)
        except OvertakenError:
            return await self.own(player, before.id)

    async def _record_result(self, sql: Sql, player: Player, visit: Visit) -> Visit:
        await players.lock(sql, player.id)
        if visit.is_rated and visit.result is not Result.HELPED:
            visit = await _rate(sql, visit)
        await _write(sql, visit, now := self._clock())
        await note_member(sql, player, now)
        await puzzle_posts.owe_updates(sql, player.id, visit.stored.id, now)
        return visit


def _own(player: Player, visit: Visit | None) -> Visit:
    if visit is None or visit.player != player.id:
        raise RefusedError(Refusal.PUZZLE_GONE)
    return visit


def _moved(visit: Visit, move: Move) -> Visit:
    if visit.stage is not Stage.OPEN or move not in builds(visit.puzzle.game, visit.position):
        raise RefusedError(Refusal.NO_SUCH_MOVE)
    return visit.moved(move)


def _left(visit: Visit) -> Visit:
    if visit.is_rated and visit.counts:
        raise RefusedError(Refusal.PUZZLE_IS_RATED)
    return visit.left()


async def _write(sql: Sql, visit: Visit, now: int) -> Visit:
    if not await puzzle_visits.update(sql, visit, now):
        raise OvertakenError
    return visit


async def _rate(sql: Sql, visit: Visit) -> Visit:
    before, is_solved = await puzzle_visits.stats(sql, visit.player), visit.result is Result.SOLVED
    puzzle = await puzzles.lock_rating(sql, visit.stored.id)
    own, puzzle = rate(before.rating, puzzle, is_solved=is_solved)
    stats = before.after(own, is_solved=is_solved)
    await puzzles.set_rating(sql, visit.stored.id, puzzle)
    await puzzle_visits.set_stats(sql, visit.player, stats)
    stored = visit.stored._replace(rating=puzzle)
    return replace(visit, stored=stored, stats=stats, gain=own.shown - before.rating.shown)


async def _note_lessons(sql: Sql, player: int, lessons: int) -> None:
    stats = await puzzle_visits.stats(sql, player)
    await puzzle_visits.set_stats(sql, player, stats._replace(lessons=max(stats.lessons, lessons)))
