"""Dead ends that the quick look on every tap cannot be sure of. Asking is never an assist."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.model.games.attempts import Attempt
from bot.play.games.searches import look_for_way_on
from bot.workers.pool import Pool
from bot.workers.worker import NoAnswerError
from engine import Game, Position
from engine.taps.dead_ends import dead_end, is_in_doubt
from engine.taps.steps import shows_new_card

SEARCH_SECONDS = 2.2
_SECONDS_TO_WAIT = 0.7
_SECONDS_TO_KILL = 6


class _Answer(NamedTuple):
    position: Position
    can_get_on: bool | None


class DeadEnds:
    def __init__(self, scout: Pool) -> None:
        self._scout = scout
        self._answers: LRUCache[str, _Answer] = LRUCache(500)
        """The latest for each attempt."""
        self._earlier: LRUCache[str, _Answer] = LRUCache(500)

    def as_known(self, attempt: Attempt) -> Attempt:
        answer = self._answers.get(attempt.id)
        if answer and answer.can_get_on is False:
            return replace(attempt, stuck_at=answer.position)
        return attempt

    async def found_out(self, attempt: Attempt) -> Attempt:
        """If the worker is busy, the game gets the benefit of the doubt."""
        game, position = attempt.game, attempt.position
        if not (attempt.is_open and is_in_doubt(game, position, attempt.unseen)):
            return attempt
        answer = self._answers.get(attempt.id)
        if not (answer and _still_holds(answer, attempt)):
            answer = await self._ask(game, position)
        if answer:
            self._answers[attempt.id] = answer._replace(position=position)
        return self.as_known(attempt)

    async def was_stuck_at(self, attempt: Attempt, earlier: Position) -> bool:
        """For a position since which no new card has been seen."""
        game, unseen = attempt.game, attempt.unseen
        if not is_in_doubt(game, earlier, unseen):
            return dead_end(game, earlier, unseen) is not None
        answer = self._earlier.get(attempt.id)
        if not (answer and answer.position == earlier) and (
            answer := await self._ask(game, earlier)
        ):
            self._earlier[attempt.id] = answer
        return answer is not None and answer.can_get_on is False

    async def _ask(self, game: Game, position: Position) -> _Answer | None:
        job = partial(look_for_way_on, game.id, position, SEARCH_SECONDS)
        try:
            async with self._scout.turn(patience=_SECONDS_TO_WAIT) as worker:
                return _Answer(position, await worker.run(job, kill_after=_SECONDS_TO_KILL))
        except NoAnswerError:
            return None


def _still_holds(answer: _Answer, attempt: Attempt) -> bool:
    """Going round in circles must not cost a search at every tap."""
    if answer.position == attempt.position:
        return True
    step = attempt.last_step
    if not step or step.before != answer.position or answer.can_get_on:
        return False
    unseen = 0 if attempt.game.stock_goes_round else len(step.before.stock)
    return step.after.cards_left == step.before.cards_left and not shows_new_card(unseen, step)
