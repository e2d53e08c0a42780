"""Putting `play` together: everything a player can do, over one database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model.clocks import system_clock
from bot.model.times import Clock
from bot.play.accounts.account import Accounts
from bot.play.accounts.progress import Trends
from bot.play.accounts.results import Results
from bot.play.boards import BoardViews
from bot.play.events.challenges import Challenges
from bot.play.events.champion_roles import ChampionRoles
from bot.play.events.daily import Daily
from bot.play.events.entries import Events
from bot.play.events.races import Races
from bot.play.events.rulings import Rulings
from bot.play.events.seasons import Seasons
from bot.play.events.streaks import Streaks
from bot.play.events.timekeeper import Timekeeper
from bot.play.events.weekly import WeeklyRaces
from bot.play.games.coach import Coach
from bot.play.games.dead_ends import DeadEnds
from bot.play.games.dealer import Dealer
from bot.play.games.lobby import Lobby
from bot.play.games.moves import Moves
from bot.play.games.reviews import Reviews
from bot.play.games.saves import Saves
from bot.play.games.tables import Tables
from bot.play.news import Newsdesk
from bot.play.puzzles.losses import LossPuzzles
from bot.play.puzzles.posts import PuzzlePosts
from bot.play.puzzles.supply import PuzzleSupply
from bot.play.puzzles.visits import PuzzleVisits
from bot.play.servers import Servers
from bot.play.throttle import Throttle
from bot.play.todos import Todos
from bot.store.connection.backups import Backups
from bot.store.connection.database import Database
from bot.store.connection.opening import open_database
from bot.workers.child import NICEST
from bot.workers.pool import Pool
from bot.workers.worker import Worker


class Workers:
    """No process starts until it is needed."""

    def __init__(self, coaches: int = 1, memory_mb: int = 768, niceness: int = 0) -> None:
        self.coaches = Pool("coach", coaches, niceness=niceness, memory_mb=memory_mb)
        self.scout = Pool("scout", niceness=niceness, memory_mb=memory_mb)
        self.finder = Pool(
            "finder", niceness=NICEST, memory_mb=memory_mb, gives_way_to=self.coaches
        )
        self.animator = Pool("animator", niceness=niceness, memory_mb=memory_mb)
        self.painter = Worker("painter")

    async def close(self) -> None:
        for each in (self.coaches, self.scout, self.finder, self.animator, self.painter):
            await each.close()


class Services:
    def __init__(
        self, database: Database, clock: Clock, workers: Workers, backups: Backups | None = None
    ) -> None:
        self.backups = backups
        self.database, self.clock, self.workers = database, clock, workers
        self.throttle = Throttle(clock)
        self.dead_ends = DeadEnds(workers.scout)
        self.saves = Saves(database, clock, self.dead_ends)
        self.dealer = Dealer(database, clock, workers.scout, workers.finder)
        self.tables = Tables(database, clock, self.saves, self.dealer)
        self.lobby = Lobby(database, clock, self.saves, self.dealer, self.tables)
        self.moves = Moves(database, self.saves, self.tables)
        self.coach = Coach(database, self.saves, self.moves, workers.coaches)
        self.reviews = Reviews(database, self.saves, self.coach, self.lobby, self.moves)
        self.events = Events(database, clock, self.saves)
        self.daily = Daily(database, clock, self.events, self.dealer)
        self.challenges = Challenges(database, clock, self.events, self.dealer)
        self.races = Races(database, clock, self.events, self.dealer)
        self.puzzle_supply = PuzzleSupply(database, workers.scout, workers.finder)
        self.puzzles = PuzzleVisits(database, clock, self.puzzle_supply)
        self.puzzle_posts = PuzzlePosts(database, clock, self.puzzles)
        self.loss_puzzles = LossPuzzles(database)
        self.timekeeper = Timekeeper(database, clock)
        self.streaks = Streaks(database, clock, self.timekeeper)
        self.seasons = Seasons(database, clock, self.streaks)
        self.rulings = Rulings(database, clock)
        self.champion_roles = ChampionRoles(database, clock)
        self.weekly_races = WeeklyRaces(database, clock)
        self.news = Newsdesk(database)
        self.results = Results(database, clock)
        self.trends = Trends(database, clock)
        self.accounts = Accounts(database, clock)
        self.servers = Servers(database, clock)
        self.boards = BoardViews(
            clock,
            self.servers,
            self.results,
            self.events,
            self.daily,
            self.streaks,
            self.tables,
            self.saves,
            self.dead_ends,
        )
        self.todos = Todos(database, clock)


@asynccontextmanager
async def open_services(
    database_url: str,
    *,
    workers: Workers | None = None,
    clock: Clock = system_clock,
    backups: Backups | None = None,
) -> AsyncIterator[Services]:
    workers = workers or Workers()
    async with open_database(database_url, backups) as database:
        try:
            yield Services(database, clock, workers, backups)
        finally:
            await workers.close()
