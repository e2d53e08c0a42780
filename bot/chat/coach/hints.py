"""Hint, Check and Rewind."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.chat.board.message import Prompt
from bot.chat.board.showing import Boards
from bot.chat.board.words import assist_cost
from bot.chat.parts.controls import Check, Hint, Rewind
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import on
from bot.model.games.attempts import Seen
from bot.model.players import Player
from bot.play.games.coach import Advised, Coach
from bot.play.games.saves import Saves
from bot.play.refusals import RefusedError, StaleError
from engine.language import _

# Longer than the coach's first look, and short enough for the board to go out directly.
SILENT_SECONDS = 1.25


class Coaching:
    def __init__(self, coach: Coach, saves: Saves, boards: Boards) -> None:
        self._coach, self._saves, self._boards = coach, saves, boards

    @on(Hint)
    async def hint(self, exchange: Exchange, tap: Hint) -> None:
        await self._ask(exchange, tap.seen, partial(self._coach.hint, confirmed=tap.confirmed))

    @on(Check)
    async def check(self, exchange: Exchange, tap: Check) -> None:
        await self._ask(exchange, tap.seen, partial(self._coach.check, confirmed=tap.confirmed))

    @on(Rewind)
    async def rewind(self, exchange: Exchange, tap: Rewind) -> None:
        await self._ask(exchange, tap.seen, partial(self._coach.rewind, confirmed=tap.confirmed))

    async def _ask(
        self, exchange: Exchange, seen: Seen, ask: Callable[[Player, Seen], Awaitable[Advised]]
    ) -> None:
        asking = asyncio.ensure_future(ask(exchange.player, seen))
        try:
            _done, is_slow = await asyncio.wait([asking], timeout=SILENT_SECONDS)
            if is_slow:
                await self._show_thinking(exchange, seen)
        except asyncio.CancelledError:
            asking.cancel()
            raise
        finally:
            await asyncio.gather(asking, return_exceptions=True)
        try:
            advised = asking.result()
        except RefusedError:
            if is_slow:
                await self._boards.show(exchange, await self._saves.load(seen.attempt_id))
            raise
        try:
            await self._boards.show(exchange, advised.attempt, note=assist_cost(advised.attempt))
        except UndeliveredError as error:
            if not error.may_have_arrived:
                await self._coach.take_back(advised)
            raise

    async def _show_thinking(self, exchange: Exchange, seen: Seen) -> None:
        with suppress(StaleError, UndeliveredError):
            attempt = await self._saves.current(exchange.player, seen)
            await self._boards.show(exchange, attempt, prompt=_thinking)


def _thinking() -> Prompt:
    return Prompt(_("⏳ **The coach is thinking…** You can wait, or play on."))
