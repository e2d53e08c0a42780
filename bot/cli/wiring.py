"""Putting `chat` together, and giving each feature the services that it needs."""

from functools import partial

from bot.chat.accounts.data import Data
from bot.chat.accounts.host import Host
from bot.chat.accounts.settings import PlayerSettings
from bot.chat.board.showing import Boards
from bot.chat.coach.hints import Coaching
from bot.chat.coach.replays import Replays
from bot.chat.coach.reviewing import Reviewing
from bot.chat.errors import Errors
from bot.chat.events.announcer import Announcer
from bot.chat.events.challenges import Challenging
from bot.chat.events.daily import Dailies
from bot.chat.events.daily_post import DailyPosts
from bot.chat.events.entering import Entering
from bot.chat.events.news import NewsBearer
from bot.chat.events.reminders import Reminders
from bot.chat.events.together import Together
from bot.chat.games.guidance import Guidance
from bot.chat.games.starting import Starting
from bot.chat.games.taps import Taps
from bot.chat.games.typed import Typing
from bot.chat.parts.painter import Painter
from bot.chat.plumbing.channels import Channels
from bot.chat.plumbing.client import BisleyClient
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.plumbing.membership import Membership
from bot.chat.plumbing.metrics import Metrics
from bot.chat.plumbing.outbox import Outbox
from bot.chat.plumbing.poster import Poster
from bot.chat.plumbing.registration import register_commands
from bot.chat.puzzles.losses import LossPuzzling
from bot.chat.puzzles.sharing import SharedPuzzles
from bot.chat.puzzles.showing import PuzzleBoards
from bot.chat.puzzles.solving import Puzzles
from bot.chat.router import Router
from bot.chat.servers.champion import Champions
from bot.chat.servers.check import Checker
from bot.chat.servers.faults import Faults
from bot.chat.servers.moderating import Moderating
from bot.chat.servers.panel import ServerPanel
from bot.chat.servers.weekly import Weekly
from bot.chat.stats.history import History
from bot.chat.stats.leaderboard import Leaderboards
from bot.chat.stats.pages import StatsPages
from bot.chat.stats.progress import ProgressPages
from bot.cli.services import Services
from bot.locales import Languages
from bot.model.todos import Work
from bot.play.todos import Doers, Lane

# Daily posts take a quarter of the requests that Discord allows, and leave the rest for races.
_POST_GAP_SECONDS = 0.08


class Bot:
    def __init__(
        self,
        play: Services,
        client: BisleyClient,
        catalogues: Languages | None = None,
        host: Host | None = None,
    ) -> None:
        catalogues = catalogues or Languages()
        self.services, self.client = play, client
        self.metrics = Metrics(play.workers.coaches)
        self.painter = Painter(play.workers.painter, play.workers.animator)
        outbox = Outbox(client, play.clock, self.metrics)
        channels = Channels(client, outbox)
        faults = Faults(play.servers, channels)
        languages = LanguageChoices(client, catalogues, play.accounts, play.servers)
        membership = Membership(client, play.servers, play.daily, play.seasons, play.clock)
        poster = Poster(client, outbox, channels, play.todos, play.clock)
        announcer = Announcer(
            poster, outbox, channels, languages, play.events, play.races, play.servers, play.clock
        )
        posts = DailyPosts(
            poster,
            self.painter,
            channels,
            languages,
            membership,
            play.servers,
            play.events,
            play.daily,
            play.seasons,
            play.streaks,
            play.weekly_races,
        )
        boards = Boards(play.saves, play.boards, play.servers, self.painter, outbox)
        news = NewsBearer(play.news)
        puzzle_boards = PuzzleBoards(self.painter)
        features = _features(
            play,
            boards,
            puzzle_boards,
            announcer,
            membership,
            self.painter,
            languages,
            news,
            host or Host(),
        )
        shared_puzzles = SharedPuzzles(
            play.puzzle_posts,
            play.servers,
            puzzle_boards,
            self.painter,
            outbox,
            channels,
            membership,
            languages,
        )
        panel = ServerPanel(
            play.servers, faults, Checker(outbox, faults, self.painter), languages, play.clock
        )
        champions = Champions(client, outbox, play.champion_roles, play.news)
        weekly = Weekly(
            play.weekly_races,
            play.races,
            play.events,
            play.servers,
            play.news,
            faults,
            channels,
            poster,
            languages,
            play.clock,
        )
        reminders = Reminders(
            client, outbox, poster, languages, play.streaks, play.accounts, play.news
        )
        self.update_races = announcer.update_races
        self.router = Router(
            (*features, shared_puzzles, panel, champions, weekly, reminders),
            before_control=boards.require_table_in_public,
            after_command=(announcer.catch_up, news.give_news, faults.tell_manager),
            errors=Errors(boards, self.metrics),
            saves=play.saves,
            throttle=play.throttle,
            languages=languages,
            metrics=self.metrics,
        )
        own_work: Doers = {
            Work.SETTLE_EVENT: play.events.settle_as_owed,
            Work.ERASE_PLAYER: play.accounts.finish_erasing,
        }
        messages: Doers = {
            Work.UPDATE_EVENT_OFFER: announcer.update_offer,
            Work.ANNOUNCE_EVENT: announcer.announce_event,
            Work.UPDATE_PUZZLE: shared_puzzles.update,
            Work.GREET_SERVER: posts.greet,
            Work.HAND_OVER_ROLE: champions.hand_over,
            Work.TAKE_ROLE: champions.take_back,
            Work.START_WEEKLY_RACE: weekly.start,
        }
        daily_posts: Doers = {
            Work.CLOSE_SEASON: posts.close_season,
            Work.ANNOUNCE_SEASON: posts.announce_season,
            Work.ANNOUNCE_DAY: posts.announce_day,
            Work.CORRECT_SEASON: posts.announce_season,
            Work.ANNOUNCE_WEEKLY_RACE: weekly.announce,
            Work.REMIND_PLAYER: reminders.remind,
        }
        self._own_work, self._messages = Lane(own_work, at_once=16), Lane(messages, at_once=256)
        self._daily_posts = Lane(daily_posts, at_once=64, gap_seconds=_POST_GAP_SECONDS)
        for command in self.router.commands():
            client.tree.add_command(command)
        client.use_control, client.greet = self.router.use_control, play.servers.owe_greeting
        client.register_commands = partial(register_commands, client.tree, play.servers, catalogues)

    async def do_own_work(self) -> None:
        """What is owed and needs no request."""
        await self.services.todos.work_through(self._own_work, self.client.serves)

    async def send_messages(self) -> None:
        await self.services.todos.work_through(self._messages, self.client.serves)

    async def keep_time(self) -> None:
        """Hours without Discord are not hours in which the bot ran."""
        if self.client.is_connected:
            await self.services.timekeeper.keep_time()

    async def make_daily_posts(self) -> None:
        """Thousands may fall due at once, so they are paced, and hold up no other work."""
        await self.keep_time()  # after an outage, streaks are wrong until it is on record
        await self.services.servers.owe_daily_posts()
        await self.services.todos.work_through(self._daily_posts, self.client.serves)

    async def do_what_is_owed(self) -> None:
        """One round of the schedule's work in order, for a caller that waits for it."""
        for job in (self.keep_time, self.do_own_work, self.send_messages):
            await job()


def _features(
    play: Services,
    boards: Boards,
    puzzle_boards: PuzzleBoards,
    announcer: Announcer,
    membership: Membership,
    painter: Painter,
    languages: LanguageChoices,
    news: NewsBearer,
    host: Host,
) -> tuple[object, ...]:
    starting = Starting(play.lobby, play.servers, boards)
    guidance = Guidance(play.lobby, play.accounts, host)
    entering, replays = (
        Entering(play.events, boards),
        Replays(play.saves, play.reviews, play.accounts, painter),
    )
    reviewing = Reviewing(play.reviews, play.accounts, boards, painter)
    return (
        starting,
        Taps(play.moves, play.saves, boards, starting, guidance),
        Coaching(play.coach, play.saves, boards),
        Typing(
            play.moves,
            play.saves,
            play.tables,
            play.servers,
            play.accounts,
            boards,
            play.puzzles,
            puzzle_boards,
        ),
        Puzzles(play.puzzles, puzzle_boards),
        reviewing,
        LossPuzzling(play.reviews, play.loss_puzzles, play.puzzles, puzzle_boards, reviewing),
        ProgressPages(play.trends, play.accounts),
        guidance,
        StatsPages(play.results, play.seasons, play.accounts, play.servers),
        Leaderboards(
            play.results,
            play.lobby,
            play.accounts,
            play.servers,
            play.seasons,
            play.daily,
            membership,
        ),
        Dailies(
            play.daily,
            play.saves,
            play.servers,
            membership,
            entering,
            starting,
            replays,
            play.streaks,
            news,
        ),
        Challenging(play.challenges, play.events, play.servers, play.accounts, entering, announcer),
        Together(play.races, play.tables, play.events, play.servers, boards, entering, announcer),
        History(play.results, play.clock),
        replays,
        PlayerSettings(play.accounts, languages),
        Moderating(play.rulings),
        Data(play.accounts, host),
    )
