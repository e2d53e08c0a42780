"""The demo's server: its members and channels, and the commands that exist only there."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import simcord
from discord import app_commands

from bot.chat.parts.controls import PlayDaily, PlayPuzzle
from bot.chat.parts.widgets import Message, button, play_button, rows, small, text
from bot.chat.plumbing.client import BisleyClient
from bot.chat.plumbing.exchange import Interaction
from bot.cli.demo.clock import DemoClock
from bot.cli.schedule import start_schedule
from bot.cli.services import Services, open_services
from bot.cli.wiring import Bot
from bot.model.times import DAY, HOUR, SECOND, day_of
from bot.store.connection.opening import sqlite_url
from engine import GAMES
from engine.language import N_, _

MANAGER = "Alice"
MEMBERS = (MANAGER, "Bob", "Carol", "Dave")
CHANNELS = ("solitaire", "general")
_TICK_SECONDS = 0.25
# simcord makes ids from its clock. Made at the same moment, they are the same after a restart.
_FOUNDED_AT = 1_767_229_200 * SECOND


class _DemoBot(Bot):
    env: simcord.Env
    page: simcord.Preview
    """Both are set once simcord has started the client."""

    def __init__(self, services: Services, clock: DemoClock) -> None:
        super().__init__(services, BisleyClient(shard_count=1))
        self._clock, self._has_news, self._requests_seen = clock, False, 0
        self.channels: dict[str, simcord.ChannelHandle] = {}
        add = self.client.tree.command

        @add(description=N_("Demo only: go forward one day."))
        @app_commands.describe(
            days=N_("Go forward this many days instead."), hour=N_("Arrive at this hour, in UTC.")
        )
        async def tomorrow(
            interaction: Interaction,
            days: app_commands.Range[int, 1, 31] = 1,
            hour: app_commands.Range[int, 0, 23] | None = None,
        ) -> None:
            then = clock() + days * DAY
            if hour is not None:
                then = then // DAY * DAY + hour * HOUR
            # First, because simcord would count the day against the answer's three seconds.
            await interaction.response.send_message(view=_new_day(then).view())
            await clock.skip_to(services.database.writes, then)
            self.move_simcord_to(clock())

        @add(description=N_("Demo only: go to the other channel."))
        async def channel(interaction: Interaction) -> None:
            here = interaction.channel_id
            other = next(each for each in self.channels.values() if each.id != here)
            words = _("You have gone to #{name}.", name=other.name)
            await interaction.response.send_message(words, ephemeral=True)
            _turn_to(self.page, other)
            self._has_news = True

    async def keep_page_current(self) -> None:
        """Left alone, simcord's clock stands still and its page shows only answers."""
        while True:
            self.move_simcord_to(self._clock())
            self.page.capture_time = self.env.now()
            # What the schedule posts or edits goes through a channel, and an answer does not.
            for request in self.env.http_requests[self._requests_seen :]:
                self._has_news |= "/channels/" in request.path
                self._requests_seen += 1
            if self._has_news:
                with suppress(simcord.SetupError):  # a tap is in hand, so try at the next tick
                    await self.page.refresh()
                    self._has_news = False
            await asyncio.sleep(_TICK_SECONDS)

    def move_simcord_to(self, moment: int) -> None:
        # `env.advance_time` would turn away a tap that came meanwhile.
        self.env.backend.advance_clock(max(moment / SECOND - self.env.now().timestamp(), 0))


@asynccontextmanager
async def open_club(database: Path, port: int | None) -> AsyncIterator[simcord.Preview]:
    clock = DemoClock()
    async with open_services(sqlite_url(database), clock=clock) as services:
        has_run = await clock.resume(services.database.writes)
        bot = _DemoBot(services, clock)
        async with simcord.run(bot.client, settle_timeout=60) as bot.env:
            members = _found_club(bot)
            home = bot.channels[CHANNELS[0]]
            if not has_run:
                await services.servers.change_daily_post(bot.env.guild.id, channel=home.id)
            for channel in bot.channels.values():
                welcome = _welcome() if channel is home else _other_welcome()
                await bot.client.get_partial_messageable(channel.id).send(view=welcome.view())
            async with bot.env.preview(
                home, viewers=members, layout="channel", port=port
            ) as bot.page:
                background = [*start_schedule(bot), asyncio.create_task(bot.keep_page_current())]
                try:
                    yield bot.page
                finally:
                    for task in background:
                        task.cancel()
                    await asyncio.gather(*background, return_exceptions=True)


def _found_club(bot: _DemoBot) -> list[simcord.MemberActor]:
    env = bot.env
    bot.move_simcord_to(_FOUNDED_AT)
    env.backend.bot_user.name = "bisley-bot"
    users = [env.create_user(name) for name in MEMBERS]
    guild = env.create_guild("Patience Club", owner=users[0])
    bot.channels = {name: guild.create_text_channel(name) for name in CHANNELS}
    guild.create_role("Champion")
    members = [guild.add_member(user) for user in users]
    bot.move_simcord_to(bot.services.clock())
    return members


def _turn_to(page: simcord.Preview, channel: simcord.ChannelHandle) -> None:
    """simcord has no call for this. Its version is pinned, and a test covers it."""
    page.channel = channel
    for tab in page._pages.values():
        tab.channel_id, tab.target_id, tab.window_end_id = channel.id, None, None


def _welcome() -> Message:
    words = text(
        _("**Welcome to the demo.** Tap a button, or type `/help`, pick it and press Send."),
        _(
            "- “Viewing as”, at the top, switches member. {name} can use `/server`.",
            name=MANAGER,
        ),
        _("- `/tomorrow` goes forward a day. Play the daily first, or try `/race` and `/table`."),
        _("- `/channel` goes to the other channel."),
        small(_("Times are UTC. Games outlast a restart, but messages do not.")),
    )
    bisley = GAMES["bisley"]
    daily = button(_("Play today's"), PlayDaily(bisley))
    return Message(
        [words, *rows([play_button(bisley), daily, button(_("Play a puzzle"), PlayPuzzle())])]
    )


def _other_welcome() -> Message:
    words = _("Limit boards to another channel in `/server`, and they are private here.")
    return Message([text(words, small(_("`/channel` goes back.")))])


def _new_day(moment: int) -> Message:
    return Message([text(_("🌅 **Time has passed.** It is {day}.", day=day_of(moment)))])
