"""Looking back over a finished game. It costs nothing."""

from functools import partial

from bot.model.attempts import Attempt, State
from bot.model.players import Player
from bot.model.reviews import GameReview
from bot.play.games.coach import Coach
from bot.play.games.saves import Saves
from bot.play.games.searches import Question, find_best_line, look_back, retrace
from bot.play.refusals import Refusal, RefusedError
from bot.store import deals
from bot.store.database import Database
from engine import Game
from engine.solver import Solution, Verdict, has_proven_par

SEARCH_SECONDS = 3.0


class Reviews:
    def __init__(self, database: Database, saves: Saves, coach: Coach) -> None:
        self._reads, self._saves, self._coach = database.reads, saves, coach

    async def review(self, player: Player, attempt_id: str) -> tuple[Attempt, GameReview]:
        attempt = await self._saves.past(player, attempt_id)
        async with self._coach.asked_about(attempt) as question:
            best, answer = await self._best(attempt, question), None
            if attempt.state is not State.WON:
                answer = await self._coach.think(partial(look_back, question))
            job = partial(retrace, question, best, answer)
            return attempt, await self._coach.run(job, SEARCH_SECONDS)

    async def best_line(self, player: Player, attempt_id: str) -> tuple[Attempt, Solution]:
        attempt = await self._saves.past(player, attempt_id)
        async with self._coach.asked_about(attempt) as question:
            best = await self._best(attempt, question)
        if not best.line:
            raise RefusedError(Refusal.NO_LINE_KNOWN)
        return attempt, best

    async def best_known(self, game: Game, number: int) -> Solution:
        """For a deal that the bot chose."""
        known = await deals.known(self._reads, game.id, number)
        if known is None:
            raise RefusedError(Refusal.NO_LINE_KNOWN)
        return Solution(Verdict.WINNABLE, known.line, known.par_is_proven)

    async def _best(self, attempt: Attempt, question: Question) -> Solution:
        known = await deals.known(self._reads, attempt.game.id, attempt.number)
        if known and (known.par_is_proven or not has_proven_par(attempt.game)):
            return Solution(Verdict.WINNABLE, known.line, known.par_is_proven)
        return await self._coach.run(partial(find_best_line, question), SEARCH_SECONDS)
