"""Choosing deals, and finding more before anyone runs out."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial

from bot.model.deals import (
    FIRST_GAME,
    LEVELS,
    MATCH_TERMS,
    UNCHECKED,
    Deal,
    Purpose,
    Terms,
    daily_terms,
)
from bot.model.times import Clock, date_of
from bot.play.games.searches import find_deals, rate_again
from bot.play.once import Once
from bot.play.refusals import Refusal, RefusedError
from bot.play.waiting import note_search
from bot.store.connection.database import Database, Sql
from bot.store.games import deals
from bot.workers.pool import Pool
from bot.workers.worker import NoAnswerError
from engine import GAMES, Game
from engine.coach import RatedDeal, starter_deals
from engine.rules.dealing import DEAL_NUMBERS

RUNNING_LOW = 3
SPARES = 2
_SECONDS_WHILE_WAITING = 3
_SECONDS_IN_BACKGROUND = 1
_SPELLS_IN_BACKGROUND = 40
_SECONDS_TO_FINISH = 60
_SECONDS_TO_RATE = 600
_BATCH = 100
_MOST_EMPTY_SEARCHES = 40


class Dealer:
    """`scout` searches while a player waits; `finder` works in the background."""

    def __init__(self, database: Database, clock: Clock, scout: Pool, finder: Pool) -> None:
        self._database, self._clock = database, clock
        self._scout, self._finder = scout, finder
        self._loaded: set[Game] = set()
        self._loading = Once[Game]()
        self._scouting = Once[tuple[Game, Terms]]()
        self._behind_dailies = asyncio.Lock()
        self._found: Counter[tuple[Game, Terms]] = Counter()
        self._orders: Counter[tuple[Game, str]] = Counter()

    async def pick(self, player: int, game: Game, difficulty: str) -> Deal:
        """A deal that the player has never had: at another difficulty, if it must be."""
        if difficulty == UNCHECKED:
            return await self._shuffle(player, game)
        await self._load_starters(game)
        unseen = await self._unseen(player, game, difficulty)
        if len(unseen) <= RUNNING_LOW:
            self._orders[game, difficulty] = RUNNING_LOW
        if unseen:
            return unseen[0]
        await self._find_at_once(game, Terms(difficulty))
        for level in dict.fromkeys((difficulty, *LEVELS)):
            if unseen := await self._unseen(player, game, level):
                return unseen[0]
        raise RefusedError(Refusal.OUT_OF_DEALS, game=game)

    async def numbered(self, game: Game, number: int) -> Deal:
        """Nobody gets a copy of an event's deal, before the event or during it."""
        await self._load_starters(game)
        await deals.spoil(self._database.writes, game.id, number)
        if await deals.is_in_play(self._database.reads, game.id, number, now=self._clock()):
            raise RefusedError(Refusal.DEAL_IS_IN_PLAY)
        known = await deals.known(self._database.reads, game.id, number)
        if known is None:
            return Deal(number, UNCHECKED, bot_chose=False)
        return Deal(number, known.difficulty.value, known.par, known.par_is_proven, bot_chose=False)

    @asynccontextmanager
    async def dealing(self, game: Game, terms: Terms) -> AsyncIterator[tuple[Sql, Deal]]:
        """A transaction that takes a deal which nobody has had, found first if none is ready.

        An event's deal is secret too. Raising an error puts it back.
        """
        await self._load_starters(game)
        empty_searches = 0
        while empty_searches < _MOST_EMPTY_SEARCHES:
            async with self._database.transaction() as sql:
                if deal := await deals.take_fresh(sql, game.id, terms, now=self._clock()):
                    yield sql, deal
                    return
            if not await self._count_fresh(game, terms):
                found_before = self._found[game, terms]
                await self._find_at_once(game, terms)
                empty_searches += self._found[game, terms] == found_before
        raise RefusedError(Refusal.NO_FRESH_DEAL)

    async def take_for_good(self, game: Game, terms: Terms) -> Deal:
        """For play in public: nobody has had it, and nobody who watches will be dealt it."""
        async with self.dealing(game, terms) as (_sql, deal):
            return deal

    async def top_up(self) -> None:
        """Find more of whatever has run low."""
        while self._orders:
            for game, difficulty in list(self._orders):
                self._orders -= Counter([(game, difficulty)])
                await self._find_in_background(game, Terms(difficulty))

    async def put_by_spares(self) -> None:
        """One of each kind that a game in use is short of, or else one for any other game."""
        dailies = await deals.dailies_under_way(self._database.reports)
        today = date_of(self._clock()).weekday()
        lacking = [
            (game, terms)
            for game in GAMES.values()
            for terms in _soonest_first(game, today)
            # Every daily under way, one in each time zone, will soon need another.
            if await self._count_fresh(game, terms)
            < SPARES + dailies[game.id] * (terms.purpose is Purpose.DAILY)
        ]
        in_use = [
            (game, terms) for game, terms in lacking if game is FIRST_GAME or dailies[game.id]
        ]
        # By chance, so that one that is hard to find holds up no other.
        for game, terms in in_use or ([secrets.choice(lacking)] if lacking else []):
            await self._find_in_background(game, terms)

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
        sql = self._database.reads
        while True:
            number = secrets.choice(DEAL_NUMBERS)
            is_taken = await deals.known(sql, game.id, number)
            if not (is_taken or await deals.has_seen(sql, player, game.id, number)):
                return Deal(number, UNCHECKED)

    async def _unseen(self, player: int, game: Game, difficulty: str) -> list[Deal]:
        sql, now = self._database.reads, self._clock()
        return await deals.unseen(sql, player, game.id, difficulty, now=now, count=RUNNING_LOW + 1)

    async def _load_starters(self, game: Game) -> None:
        async def load() -> None:
            shipped = await asyncio.to_thread(starter_deals, game)
            await deals.add(self._database.writes, game.id, shipped)
            self._loaded.add(game)

        if game not in self._loaded:
            await self._loading.run(game, load)

    async def _count_fresh(self, game: Game, terms: Terms) -> int:
        return await deals.count_fresh(self._database.reads, game.id, terms, now=self._clock())

    async def _find_at_once(self, game: Game, terms: Terms) -> None:
        async def scout() -> None:
            # The rest queue among themselves, so however many they are, a daily waits for one.
            async with nullcontext() if terms.purpose is Purpose.DAILY else self._behind_dailies:
                await self._search(self._scout, game, terms, _SECONDS_WHILE_WAITING)

        note_search()
        await self._scouting.run((game, terms), scout)

    async def _find_in_background(self, game: Game, terms: Terms) -> None:
        """In short spells, so that the finder can soon give way to the coach."""
        for _ in range(_SPELLS_IN_BACKGROUND):
            if await self._search(self._finder, game, terms, _SECONDS_IN_BACKGROUND):
                return

    async def _search(self, pool: Pool, game: Game, terms: Terms, seconds: float) -> bool:
        # So that a shipped deal, if it is found again, is known for what it is.
        await self._load_starters(game)
        found = await _find(pool, game, terms, seconds)
        for deal in found:
            if not await deals.was_dealt(self._database.reads, game.id, deal.number):
                await deals.add(self._database.writes, game.id, [deal], terms.purpose)
                self._found[game, terms] += 1
        return bool(found)


def _soonest_first(game: Game, weekday: int) -> list[Terms]:
    today, *later = (daily_terms(game, (weekday + days) % 7) for days in range(7))
    return list(dict.fromkeys((today, MATCH_TERMS, *later)))


async def _find(pool: Pool, game: Game, wanted: Terms, seconds: float) -> list[RatedDeal]:
    with suppress(NoAnswerError):
        # The last deal that it starts on is finished, however slow the machine.
        job = partial(find_deals, game.id, wanted, seconds)
        return await pool.run(job, kill_after=seconds + _SECONDS_TO_FINISH)
    return []
