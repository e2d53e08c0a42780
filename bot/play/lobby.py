"""Starting an ordinary game, or finding the one that is open."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from bot.play.dealer import Dealer
from bot.play.errors import RefusedError, StaleError
from bot.play.ledger import Ledger, Seen, Visitor
from bot.store import attempts, players
from bot.store.records import UNCHECKED, Attempt, Mode
from engine import GAMES, Game
from engine.dealing import DEAL_NUMBERS


class Wish(NamedTuple):
    """The deal that a player asks for. None leaves it to their habit, or to the bot."""

    number: int | None = None
    difficulty: str | None = None
    private: bool | None = None


class WouldLoseError(Exception):
    """Granting the wish would end a started game, so the player has to confirm."""

    def __init__(self, attempt: Attempt, wish: Wish) -> None:
        self.attempt, self.wish = attempt, wish


class Lobby:
    def __init__(self, ledger: Ledger, dealer: Dealer) -> None:
        self._ledger, self._dealer = ledger, dealer
        self._database = ledger.database

    async def usual_game(self, visitor: Visitor, among: Collection[str] = GAMES) -> Game:
        """The one last played, or for a newcomer the first."""
        played = await attempts.games_by_recency(self._database.reads, visitor.id)
        return GAMES[next(game_id for game_id in (*played, *among) if game_id in among)]

    async def sit_down(self, visitor: Visitor, game: Game, wish: Wish) -> Attempt:
        """Continue the open game if it is what was asked for; otherwise deal."""
        if wish.number is not None and wish.number not in DEAL_NUMBERS:
            raise RefusedError(f"A deal number runs from 1 to {DEAL_NUMBERS[-1]:,}.")
        if wish.number and wish.difficulty:
            raise RefusedError("Give a deal number or a difficulty, not both: a deal has its own.")
        open_id = await attempts.open_id(self._database.reads, visitor.id, game.id)
        if open_id is None:
            return await self._deal(visitor, game, wish, None)
        attempt = await self._ledger.load(open_id)
        same_number = wish.number in (None, attempt.public_number(self._ledger.clock()))
        if same_number and wish.difficulty in (None, attempt.difficulty):
            return await self._ledger.revisit(attempt, private=wish.private)
        if attempt.counts:
            # The question is asked on the old board, which must honour a wish for privacy too.
            raise WouldLoseError(
                replace(attempt, private=attempt.private or bool(wish.private)), wish
            )
        return await self._deal(visitor, game, wish, attempt)

    async def deal_again(
        self, visitor: Visitor, seen: Seen, wish: Wish, *, confirmed: bool = False
    ) -> Attempt:
        """A new deal in place of the one on a board, which may be open or finished."""
        attempt = await self._ledger.own(visitor, seen.attempt_id)
        if not attempt.is_open:
            private = attempt.is_private_by_choice if wish.private is None else wish.private
            return await self.sit_down(
                visitor, attempt.game, wish._replace(private=private or None)
            )
        if attempt.revision != seen.revision:
            raise StaleError(attempt)
        if attempt.event:
            raise RefusedError("This deal can't be swapped. Use /play for a game beside it.")
        if attempt.counts and not confirmed:
            raise WouldLoseError(attempt, wish)
        return await self._deal(visitor, attempt.game, wish, attempt)

    async def _deal(
        self, visitor: Visitor, game: Game, wish: Wish, replacing: Attempt | None
    ) -> Attempt:
        sql = self._database.reads
        habit = await players.preferences(sql, visitor.id)
        mode = Mode.ORDINARY
        if wish.number is None:
            deal = await self._dealer.pick(visitor.id, game, wish.difficulty or habit.difficulty)
        else:
            deal = await self._dealer.numbered(game, wish.number)
            about_to_finish = replacing and replacing.started and replacing.number == wish.number
            if about_to_finish or await attempts.has_finished(
                sql, visitor.id, game.id, wish.number
            ):
                mode = Mode.PRACTICE
        private = wish.private
        if private is None:
            private = habit.private or bool(replacing and replacing.private)
        attempt = self._ledger.blank(visitor, game, deal, mode, private=private)
        # An unchecked shuffle never becomes the habit: unasked, the bot deals only winnable games.
        if wish.difficulty and wish.difficulty not in (habit.difficulty, UNCHECKED):
            async with self._database.transaction() as writing:
                await players.set_preference(writing, visitor.id, "difficulty", wish.difficulty)
        return await self._ledger.begin(visitor, attempt, replacing)
