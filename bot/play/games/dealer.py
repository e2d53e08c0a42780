"""Choosing deals, and finding more before anyone runs out."""

import asyncio
import secrets
from collections import Counter
from contextlib import suppress
from functools import partial

from bot.model.deals import FIRST_GAME, LEVELS, UNCHECKED, Deal, Terms, daily_terms
from bot.model.times import Clock
from bot.play.games.searches import find_deals, rate_again
from bot.play.once import Once
from bot.play.refusals import Refusal, RefusedError
from bot.store import deals
from bot.store.database import Database
from bot.workers.pool import Pool
from bot.workers.worker import NoAnswerError
from engine import GAMES, Game
from engine.coach import Difficulty, RatedDeal, starter_deals
from engine.rules.dealing import DEAL_NUMBERS

LOW_STOCK = 3
SPARES = 2
_SECONDS_WHILE_WAITING = 3
_SECONDS_IN_BACKGROUND = 30
_SECONDS_TO_RATE = 600
_BATCH = 100


class Dealer:
    """`scout` searches while a player waits; `finder` works in the background."""

    def __init__(self, database: Database, clock: Clock, scout: Pool, finder: Pool) -> None:
        self._database, self._clock = database, clock
        self._scout, self._finder = scout, finder
        self._stocked: set[Game] = set()
        self._stocking = Once[Game]()
        self._scouting = Once[tuple[Game, Terms | None]]()
        self._orders: Counter[tuple[Game, str]] = Counter()

    async def pick(self, player: int, game: Game, difficulty: str) -> Deal:
        """A deal that the player has never had: at another difficulty, if it must be."""
        if difficulty == UNCHECKED:
            return await self._shuffle(player, game)
        await self._stock_starters(game)
        unseen = await self._unseen(player, game, difficulty)
        if len(unseen) <= LOW_STOCK:
            self._orders[game, difficulty] = LOW_STOCK
        if unseen:
            return unseen[0]
        await self._find_at_once(game, Terms(difficulty))
        for level in dict.fromkeys((difficulty, *LEVELS)):
            if unseen := await self._unseen(player, game, level):
                return unseen[0]
        raise RefusedError(Refusal.OUT_OF_DEALS, game=game)

    async def numbered(self, game: Game, number: int) -> Deal:
        await self._stock_starters(game)
        known = await deals.known(self._database.reads, game.id, number)
        if known is None:
            return Deal(number, UNCHECKED, bot_chose=False)
        return Deal(number, known.difficulty.value, known.par, known.par_is_proven, bot_chose=False)

    async def ensure_fresh(self, game: Game, terms: Terms | None = None) -> None:
        """See that there is a winnable deal that nobody has had, for an event to hold."""
        await self._stock_starters(game)
        has_fresh = partial(deals.has_fresh, self._database.reads, game.id, now=self._clock())
        if not await has_fresh(terms):
            await self._find_at_once(game, terms)
        if terms and not await has_fresh(None):
            await self._find_at_once(game, None)
        if not await has_fresh(None):
            self._orders[game, Difficulty.MEDIUM] = LOW_STOCK
            raise RefusedError(Refusal.NO_FRESH_DEAL)

    async def take_for_good(self, game: Game, terms: Terms) -> Deal:
        """For play in public: nobody has had it, and nobody who watches will be dealt it."""
        hold = partial(deals.hold_fresh, self._database.writes, game.id, until=deals.FOR_GOOD)
        while True:
            await self.ensure_fresh(game, terms)
            if deal := await hold(terms, now=self._clock()):
                return deal

    async def top_up(self) -> None:
        """Find more of whatever has run low."""
        while self._orders:
            for game, difficulty in list(self._orders):
                self._orders -= Counter([(game, difficulty)])
                found = await _find(self._finder, game, Terms(difficulty), _SECONDS_IN_BACKGROUND)
                await deals.add(self._database.writes, game.id, found)

    async def put_by_a_spare(self) -> None:
        """Events prefer spares, which are in no published list."""
        spares = await deals.spares(self._database.reports)
        week = {(game, daily_terms(game, day)) for game in GAMES.values() for day in range(7)}
        lacking = [(g, terms) for g, terms in week if spares[g.id, terms.difficulty] < SPARES]
        # The game that most servers play comes first. One that is hard to find holds up no other.
        if lacking := [each for each in lacking if each[0] is FIRST_GAME] or lacking:
            game, terms = secrets.choice(lacking)
            found = await _find(self._finder, game, terms, _SECONDS_IN_BACKGROUND)
            await deals.add(self._database.writes, game.id, found, held_until=deals.SPARE)

    async def rate_old_deals(self) -> None:
        """Those that an earlier release rated are not dealt until this one has."""
        sql = self._database
        while old := await deals.out_of_date(sql.reports, now=self._clock(), count=_BATCH):
            for game_id, number in old:
                try:
                    job = partial(rate_again, game_id, number)
                    deal = await self._finder.run(job, kill_after=_SECONDS_TO_RATE)
                except NoAnswerError:
                    return
                if deal:
                    await deals.add(sql.writes, game_id, [deal])
                else:
                    await deals.retire(sql.writes, game_id, number)

    async def _shuffle(self, player: int, game: Game) -> Deal:
        while True:
            number = secrets.choice(DEAL_NUMBERS)
            if not await deals.has_seen(self._database.reads, player, game.id, number):
                return Deal(number, UNCHECKED)

    async def _unseen(self, player: int, game: Game, difficulty: str) -> list[Deal]:
        sql, now = self._database.reads, self._clock()
        return await deals.unseen(sql, player, game.id, difficulty, now=now, count=LOW_STOCK + 1)

    async def _stock_starters(self, game: Game) -> None:
        async def stock() -> None:
            shipped = await asyncio.to_thread(starter_deals, game)
            await deals.add(self._database.writes, game.id, shipped)
            self._stocked.add(game)

        if game not in self._stocked:
            await self._stocking.run(game, stock)

    async def _find_at_once(self, game: Game, wanted: Terms | None) -> None:
        async def scout() -> None:
            found = await _find(self._scout, game, wanted, _SECONDS_WHILE_WAITING)
            await deals.add(self._database.writes, game.id, found)

        await self._scouting.run((game, wanted), scout)


async def _find(pool: Pool, game: Game, wanted: Terms | None, seconds: float) -> list[RatedDeal]:
    with suppress(NoAnswerError):
        # The last deal that it starts on is finished, however slow the machine.
        return await pool.run(partial(find_deals, game.id, wanted, seconds), kill_after=4 * seconds)
    return []
