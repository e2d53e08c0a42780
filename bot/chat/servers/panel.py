"""/server."""

from typing import Any

import discord
from discord import ButtonStyle, ChannelType, SelectOption, app_commands, ui

from bot.chat.parts import controls
from bot.chat.parts.control_ids import Control
from bot.chat.parts.phrases import channel_link, timestamp
from bot.chat.parts.widgets import MENU_LENGTH, Item, Message, button, menu, row, small, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import command, on
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.servers.check import Checker
from bot.chat.servers.faults import Faults, cure, warnings
from bot.model.servers import Fault, ServerSettings
from bot.model.times import DAY, HOUR
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from engine import GAMES
from engine.language import N_, _, pgettext

_CHATS = [ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.stage_voice]
_THREADS = [ChannelType.public_thread, ChannelType.news_thread, ChannelType.private_thread]
_FORUMS = [ChannelType.forum, ChannelType.media]


class ServerPanel:
    def __init__(
        self, servers: Servers, faults: Faults, checker: Checker, languages: LanguageChoices
    ) -> None:
        self._servers, self._faults, self._checker = servers, faults, checker
        self._languages = languages

    @command(
        "server", N_("Set up the daily post, the server's language, and where boards are public.")
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @app_commands.allowed_installs(guilds=True, users=False)
    async def server(self, exchange: Exchange) -> None:
        await self._show(exchange)

    @on(controls.ShowServer)
    async def show(self, exchange: Exchange, _tap: controls.ShowServer) -> None:
        await self._show(exchange)

    @on(controls.CheckChannel)
    async def check(self, exchange: Exchange, _tap: controls.CheckChannel) -> None:
        guild = _managed_guild(exchange)
        await exchange.acknowledge()
        post = await self._servers.daily_post(guild)
        checked = await self._checker.check(guild, post.channel or exchange.channel.id)
        if post.channel:
            await self._servers.change_daily_post(guild, fault=checked.unseen)
        shown = await self._faults.of(guild, post._replace(fault=checked.unseen))
        await self._show(exchange, checked.report(shown))

    @on(controls.PickPublicChannels)
    async def pick_public(self, exchange: Exchange, _pick: controls.PickPublicChannels) -> None:
        await self._servers.set_public_channels(_managed_guild(exchange), map(int, exchange.chosen))
        await self._show(exchange)

    @on(controls.PostDailyHere)
    async def post_here(self, exchange: Exchange, _tap: controls.PostDailyHere) -> None:
        await self._post_in(exchange, exchange.channel.id)

    @on(controls.PickDailyChannel)
    async def pick_channel(self, exchange: Exchange, _pick: controls.PickDailyChannel) -> None:
        await self._post_in(exchange, next(map(int, exchange.chosen), None))

    @on(controls.StopDailyPost)
    async def stop(self, exchange: Exchange, _tap: controls.StopDailyPost) -> None:
        await self._change(exchange, channel=None)

    @on(controls.PickDailyHour)
    async def pick_hour(self, exchange: Exchange, _pick: controls.PickDailyHour) -> None:
        await self._change(exchange, hour=int(exchange.chosen[0]))

    @on(controls.PickDailyRole)
    async def pick_role(self, exchange: Exchange, _pick: controls.PickDailyRole) -> None:
        await self._change(exchange, role=next(map(int, exchange.chosen), None))

    @on(controls.PickDailyGame)
    async def pick_game(self, exchange: Exchange, _pick: controls.PickDailyGame) -> None:
        await self._servers.set_daily_game(_managed_guild(exchange), GAMES[exchange.chosen[0]])
        await self._show(exchange)

    @on(controls.PickServerLanguage)
    async def pick_language(self, exchange: Exchange, _pick: controls.PickServerLanguage) -> None:
        await self._servers.set_language(_managed_guild(exchange), self._languages.picked(exchange))
        await self._show(exchange)

    async def _post_in(self, exchange: Exchange, channel: int | None) -> None:
        guild = _managed_guild(exchange)
        faults = await self._faults.in_channel(guild, channel) if channel else []
        if channel and faults and faults[0].stops_posts:
            unchanged = _("⚠️ **Nothing changed.**")
            await self._show(exchange, f"{unchanged} {cure(faults[0], channel)}")
        else:
            language = exchange.player.language
            await self._change(exchange, channel=channel, language=language, fault=None)

    async def _change(self, exchange: Exchange, **changes: object) -> None:
        await self._servers.change_daily_post(_managed_guild(exchange), **changes)
        await self._show(exchange)

    async def _show(self, exchange: Exchange, news: str | None = None) -> None:
        guild = _managed_guild(exchange)
        settings = await self._servers.settings(guild)
        faults = await self._faults.of(guild, settings.daily_post)
        items = [*_daily_post(settings, faults, news), *_public_channels(settings.public_channels)]
        items += self._language(settings.language)
        is_on_panel = exchange.tapped and exchange.tapped.is_private
        await (exchange.replace if is_on_panel else exchange.aside)(Message(items))
        await self._faults.note_told(guild, settings.daily_post, faults)
        if Fault.ROLE_GONE in faults:  # there is nothing in the menu left to take out
            await self._servers.change_daily_post(guild, role=None)

    def _language(self, current: str) -> list[Item]:
        about = _(
            "For what the whole channel shares, such as the daily post, races and tables. "
            "Each member picks their own in /settings."
        )
        options = self._languages.options(current)
        return [
            text("## " + _("Language"), about),
            menu(_("Language"), controls.PickServerLanguage(), options),
        ]


def _daily_post(settings: ServerSettings, faults: list[Fault], news: str | None) -> list[Item]:
    post, game = settings.daily_post, settings.tomorrows_game
    switch = button(_("Post the daily here"), controls.PostDailyHere(), ButtonStyle.success)
    if post.channel:
        switch = button(_("Stop posting it"), controls.StopDailyPost())
    change = None
    if game is not settings.todays_game:
        change = small(_("Today's has begun, so {game} starts tomorrow.", game=_(game.name)))
    games = (
        SelectOption(label=_("Game: {game}", game=_(g.name)), value=g.id, default=g is game)
        for g in GAMES.values()
    )
    hours = (
        SelectOption(
            label=_("At {time} UTC", time=_o_clock(h)), value=str(h), default=h == post.hour
        )
        for h in range(DAY // HOUR)
    )
    # A menu cannot show as chosen what it would not offer.
    channel = None if {Fault.CHANNEL_GONE, Fault.NOT_A_CHAT} & set(faults) else post.channel
    role = None if Fault.ROLE_GONE in faults else post.role
    return [
        text(_("## The daily post"), *_state(settings, faults), change, news),
        # Translators: a button that tries posting in the channel.
        row(switch, button(pgettext("server", "Check"), controls.CheckChannel())),
        _picker(
            ui.ChannelSelect,
            controls.PickDailyChannel(),
            _("Channel"),
            [channel],
            channel_types=_CHATS + _THREADS,
        ),
        menu(_("Game"), controls.PickDailyGame(), games),
        menu(_("Hour"), controls.PickDailyHour(), hours),
        _picker(ui.RoleSelect, controls.PickDailyRole(), _("A role to ping, if any"), [role]),
    ]


def _state(settings: ServerSettings, faults: list[Fault]) -> list[str]:
    post = settings.daily_post
    if post.channel is None:
        return [_("The daily is not posted. It would bring a Play button and yesterday's podium.")]
    lines = warnings(faults, post.channel)
    if not any(fault.stops_posts for fault in faults):
        where = channel_link(post.channel)
        lines.insert(0, _("✅ The daily is posted in {channel}.", channel=where))
    times = [_("Next post: {when}", when=timestamp(settings.next_post, "f"))]
    if post.posted_at:
        times.insert(0, _("Last post: {when}", when=timestamp(post.posted_at, "f")))
    return lines + list(map(small, times))


def _o_clock(hour: int) -> str:
    return f"{hour:02}:00"


def _public_channels(public: list[int]) -> list[Item]:
    state = _("Boards and look-ups are public in every channel. Pick some to limit them.")
    if public:
        state = _(
            "Boards and look-ups are public in {channels}, and private elsewhere.",
            channels=", ".join(map(channel_link, public)),
        )
    types, control = _CHATS + _FORUMS, controls.PickPublicChannels()
    picker = _picker(
        ui.ChannelSelect,
        control,
        _("Channels"),
        [*public],
        channel_types=types,
        max_values=MENU_LENGTH,
    )
    return [text(_("## Public channels"), state), picker]


def _managed_guild(exchange: Exchange) -> int:
    """Checked at every step: a server can open the command to others, and roles change."""
    guild = exchange.player.guild
    if guild is None or not exchange.is_manager:
        raise RefusedError(Refusal.NOT_A_MANAGER)
    return guild


def _picker(
    kind: type[ui.ChannelSelect[Any] | ui.RoleSelect[Any]],
    control: Control,
    placeholder: str,
    chosen: list[int | None],
    **more: Any,
) -> Item:
    defaults = [discord.Object(each) for each in chosen if each]
    return row(
        kind(
            custom_id=control.id,
            placeholder=placeholder,
            min_values=0,
            default_values=defaults,
            **more,
        )
    )
