"""Dead ends that the quick look on every tap cannot be sure of. Asking is never an assist."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.model.games.attempts import Attempt
from bot.play.games.searches import look_for_way_on
from bot.workers.pool import Pool
from bot.workers.worker import NoAnswerError
from engine import Position
from engine.taps.dead_ends import is_in_doubt

SEARCH_SECONDS = 2.2
_SECONDS_TO_WAIT = 3
_SECONDS_TO_KILL = 60


class _Answer(NamedTuple):
    position: Position
    can_get_on: bool | None


class DeadEnds:
    def __init__(self, scout: Pool) -> None:
        self._scout = scout
        self._answers: LRUCache[str, _Answer] = LRUCache(500)
        """The latest for each attempt."""

    def as_known(self, attempt: Attempt) -> Attempt:
        answer = self._answers.get(attempt.id)
        is_stuck = answer and answer.can_get_on is False
        return replace(attempt, stuck_at=answer.position) if answer and is_stuck else attempt

    async def found_out(self, attempt: Attempt) -> Attempt:
        """If the answer is slow to come, the game gets the benefit of the doubt."""
        game, position = attempt.game, attempt.position
        if not (attempt.is_open and is_in_doubt(game, position, attempt.unseen)):
            return attempt
        answer = self._answers.get(attempt.id)
        if answer and _still_holds(answer, attempt):
            self._answers[attempt.id] = answer._replace(position=position)
            return self.as_known(attempt)
        job = partial(look_for_way_on, game.id, position, SEARCH_SECONDS)
        try:
            async with asyncio.timeout(_SECONDS_TO_WAIT):
                can_get_on = await self._scout.run(job, kill_after=_SECONDS_TO_KILL)
        except (TimeoutError, NoAnswerError):
            return attempt
        self._answers[attempt.id] = _Answer(position, can_get_on)
        return self.as_known(attempt)


def _still_holds(answer: _Answer, attempt: Attempt) -> bool:
    """Going round in circles must not cost a search at every tap."""
    if answer.position == attempt.position:
        return True
    step = attempt.last_step
    return bool(
        step
        and step.before == answer.position
        and not (answer.can_get_on or step.reveals)
        and step.after.cards_left == step.before.cards_left
    )
