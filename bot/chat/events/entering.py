"""Showing a player their attempt at an event."""

from bot.chat.board.showing import Boards
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.exchange import Exchange
from bot.model.games.attempts import Attempt
from bot.play.events.entries import Events


class Entering:
    def __init__(self, events: Events, boards: Boards) -> None:
        self._events, self._boards = events, boards

    async def show(self, exchange: Exchange, attempt: Attempt, note: str | None = None) -> None:
        """It counts from when it is first shown, so it is taken back if it never is."""
        try:
            await self._boards.show(exchange, attempt, note=note)
        except UndeliveredError as error:
            if not error.may_have_arrived:
                await self._events.take_back(attempt)
            raise
