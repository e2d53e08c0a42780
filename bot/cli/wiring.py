"""The whole bot: who answers each interaction, and who does each kind of owed work."""

from functools import partial

from bot.chat.accounts.host import Host
from bot.chat.errors import Errors
from bot.chat.plumbing.client import BisleyClient
from bot.chat.plumbing.registration import register_commands
from bot.chat.router import Router
from bot.cli.chat import Chat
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
        chat = Chat(play, client, catalogues)
        announcer, posts = chat.announcer, chat.posts
        self.metrics, self.painter = chat.metrics, chat.painter
        self.update_races = announcer.update_races
        self.router = Router(
            chat.features(host or Host()),
            before_control=chat.boards.require_table_in_public,
            after_command=(announcer.catch_up, chat.news.give_news, chat.faults.tell_manager),
            errors=Errors(chat.boards, chat.metrics),
            saves=play.saves,
            throttle=play.throttle,
            languages=chat.languages,
            metrics=chat.metrics,
        )
        own_work: Doers = {
            Work.SETTLE_EVENT: play.events.settle_as_owed,
            Work.ERASE_PLAYER: play.accounts.finish_erasing,
        }
        messages: Doers = {
            Work.UPDATE_EVENT_OFFER: announcer.update_offer,
            Work.ANNOUNCE_EVENT: announcer.announce_event,
            Work.UPDATE_PUZZLE: chat.shared_puzzles.update,
            Work.GREET_SERVER: posts.greet,
            Work.HAND_OVER_ROLE: chat.champions.hand_over,
            Work.TAKE_ROLE: chat.champions.take_back,
            Work.START_WEEKLY_RACE: chat.weekly.start,
        }
        daily_posts: Doers = {
            Work.CLOSE_SEASON: posts.close_season,
            Work.ANNOUNCE_SEASON: posts.announce_season,
            Work.ANNOUNCE_DAY: posts.announce_day,
            Work.CORRECT_SEASON: posts.announce_season,
            Work.ANNOUNCE_WEEKLY_RACE: chat.weekly.announce,
            Work.REMIND_PLAYER: chat.reminders.remind,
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
