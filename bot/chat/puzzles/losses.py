"""The puzzle that a lost game makes."""

from functools import partial

from bot.chat.coach.reviewing import Reviewing
from bot.chat.parts.controls import PuzzleFromLoss
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import on
from bot.chat.puzzles.showing import PuzzleBoards
from bot.play.games.reviews import Reviews
from bot.play.puzzles.losses import LossPuzzles
from bot.play.puzzles.visits import PuzzleVisits


class LossPuzzling:
    def __init__(
        self,
        reviews: Reviews,
        losses: LossPuzzles,
        visits: PuzzleVisits,
        boards: PuzzleBoards,
        reviewing: Reviewing,
    ) -> None:
        self._reviews, self._losses, self._visits = reviews, losses, visits
        self._boards, self._reviewing = boards, reviewing

    @on(PuzzleFromLoss)
    async def from_a_loss(self, exchange: Exchange, tap: PuzzleFromLoss) -> None:
        """Boards posted before release 0.3.0 offer it for games that make none."""
        await exchange.acknowledge(thinking=True)
        player = exchange.player
        page = await self._reviews.open(player, tap.attempt_id)
        if puzzle_id := await self._losses.make(player, page.attempt):
            await self._boards.show(exchange, partial(self._visits.open, player, puzzle_id))
        else:
            await exchange.aside(await self._reviewing.message(exchange, page))
