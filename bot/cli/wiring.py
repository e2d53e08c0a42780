"""Putting `chat` together, and giving each feature the services that it needs."""

from functools import partial

from bot.chat.announcer import Announcer
from bot.chat.board.showing import Boards
from bot.chat.channels import Channels
from bot.chat.client import BisleyClient
from bot.chat.daily_post import DailyPosts
from bot.chat.errors import Errors
from bot.chat.features.challenges import Challenging
from bot.chat.features.coaching import Coaching
from bot.chat.features.daily import Dailies
from bot.chat.features.data import Data
from bot.chat.features.entering import Entering
from bot.chat.features.guidance import Guidance
from bot.chat.features.history import History
from bot.chat.features.leaderboard import Leaderboards
from bot.chat.features.puzzle_posts import SharedPuzzles
from bot.chat.features.puzzles import Puzzles
from bot.chat.features.replays import Replays
from bot.chat.features.server import ServerPanel
from bot.chat.features.settings import PlayerSettings
from bot.chat.features.starting import Starting
from bot.chat.features.stats import StatsPages
from bot.chat.features.taps import Taps
from bot.chat.features.together import Together
from bot.chat.features.typed import Typing
from bot.chat.membership import Membership
from bot.chat.metrics import Metrics
from bot.chat.painter import Painter
from bot.chat.poster import Poster
from bot.chat.puzzles.showing import PuzzleBoards
from bot.chat.registration import register_commands
from bot.chat.router import Router
from bot.chat.speech import Speech
from bot.cli.services import Services
from bot.locales import Languages
from bot.model.todos import Work
from bot.play.todos import Doers

# Discord allows 50 requests a second in all, and the players come first.
_POST_GAP_SECONDS = 0.08
_POSTS_AT_ONCE = 8


class Bot:
    def __init__(
        self, play: Services, client: BisleyClient, languages: Languages | None = None
    ) -> None:
        languages = languages or Languages()
        self.services, self.client = play, client
        self.metrics = Metrics(play.workers.coaches)
        self.painter = Painter(play.workers.painter, play.workers.animator)
        channels = Channels(client)
        speech = Speech(client, languages, play.accounts, play.servers)
        membership = Membership(client, play.servers, play.daily, play.seasons, play.clock)
        poster = Poster(channels, play.todos, play.clock)
        announcer = Announcer(poster, channels, speech, play.events, play.races, play.servers)
        posts = DailyPosts(
            poster,
            self.painter,
            channels,
            speech,
            membership,
            play.servers,
            play.events,
            play.daily,
            play.seasons,
            play.clock,
        )
        boards = Boards(
            play.saves,
            play.servers,
            play.results,
            play.events,
            play.daily,
            play.tables,
            self.painter,
            play.clock,
        )
        puzzle_boards = PuzzleBoards(self.painter)
        features = _features(
            play, boards, puzzle_boards, announcer, membership, self.painter, speech
        )
        shared_puzzles = SharedPuzzles(
            play.puzzle_posts,
            play.servers,
            puzzle_boards,
            self.painter,
            channels,
            membership,
            speech,
        )
        self.update_races = announcer.update_races
        self.router = Router(
            (*features, shared_puzzles),
            after_command=announcer.catch_up,
            errors=Errors(boards, play.saves, self.metrics),
            throttle=play.throttle,
            speech=speech,
            metrics=self.metrics,
        )
        self._doers: Doers = {
            Work.SETTLE_EVENT: play.events.settle_as_owed,
            Work.UPDATE_EVENT_OFFER: announcer.update_offer,
            Work.ANNOUNCE_EVENT: announcer.announce_event,
            Work.UPDATE_PUZZLE: shared_puzzles.update,
            Work.GREET_SERVER: posts.greet,
            Work.ERASE_PLAYER: play.accounts.finish_erasing,
        }
        self._bulk_doers: Doers = {
            Work.CLOSE_SEASON: posts.close_season,
            Work.ANNOUNCE_SEASON: posts.announce_season,
            Work.ANNOUNCE_DAY: posts.announce_day,
        }
        for command in self.router.commands():
            client.tree.add_command(command)
        client.use_control, client.greet = self.router.use_control, play.servers.owe_greeting
        client.register_commands = partial(register_commands, client.tree, play.servers, languages)

    async def do_what_is_owed(self) -> None:
        await self.services.todos.work_through(self._doers, self.client.serves)

    async def make_daily_posts(self) -> None:
        """Thousands may fall due at once, so they are paced, and hold up no other work."""
        await self.services.servers.owe_daily_posts()
        await self.services.todos.work_through(
            self._bulk_doers, self.client.serves, at_once=_POSTS_AT_ONCE, gap=_POST_GAP_SECONDS
        )


def _features(
    play: Services,
    boards: Boards,
    puzzle_boards: PuzzleBoards,
    announcer: Announcer,
    membership: Membership,
    painter: Painter,
    speech: Speech,
) -> tuple[object, ...]:
    starting, guidance = Starting(play.lobby, boards), Guidance(play.lobby, play.accounts)
    entering, replays = (
        Entering(play.events, boards),
        Replays(play.saves, play.reviews, play.accounts, painter),
    )
    return (
        starting,
        Taps(play.moves, play.saves, boards, starting, guidance),
        Coaching(play.coach, play.saves, boards),
        Typing(play.moves, play.saves, play.accounts, boards, play.puzzles, puzzle_boards),
        Puzzles(play.puzzles, play.loss_puzzles, puzzle_boards),
        guidance,
        StatsPages(play.results, play.seasons, play.accounts, play.servers, play.clock),
        Leaderboards(
            play.results, play.lobby, play.accounts, play.servers, play.seasons, membership
        ),
        Dailies(play.daily, play.saves, play.servers, membership, entering, starting, replays),
        Challenging(play.challenges, play.events, play.servers, play.accounts, entering, announcer),
        Together(play.races, play.tables, play.events, play.servers, boards, entering, announcer),
        History(play.results, play.clock),
        replays,
        PlayerSettings(play.accounts, speech),
        ServerPanel(play.servers, speech, play.clock),
        Data(play.accounts),
    )
