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
from engine.taps.dead_ends import dead_end, is_in_doubt
from engine.taps.steps import Step, shows_new_card

SEARCH_SECONDS = 2.2
_SECONDS_TO_WAIT = 2
_SECONDS_TO_KILL = 6


class DeadEnds:
    def __init__(self, scout: Pool) -> None:
        self._scout = scout
        self._can_get_on: LRUCache[tuple[Game, Position], bool | None] = LRUCache(500)
        """None where the search ran out of time."""

    def as_known(self, attempt: Attempt) -> Attempt:
        game, position = attempt.game, attempt.position
        self._carry_over(game, attempt.last_step)
        # The answer may be for another player, who has seen more of the stock.
        if self._can_get_on.get((game, position)) is False and _is_in_doubt(attempt):
            return replace(attempt, stuck_at=position)
        return attempt

    async def found_out(self, attempt: Attempt) -> Attempt:
        """If the worker is busy, the game gets the benefit of the doubt."""
        if _is_in_doubt(attempt):
            await self._ask(attempt.game, attempt.position, attempt.last_step)
        return self.as_known(attempt)

    async def was_stuck_at(self, attempt: Attempt, earlier: Position) -> bool:
        """For a position since which no new card has been seen."""
        game, unseen = attempt.game, attempt.unseen
        if not is_in_doubt(game, earlier, unseen):
            return dead_end(game, earlier, unseen) is not None
        await self._ask(game, earlier)
        return self._can_get_on.get((game, earlier)) is False

    async def _ask(self, game: Game, position: Position, last_step: Step | None = None) -> None:
        def has_answer() -> bool:
            self._carry_over(game, last_step)
            return (game, position) in self._can_get_on

        if has_answer():
            return
        job = partial(look_for_way_on, game.id, position, SEARCH_SECONDS)
        with suppress(NoAnswerError):
            async with self._scout.turn(patience=_SECONDS_TO_WAIT) as worker:
                # The search that it waited for may have been about the tap before.
                if not has_answer():
                    answer = await worker.run(job, kill_after=_SECONDS_TO_KILL)
                    self._can_get_on[game, position] = answer

    def _carry_over(self, game: Game, step: Step | None) -> None:
        """Going round in circles must not cost a search at every tap."""
        if not step or (answer := self._can_get_on.get((game, step.before), True)):
            return
        unseen = 0 if game.stock_goes_round else len(step.before.stock)
        if step.after.cards_left == step.before.cards_left and not shows_new_card(unseen, step):
            self._can_get_on.setdefault((game, step.after), answer)


def _is_in_doubt(attempt: Attempt) -> bool:
    return attempt.is_open and is_in_doubt(attempt.game, attempt.position, attempt.unseen)
