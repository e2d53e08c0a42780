"""Everything a player can do, gathered in one place."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.play.accounts import Accounts
from bot.play.coach import Coach
from bot.play.daily import Daily
from bot.play.dealer import Dealer
from bot.play.duels import Duels
from bot.play.ledger import Ledger
from bot.play.lobby import Lobby
from bot.play.results import Results
from bot.play.table import Table
from bot.play.throttle import Throttle
from bot.play.times import Clock, system_clock
from bot.play.venues import Venues
from bot.play.workers import NICEST, Workers
from bot.store.database import Database
from bot.store.opening import open_database


class Parlour:
    def __init__(self, database: Database, clock: Clock, coaches: Workers, dealer: Dealer) -> None:
        self.database, self.clock, self.coaches = database, clock, coaches
        self.throttle = Throttle(clock)
        self.ledger = Ledger(database, clock)
        self.dealer = dealer
        self.lobby = Lobby(self.ledger, self.dealer)
        self.table = Table(self.ledger)
        self.coach = Coach(self.ledger, self.table, coaches)
        self.daily = Daily(self.ledger, self.dealer)
        self.duels = Duels(self.ledger, self.dealer)
        self.results = Results(self.ledger)
        self.accounts = Accounts(self.ledger)
        self.venues = Venues(self.ledger)


@asynccontextmanager
async def open_parlour(
    database_url: str,
    *,
    workers: int = 1,
    memory_mb: int = 768,
    niceness: int = 0,
    clock: Clock = system_clock,
) -> AsyncIterator[Parlour]:
    coaches = Workers(workers, memory_mb=memory_mb, niceness=niceness)
    scout = Workers(1, memory_mb=memory_mb, niceness=niceness)
    finder = Workers(1, memory_mb=memory_mb, niceness=NICEST)
    async with open_database(database_url) as database:
        parlour = Parlour(database, clock, coaches, Dealer(database, clock, scout, finder))
        restocking = asyncio.create_task(parlour.dealer.keep_stocked())
        try:
            yield parlour
        finally:
            restocking.cancel()
            await asyncio.wait([restocking])
            for pool in (coaches, scout, finder):
                pool.close()
