"""Looking back over a finished game. It costs nothing."""

from functools import partial

from bot.model.games.attempts import Attempt
from bot.model.games.reviews import GameReview, ReviewPage, page_of
from bot.model.players import Player
from bot.play.games.coach import Coach
from bot.play.games.lobby import Lobby
from bot.play.games.moves import Moves
from bot.play.games.reviewing import make_review
from bot.play.games.saves import Saves
from bot.play.games.searches import Question, find_best_line
from bot.play.refusals import Refusal, RefusedError
from bot.store.connection.database import Database
from bot.store.games import attempts, deals, reviews
from engine import Game
from engine.coach.choices import Played
from engine.solver import Solution, Verdict, has_proven_par

SEARCH_SECONDS = 3.0


class Reviews:
    def __init__(
        self, database: Database, saves: Saves, coach: Coach, lobby: Lobby, moves: Moves
    ) -> None:
        self._database, self._reads, self._saves = database, database.reads, saves
        self._coach, self._lobby, self._moves = coach, lobby, moves

    async def open(self, player: Player, attempt_id: str) -> ReviewPage:
        """At the moment that mattered most. Only this searches, and what it finds is stored."""
        attempt = await self._saves.past(player, attempt_id)
        review = await reviews.get(self._reads, attempt)
        if review is None or review.is_hurried:
            review = await self._make(attempt)
        return await self._page(attempt, review, review.opens_at, None)

    async def page(
        self, player: Player, attempt_id: str, index: int, along: int | None = None
    ) -> ReviewPage:
        attempt = await self._saves.past(player, attempt_id)
        review = await reviews.get(self._reads, attempt) or await self._make(attempt)
        return await self._page(attempt, review, index, along)

    async def play_from(
        self, player: Player, page: ReviewPage, *, confirmed: bool
    ) -> Attempt | None:
        """A practice taken up at the page's position. None if they must first be asked."""
        if page.position.is_won:
            raise RefusedError(Refusal.NO_SUCH_MOVE)
        practice = await self._lobby.practise_afresh(player, page.attempt, confirmed=confirmed)
        return practice and await self._moves.take_up(player, practice, page.steps)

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

    async def _make(self, attempt: Attempt) -> GameReview:
        par = attempt.par if attempt.par_is_proven else None
        async with self._coach.asked_about(attempt) as question:
            job = partial(make_review, question, par=par)
            (review, puzzle), is_hurried = await self._coach.ponder(job)
        review = review._replace(is_hurried=is_hurried)
        async with self._database.transaction() as sql:
            # Its player may have deleted their data during the search.
            if not await attempts.lock(sql, attempt.id):
                raise RefusedError(Refusal.GAME_GONE)
            await reviews.put(sql, attempt, review, puzzle)
        return review

    async def _page(
        self, attempt: Attempt, review: GameReview, index: int, along: int | None
    ) -> ReviewPage:
        game, steps = attempt.game, [step.moves for step in await self._saves.history(attempt)]
        return page_of(
            attempt, Played(game, game.deal(attempt.number), steps), review, index, along
        )

    async def _best(self, attempt: Attempt, question: Question) -> Solution:
        known = await deals.known(self._reads, attempt.game.id, attempt.number)
        if known and (known.par_is_proven or not has_proven_par(attempt.game)):
            return Solution(Verdict.WINNABLE, known.line, known.par_is_proven)
        return await self._coach.run(partial(find_best_line, question), SEARCH_SECONDS)
