"""Dead ends that the quick look on every tap cannot be sure of. Asking is never an assist."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.model.games.attempts import Attempt
from bot.play.games.searches import look_for_way_on
from bot.workers.pool import Pool
from bot.workers.worker import NoAnswerError
from engine import Game, Position
from engine.taps.steps import Step, shows_new_card

SEARCH_SECONDS = 2.2
# Long enough to wait out one other search.
_SECONDS_TO_WAIT = 3
_SECONDS_TO_KILL = 6


class DeadEnds:
    def __init__(self, scout: Pool) -> None:
        self._scout = scout
        self._can_get_on: LRUCache[tuple[Game, Position], bool | None] = LRUCache(500)
        """None where the search ran out of time."""

    def as_known(self, attempt: Attempt) -> Attempt:
        here = attempt.game, attempt.position
        is_stuck = self._has_answer(attempt) and self._can_get_on[here] is False
        # The answer may be for another player, who has seen more of the stock.
        if is_stuck and attempt.may_be_stuck:
            return replace(attempt, stuck_at=attempt.position)
        return attempt

    async def found_out(self, attempt: Attempt) -> Attempt:
        """If the worker is busy, the game gets the benefit of the doubt."""
        game, position = attempt.game, attempt.position
        if attempt.may_be_stuck and not self._has_answer(attempt):
            job = partial(look_for_way_on, game.id, position, SEARCH_SECONDS)
            with suppress(NoAnswerError):
                async with self._scout.turn(patience=_SECONDS_TO_WAIT) as worker:
                    # The search that it waited for may have been about the tap before.
                    if not self._has_answer(attempt):
                        answer = await worker.run(job, kill_after=_SECONDS_TO_KILL)
                        self._can_get_on[game, position] = answer
        return self.as_known(attempt)

    def _has_answer(self, attempt: Attempt) -> bool:
        """Going in circles must not cost a search at every tap, so the last answer may be kept."""
        game, step, answers = attempt.game, attempt.last_step, self._can_get_on
        had_no_way_on = step and (game, step.before) in answers and not answers[game, step.before]
        if step and had_no_way_on and not _gets_on(game, step):
            answers.setdefault((game, step.after), answers[game, step.before])
        return (game, attempt.position) in answers


def _gets_on(game: Game, step: Step) -> bool:
    unseen = 0 if game.stock_goes_round else len(step.before.stock)
    return step.after.cards_left != step.before.cards_left or shows_new_card(unseen, step)
