"""Putting `chat` together, and giving each part the services that it needs."""

from bot.chat.accounts.data import Data
from bot.chat.accounts.host import Host
from bot.chat.accounts.settings import PlayerSettings
from bot.chat.board.showing import Boards
from bot.chat.coach.hints import Coaching
from bot.chat.coach.replays import Replays
from bot.chat.coach.reviewing import Reviewing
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
from bot.chat.puzzles.losses import LossPuzzling
from bot.chat.puzzles.sharing import SharedPuzzles
from bot.chat.puzzles.showing import PuzzleBoards
from bot.chat.puzzles.solving import Puzzles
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


class Chat:
    """The parts that several features share, or that also work unasked."""

    def __init__(self, play: Services, client: BisleyClient, catalogues: Languages) -> None:
        self._play, clock, servers = play, play.clock, play.servers
        self.metrics = Metrics(play.workers.coaches)
        self.painter = painter = Painter(play.workers.painter, play.workers.animator)
        self.outbox = outbox = Outbox(client, clock, self.metrics)
        self.languages = languages = LanguageChoices(client, catalogues, play.accounts, servers)
        self.membership = membership = Membership(client, servers, play.daily, play.seasons, clock)
        channels = Channels(client, outbox)
        poster = Poster(client, outbox, channels, play.todos, clock)

        self.boards = Boards(play.saves, play.boards, servers, painter, outbox)
        self.puzzle_boards = PuzzleBoards(painter)
        self.faults, self.news = Faults(servers, channels), NewsBearer(play.news)
        self.announcer = Announcer(
            poster, outbox, channels, languages, play.events, play.races, servers, clock
        )
        self.posts = DailyPosts(
            poster,
            painter,
            channels,
            languages,
            membership,
            servers,
            play.events,
            play.daily,
            play.seasons,
            play.streaks,
            play.weekly_races,
        )
        self.shared_puzzles = SharedPuzzles(
            play.puzzle_posts,
            servers,
            self.puzzle_boards,
            painter,
            outbox,
            channels,
            membership,
            languages,
        )
        self.champions = Champions(client, outbox, play.champion_roles, play.news)
        self.weekly = Weekly(
            play.weekly_races,
            play.races,
            play.events,
            servers,
            play.news,
            self.faults,
            channels,
            poster,
            languages,
            clock,
        )
        self.reminders = Reminders(
            client, outbox, poster, languages, play.streaks, play.accounts, play.news
        )

    def features(self, host: Host) -> list[object]:
        """All that has a command or a control."""
        play, boards, painter, languages = self._play, self.boards, self.painter, self.languages
        saves, servers, accounts = play.saves, play.servers, play.accounts
        membership, announcer, puzzle_boards = self.membership, self.announcer, self.puzzle_boards
        starting, guidance = (
            Starting(play.lobby, servers, boards),
            Guidance(play.lobby, accounts, host),
        )
        entering, replays = (
            Entering(play.events, boards),
            Replays(saves, play.reviews, accounts, painter),
        )
        reviewing = Reviewing(play.reviews, accounts, boards, painter)
        checker = Checker(self.outbox, self.faults, painter)
        return [
            starting,
            Taps(play.moves, saves, boards, starting, guidance),
            Coaching(play.coach, saves, boards),
            Typing(
                play.moves,
                saves,
                play.tables,
                servers,
                accounts,
                boards,
                play.puzzles,
                puzzle_boards,
            ),
            Puzzles(play.puzzles, puzzle_boards),
            reviewing,
            LossPuzzling(play.reviews, play.loss_puzzles, play.puzzles, puzzle_boards, reviewing),
            ProgressPages(play.trends, accounts),
            guidance,
            StatsPages(play.results, play.seasons, accounts, servers),
            Leaderboards(
                play.results, play.lobby, accounts, servers, play.seasons, play.daily, membership
            ),
            Dailies(
                play.daily,
                saves,
                servers,
                membership,
                entering,
                starting,
                replays,
                play.streaks,
                self.news,
            ),
            Challenging(play.challenges, play.events, servers, accounts, entering, announcer),
            Together(play.races, play.tables, play.events, servers, boards, entering, announcer),
            History(play.results, play.clock),
            replays,
            PlayerSettings(accounts, languages),
            Moderating(play.rulings),
            Data(accounts, host),
            self.shared_puzzles,
            ServerPanel(servers, self.faults, checker, languages, play.clock),
            self.champions,
            self.weekly,
            self.reminders,
        ]
