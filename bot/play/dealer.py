"""Choosing deals, and finding more before anyone runs out."""

import asyncio
import logging
import secrets
from collections import Counter
from functools import partial

from bot.play.errors import RefusedError
from bot.play.ledger import Deal
from bot.play.searches import find_deals
from bot.play.times import Clock
from bot.play.workers import NoAnswerError, Workers
from bot.store import deals
from bot.store.database import Database
from bot.store.records import UNCHECKED
from engine import GAMES, Game
from engine.dealing import DEAL_NUMBERS
from engine.solver import Difficulty, starter_deals

log = logging.getLogger(__name__)

DIFFICULTIES = (*(level.value for level in Difficulty), UNCHECKED)
LOW_STOCK = 3
SPARES = 2


class Dealer:
    """`scout` searches while a player waits; `finder` works in the background."""

    def __init__(self, database: Database, clock: Clock, scout: Workers, finder: Workers) -> None:
        self._database, self._clock = database, clock
        self._scout, self._finder = scout, finder
        self._stocked: set[str] = set()
        self._orders: Counter[tuple[Game, str]] = Counter()
        self._has_orders = asyncio.Event()

    async def pick(self, player: int, game: Game, difficulty: str) -> Deal:
        """A deal that the player has never had: at another difficulty, if it must be."""
        if difficulty == UNCHECKED:
            return await self._shuffle(player, game)
        await self._stock_starters(game)
        numbers = await self._unseen(player, game, difficulty)
        if len(numbers) <= LOW_STOCK:
            self._restock_soon(game, difficulty)
        if numbers:
            return Deal(numbers[0], difficulty)
        await self._find_at_once(game, difficulty)
        for level in dict.fromkeys((difficulty, *(level.value for level in Difficulty))):
            if numbers := await self._unseen(player, game, level):
                return Deal(numbers[0], level)
        raise RefusedError(
            f"You have had every {game.name} deal proven winnable so far. More are being found: "
            "try again in a minute, or ask for difficulty “any”."
        )

    async def numbered(self, game: Game, number: int) -> Deal:
        await self._stock_starters(game)
        known = await deals.known(self._database.reads, game.id, number)
        return Deal(number, known.difficulty.value if known else UNCHECKED, bot_chose=False)

    async def hold_fresh(self, game: Game, *, until: int) -> Deal:
        """A winnable deal that nobody has had, kept from everyone else `until` then."""
        await self._stock_starters(game)
        for last_try in (False, True):
            async with self._database.transaction() as sql:
                held = await deals.hold_fresh(sql, game.id, now=self._clock(), until=until)
            if held:
                return Deal(*held)
            if not last_try:
                await self._find_at_once(game, None)
        self._restock_soon(game, Difficulty.MEDIUM.value)
        raise RefusedError("A fresh winnable deal is still being found. Try again in a minute.")

    async def put_by_a_spare(self) -> None:
        """Dailies and challenges prefer spares, which are in no published list."""
        spares = await deals.spares_by_game(self._database.reports)
        game_id = min(GAMES, key=lambda game_id: spares.get(game_id, 0))
        if spares.get(game_id, 0) < SPARES:
            await self._find_in_background(GAMES[game_id], Difficulty.MEDIUM.value, spare=True)

    async def keep_stocked(self) -> None:
        """Find more of whatever has run low, until cancelled."""
        while True:
            await self._has_orders.wait()
            for game, difficulty in list(self._orders):
                try:
                    await self._find_in_background(game, difficulty)
                except Exception:
                    log.exception("Could not find more %s deals", game.id)
                self._orders[game, difficulty] -= 1
            self._orders = +self._orders
            if not self._orders:
                self._has_orders.clear()

    async def _shuffle(self, player: int, game: Game) -> Deal:
        while True:
            number = secrets.choice(DEAL_NUMBERS)
            if not await deals.has_seen(self._database.reads, player, game.id, number):
                return Deal(number, UNCHECKED)

    async def _unseen(self, player: int, game: Game, difficulty: str) -> list[int]:
        return await deals.unseen(
            self._database.reads,
            player,
            game.id,
            difficulty,
            now=self._clock(),
            count=LOW_STOCK + 1,
        )

    async def _stock_starters(self, game: Game) -> None:
        if game.id not in self._stocked:
            async with self._database.transaction() as sql:
                await deals.add(sql, game.id, starter_deals(game))
            self._stocked.add(game.id)

    def _restock_soon(self, game: Game, difficulty: str) -> None:
        self._orders[game, difficulty] = LOW_STOCK
        self._has_orders.set()

    async def _find_in_background(self, game: Game, wanted: str, *, spare: bool = False) -> None:
        try:
            found = await self._finder.run(
                partial(find_deals, game.id, wanted, 30), queue_for=600, kill_after=720
            )
        except NoAnswerError:
            return
        async with self._database.transaction() as sql:
            if spare:
                await deals.add(sql, game.id, found[-1:], held_until=deals.SPARE)
            await deals.add(sql, game.id, found)

    async def _find_at_once(self, game: Game, wanted: str | None) -> None:
        try:
            found = await self._scout.run(
                partial(find_deals, game.id, wanted, 1), queue_for=0.5, kill_after=2
            )
        except NoAnswerError:
            return
        async with self._database.transaction() as sql:
            await deals.add(sql, game.id, found)
