"""Hint, Check and Rewind, and everyone's turn with the solver."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from bot.model.games.advice import Advice, AdviceKind, WinningLine
from bot.model.games.attempts import Attempt, Seen
from bot.model.players import Player
from bot.play.games.moves import Moves
from bot.play.games.saves import Saves
from bot.play.games.searches import Answer, Question, find_hint, look_back
from bot.play.refusals import Refusal, RefusedError, Risk, StaleError, ask_before_help
from bot.store.connection.database import Database
from bot.store.games import deals, lines
from bot.workers.pool import Pool
from bot.workers.worker import NoAnswerError
from engine.coach.hints import hint_along
from engine.solver import Verdict
from engine.taps.finding import Tap
from engine.taps.following import next_tap

FIRST_LOOK_SECONDS = 1.0
SECOND_LOOK_SECONDS = 9.0
_GRACE_SECONDS = 10

T = TypeVar("T")
_Search = Callable[[Question, float], Answer]


class Advised(NamedTuple):
    attempt: Attempt
    before: Attempt | None = None
    """How it stood until then, if the player was charged for words alone."""


class Coach:
    def __init__(self, database: Database, saves: Saves, moves: Moves, pool: Pool) -> None:
        self._reads = database.reads
        self._saves, self._moves, self._pool = saves, moves, pool
        self._asking: set[int] = set()

    async def hint(self, player: Player, seen: Seen, *, confirmed: bool = False) -> Advised:
        attempt = await self._saves.current(player, seen)
        ask_before_help(attempt, Risk.HINT, confirmed=confirmed)
        known = await self._known_lines(attempt)
        # Weighing the rival moves can take tens of milliseconds, which others must not wait for.
        answer = await asyncio.to_thread(_known_hint, attempt, known)
        answer = answer or await self._ask(attempt, known, find_hint)
        return await self._tell(player, attempt, answer)

    async def check(self, player: Player, seen: Seen, *, confirmed: bool = False) -> Advised:
        attempt = await self._saves.current(player, seen)
        ask_before_help(attempt, Risk.CHECK, confirmed=confirmed)
        return await self._tell(player, attempt, await self._look_back(attempt))

    async def rewind(self, player: Player, seen: Seen, *, confirmed: bool = False) -> Advised:
        """Go back to the last position known to be winnable, finding it first if need be."""
        attempt = await self._saves.current(player, seen)
        ask_before_help(attempt, Risk.REWIND, confirmed=confirmed)
        if attempt.advice and attempt.advice.rewind_to is not None:
            answer = Answer(attempt.advice)
        else:
            answer = await self._look_back(attempt)
        advice, line = answer.advice, answer.line
        if advice.rewind_to is None:
            return await self._tell(player, attempt, answer)
        told = advice.rewound(attempt.game)
        back = self._moves.go_back(player, attempt, advice.rewind_to, advice=told, line=line)
        return Advised(await back)

    async def take_back(self, advised: Advised) -> None:
        """Withdraw advice that never reached the player, and the assist with it."""
        if advised.before:
            with suppress(StaleError):  # they have played on, so they did see it
                await self._saves.commit(replace(advised.before, revision=advised.attempt.revision))

    @asynccontextmanager
    async def asked_about(
        self, attempt: Attempt, known: list[WinningLine] | None = None
    ) -> AsyncIterator[Question]:
        """A player has one question at a time."""
        if attempt.player in self._asking:
            raise RefusedError(Refusal.COACH_IS_THINKING)
        self._asking.add(attempt.player)
        try:
            steps = [step.moves for step in await self._saves.history(attempt)]
            known = await self._known_lines(attempt) if known is None else known
            auto = attempt.preferences.autoplay
            yield Question(attempt.game.id, attempt.number, steps, known, auto)
        except NoAnswerError:
            raise RefusedError(Refusal.COACH_FAILED) from None
        finally:
            self._asking.discard(attempt.player)

    async def run(self, search: Callable[[float], T], seconds: float) -> T:
        return await self._pool.run(partial(search, seconds), kill_after=seconds + _GRACE_SECONDS)

    async def think(self, search: Callable[[float], Answer]) -> Answer:
        """Everyone gets a short look in turn. A hard question then queues again for a long one."""
        answer = await self.run(search, FIRST_LOOK_SECONDS)
        if answer.is_final:
            return answer
        with suppress(NoAnswerError):
            async with self._pool.turn() as worker:
                seconds = SECOND_LOOK_SECONDS / (1 + self._pool.waiting)
                if seconds >= 2 * FIRST_LOOK_SECONDS:
                    job = partial(search, seconds)
                    return await worker.run(job, kill_after=seconds + _GRACE_SECONDS)
        return answer

    async def ponder(self, search: Callable[[float], T]) -> tuple[T, bool]:
        """One look, as long as the queue allows. Also whether the queue cut it short."""
        async with self._pool.turn() as worker:
            is_hurried = self._pool.waiting > 0
            seconds = max(SECOND_LOOK_SECONDS / (1 + self._pool.waiting), FIRST_LOOK_SECONDS)
            job = partial(search, seconds)
            return await worker.run(job, kill_after=seconds + _GRACE_SECONDS), is_hurried

    async def _look_back(self, attempt: Attempt) -> Answer:
        known = await self._known_lines(attempt)
        if _known_tap(attempt, known):
            return Answer(Advice(AdviceKind.CHECK, Verdict.WINNABLE))
        return await self._ask(attempt, known, look_back)

    async def _tell(self, player: Player, attempt: Attempt, answer: Answer) -> Advised:
        if answer.advice == attempt.advice:
            return Advised(await self._saves.load(attempt.id))
        if not answer.advice.is_an_assist:
            return Advised(await self._saves.commit(replace(attempt, advice=answer.advice)))
        advised = replace(attempt, advice=answer.advice, assists=attempt.assists + 1)
        return Advised(await self._saves.act(player, attempt, advised, line=answer.line), attempt)

    async def _known_lines(self, attempt: Attempt) -> list[WinningLine]:
        """Newest first. Hints only ever step from an older line onto a newer, so never circle."""
        known = await lines.latest(self._reads, attempt)
        if deal := await deals.known(self._reads, attempt.game.id, attempt.number):
            known.append(WinningLine(attempt.game.deal(attempt.number), deal.line))
        return known

    async def _ask(self, attempt: Attempt, known: list[WinningLine], search: _Search) -> Answer:
        async with self.asked_about(attempt, known) as question:
            return await self.think(partial(search, question))


def _known_tap(attempt: Attempt, known: list[WinningLine]) -> Tap | None:
    here, auto = (attempt.position, attempt.unseen), attempt.preferences.autoplay
    taps = (next_tap(attempt.game, *line, *here, auto=auto) for line in known)
    return next(filter(None, taps), None)


def _known_hint(attempt: Attempt, known: list[WinningLine]) -> Answer | None:
    told = attempt.advice
    if told and (told.kind, told.verdict) == (AdviceKind.HINT, Verdict.WINNABLE):
        return Answer(told)
    position, auto = attempt.position, attempt.preferences.autoplay
    for line in known:
        if hint := hint_along(attempt.game, *line, position, attempt.unseen, auto=auto):
            reordered = WinningLine(position, hint.line) if hint.line else None
            return Answer(Advice.hint(Verdict.WINNABLE, hint), reordered)
    return None
