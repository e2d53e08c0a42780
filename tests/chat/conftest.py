import discord
import pytest
import simcord

from bot.chat.plumbing.client import BisleyClient
from bot.cli.services import open_services
from bot.cli.wiring import Bot
from bot.locales import Languages
from bot.model.times import SECOND
from bot.store.connection.opening import sqlite_url
from tests import messages
from tests.patience import HANG_SECONDS


class Shown:
    """A message from the bot, read live."""

    def __init__(self, env, message):
        self._env, self.message = env, message

    @property
    def components(self):
        return self.message.components

    @property
    def text(self):
        return messages.words(self.components)

    @property
    def alt(self):
        return messages.alt_text(self.components)

    @property
    def labels(self):
        return messages.labels(self.components)

    @property
    def private(self):
        return self.message.ephemeral

    async def upload(self):
        (attachment,) = self.message.attachments
        return await attachment.read()


class Member:
    """A person in the simulated server, who pauses between actions as people do."""

    def __init__(self, club, actor):
        self.club, self.actor, self.id = club, actor, actor.id
        self.followups = []

    async def run(self, command, channel=None, **options):
        return await self._answer(
            self.actor.slash(channel or self.club.channel, command, **options)
        )

    async def tap(self, shown, label=None, custom_id=None):
        return await self._answer(self.actor.click(shown.message, label=label, custom_id=custom_id))

    async def choose(self, shown, custom_id, *values):
        return await self._answer(self.actor.select(shown.message, values, custom_id=custom_id))

    async def pick(self, shown, verb, *values):
        return await self.choose(
            shown, messages.control(shown.components, verb)["custom_id"], *values
        )

    async def type(self, board, text):
        form = await self.actor.click(board.message, label="Type")
        return await self._answer(self.actor.submit_modal(form, {"moves": text}))

    async def make(self, board, *moves):
        """Make moves by button, or from the menu where there is none."""
        for move in map(str, moves):
            if button := messages.move_buttons(board.components).get(move):
                await self.tap(board, custom_id=button["custom_id"])
            else:
                await self.pick(board, "pick", move)

    async def resign(self, board):
        await self.pick(board, "menu", "resign")
        await self.tap(board, "Resign")

    async def take(self, board, assist):
        """Even if it stops the score."""
        await self.tap(board, assist)
        if "Keep playing" in board.labels:
            await self.tap(board, assist)

    async def win_by_hints(self, board):
        for _ in range(600):
            if "You win!" in board.text:
                return
            await self.take(board, "Hint")
            assert "leads to a win" in board.text
            (button,) = messages.hinted(board.components)
            await self.tap(board, custom_id=button["custom_id"])
        raise AssertionError("the hints went on and on")

    async def _answer(self, action):
        self.club.clock.now += SECOND
        result = await action
        assert result.acknowledged
        # A long job is acknowledged first, and its answer may be a follow-up.
        shown, *self.followups = [
            Shown(self.club.env, each) for each in (result.response, *result.followups) if each
        ]
        messages.assert_within_limits(shown.components)
        return shown


class Club:
    def __init__(self, env, bot, clock, url):
        self.env, self.bot, self.clock, self.url = env, bot, clock, url
        self.services = bot.services
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("solitaire")

    def join(self, name, *, manager=False):
        permissions = discord.Permissions(manage_guild=True)
        roles = [self.guild.create_role("Hosts", permissions=permissions)] if manager else []
        return Member(self, self.guild.add_member(self.env.create_user(name), roles=roles))

    async def run_schedule(self):
        for job in (self.bot.do_what_is_owed, self.bot.make_daily_posts, self.bot.update_races):
            await job()
        await self.bot.make_daily_posts()

    def posted(self, channel=None):
        """The text of each public message."""
        stored = (channel or self.channel).history()
        return [
            "\n".join(c.content for c in message.components if hasattr(c, "content"))
            for message in stored
            if not message.flags.ephemeral
        ]


@pytest.fixture
def languages():
    return Languages()


@pytest.fixture
async def club(tmp_path, clock, languages):
    url = sqlite_url(tmp_path / "bisley.db")
    async with open_services(url, clock=clock) as services:
        # `simcord.run` must begin and end in one context, which a fixture does not.
        bot = Bot(services, BisleyClient(shard_count=1), languages)
        env = simcord.Env(bot.client, settle_timeout=HANG_SECONDS)
        await env.start()
        club = Club(env, bot, clock, url)
        await env.settle()
        yield club
        await env.shutdown()
        env.raise_errors()


@pytest.fixture
def no_luck(monkeypatch):
    """For a test that needs no word on luck, which takes thousands of games played out."""
    monkeypatch.setattr("engine.coach.luck.MOST_PLAYOUTS", 0)


@pytest.fixture
def alice(club):
    return club.join("Alice")


@pytest.fixture
def bob(club):
    return club.join("Bob")
