"""Hint, Check, rewind, and the review of a lost game."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.play.errors import RefusedError
from bot.play.ledger import Ledger, Seen, Visitor
from bot.play.searches import Finding, Question, find_hint, look_back
from bot.play.table import Table
from bot.play.workers import NoAnswerError, Workers
from bot.store import deals, steps
from bot.store.records import Advice, AdviceKind, Attempt, Plan, State
from engine import Move
from engine.solver import Verdict, next_move

# Discord allows three seconds, of which saving, drawing and uploading need their share.
SEARCH_SECONDS = 1.7
_QUEUE_SECONDS = 1.0
_KILL_SECONDS = 2.2
_COULD_NOT_TELL = "The coach could not tell just now. No assist was counted, so try again shortly."


class Coach:
    def __init__(self, ledger: Ledger, table: Table, workers: Workers) -> None:
        self._ledger, self._table, self._workers = ledger, table, workers
        self._reads = ledger.database.reads
        self._asking: set[int] = set()

    async def hint(self, visitor: Visitor, seen: Seen) -> Attempt:
        attempt = await self._ledger.current(visitor, seen)
        known = await self._plans(attempt)
        if move := _planned_move(attempt, known):
            finding = Finding(Advice(AdviceKind.HINT, Verdict.WINNABLE, move))
        else:
            finding = await self._ask(attempt, known, partial(find_hint, position=attempt.position))
        return await self._tell(visitor, attempt, finding)

    async def check(self, visitor: Visitor, seen: Seen) -> Attempt:
        attempt = await self._ledger.current(visitor, seen)
        return await self._tell(visitor, attempt, await self._look_back(attempt))

    async def rewind(self, visitor: Visitor, seen: Seen) -> Attempt:
        """Go back to the last position known to be winnable, finding it first if need be."""
        attempt = await self._ledger.current(visitor, seen)
        if attempt.advice and attempt.advice.rewind_to is not None:
            finding = Finding(attempt.advice)
        else:
            finding = await self._look_back(attempt)
        advice, plan = finding
        if advice.rewind_to is None:
            return await self._tell(visitor, attempt, finding)
        told = advice._replace(kind=AdviceKind.REWOUND, rewind_to=None)
        return await self._table.go_back(visitor, attempt, advice.rewind_to, advice=told, plan=plan)

    async def review(self, visitor: Visitor, attempt_id: str) -> tuple[Attempt, Finding]:
        """Where a lost game went wrong, and a line that would have won. It costs nothing."""
        attempt = await self._ledger.own(visitor, attempt_id)
        if attempt.state is not State.LOST:
            raise RefusedError("Only a lost game has a review.")
        if attempt.is_embargoed(self._ledger.clock()):
            raise RefusedError("Others may still be playing this deal. Ask once it has closed.")
        return attempt, await self._ask(attempt, await self._plans(attempt), look_back)

    async def _look_back(self, attempt: Attempt) -> Finding:
        known = await self._plans(attempt)
        if _planned_move(attempt, known):
            return Finding(Advice(AdviceKind.CHECK, Verdict.WINNABLE))
        return await self._ask(attempt, known, look_back)

    async def _tell(self, visitor: Visitor, attempt: Attempt, finding: Finding) -> Attempt:
        if finding.advice == attempt.advice:
            return attempt
        advised = replace(attempt, advice=finding.advice, assists=attempt.assists + 1)
        return await self._ledger.act(visitor, attempt, advised, plan=finding.plan)

    async def _plans(self, attempt: Attempt) -> list[Plan]:
        """Newest first. Hints only ever step from an older line onto a newer, so never circle."""
        plans = await steps.plans(self._reads, attempt)
        if deal := await deals.known(self._reads, attempt.game.id, attempt.number):
            plans.append(Plan(attempt.game.deal(attempt.number), deal.line))
        return plans

    async def _ask(
        self, attempt: Attempt, known: list[Plan], job: Callable[[Question], Finding]
    ) -> Finding:
        if attempt.player in self._asking:
            raise RefusedError("The coach is still thinking about your last question.")
        self._asking.add(attempt.player)
        try:
            history = await steps.moves(self._reads, attempt)
            answer_by = time.time() + SEARCH_SECONDS
            question = Question(attempt.game.id, attempt.number, history, known, answer_by)
            return await self._workers.run(
                partial(job, question), queue_for=_QUEUE_SECONDS, kill_after=_KILL_SECONDS
            )
        except NoAnswerError:
            raise RefusedError(_COULD_NOT_TELL) from None
        finally:
            self._asking.discard(attempt.player)


def _planned_move(attempt: Attempt, plans: list[Plan]) -> Move | None:
    moves = (next_move(attempt.game, *plan, attempt.position) for plan in plans)
    return next(filter(None, moves), None)
