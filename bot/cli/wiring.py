"""Putting `chat` together, and giving each feature the services that it needs."""

from functools import partial

from bot.chat.announcer import Announcer
from bot.chat.board.showing import Boards
from bot.chat.client import BisleyClient
from bot.chat.errors import Errors
from bot.chat.features.challenges import Challenging
from bot.chat.features.coaching import Coaching
from bot.chat.features.daily import Dailies
from bot.chat.features.data import Data
from bot.chat.features.entering import Entering
from bot.chat.features.guidance import Guidance
from bot.chat.features.history import History
from bot.chat.features.leaderboard import Leaderboards
from bot.chat.features.replays import Replays
from bot.chat.features.server import ServerSettings
from bot.chat.features.settings import PlayerSettings
from bot.chat.features.starting import Starting
from bot.chat.features.stats import StatsPages
from bot.chat.features.taps import Taps
from bot.chat.features.typed import Typing
from bot.chat.membership import Membership
from bot.chat.metrics import Metrics
from bot.chat.painter import Painter
from bot.chat.poster import Poster
from bot.chat.registration import register_commands
from bot.chat.router import Router
from bot.cli.services import Services
from bot.locales import Languages
from bot.model.todos import Work
from bot.play.todos import Doers


class Bot:
    def __init__(
        self, play: Services, client: BisleyClient, languages: Languages | None = None
    ) -> None:
        languages = languages or Languages()
        self.services, self.client = play, client
        self.metrics = Metrics(play.workers.coaches)
        self.painter = Painter(play.workers.painter, play.workers.animator)
        membership = Membership(client, play.servers, play.daily, play.clock)
        poster = Poster(client, play.todos, play.clock)
        announcer = Announcer(client, poster, play.events, play.servers, membership, languages)
        boards = Boards(
            play.saves,
            play.servers,
            play.results,
            play.events,
            play.daily,
            self.painter,
            play.clock,
        )
        starting, guidance = Starting(play.lobby, boards), Guidance(play.lobby, play.accounts)
        entering = Entering(play.events, boards)
        features = (
            starting,
            Taps(play.moves, play.saves, boards, starting, guidance),
            Coaching(play.coach, play.saves, boards),
            Typing(play.moves, play.saves, play.accounts, boards),
            guidance,
            StatsPages(play.results, play.accounts, play.servers),
            Leaderboards(play.results, play.lobby, play.accounts, play.servers, membership),
            Dailies(play.daily, play.saves, play.servers, entering, membership),
            Challenging(play.challenges, play.servers, play.accounts, entering, announcer),
            History(play.results, play.clock),
            Replays(play.saves, play.reviews, self.painter),
            PlayerSettings(play.accounts),
            ServerSettings(play.servers),
            Data(play.accounts),
        )
        self.router = Router(
            features,
            after_command=announcer.catch_up,
            errors=Errors(boards, play.saves, self.metrics),
            throttle=play.throttle,
            languages=languages,
            metrics=self.metrics,
        )
        self._doers: Doers = {
            Work.SETTLE_EVENT: play.events.settle_as_owed,
            Work.UPDATE_EVENT_OFFER: announcer.update_offer,
            Work.ANNOUNCE_EVENT: announcer.announce_event,
            Work.ANNOUNCE_DAY: announcer.announce_day,
            Work.ERASE_PLAYER: play.accounts.finish_erasing,
        }
        for command in self.router.commands():
            client.tree.add_command(command)
        client.use_control = self.router.use_control
        client.register_commands = partial(register_commands, client.tree, play.servers, languages)

    async def do_what_is_owed(self) -> None:
        await self.services.todos.work_through(self._doers, self.client.serves)
