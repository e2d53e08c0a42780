"""/server."""

from typing import Any

import discord
from discord import ButtonStyle, ChannelType, SelectOption, app_commands, ui

from bot.chat.parts import controls
from bot.chat.parts.control_ids import Control
from bot.chat.parts.phrases import channel_link, timestamp
from bot.chat.parts.widgets import MENU_LENGTH, Item, Message, button, menu, row, small, text
from bot.chat.plumbing.channels import can_post
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import command, on
from bot.chat.plumbing.languages import LanguageChoices
from bot.model.servers import ServerSettings
from bot.model.times import DAY, HOUR, Clock
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from engine import GAMES
from engine.language import N_, _

_POSTABLE = [ChannelType.text, ChannelType.news]


class ServerPanel:
    def __init__(self, servers: Servers, languages: LanguageChoices, clock: Clock) -> None:
        self._servers, self._languages, self._clock = servers, languages, clock

    @command(
        "server", N_("Set up the daily post, the server's language, and where boards are public.")
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @app_commands.allowed_installs(guilds=True, users=False)
    async def server(self, exchange: Exchange) -> None:
        await self._show(exchange)

    @on(controls.PickPublicChannels)
    async def pick_public(self, exchange: Exchange, _pick: controls.PickPublicChannels) -> None:
        await self._servers.set_public_channels(_managed_guild(exchange), map(int, exchange.chosen))
        await self._show(exchange)

    @on(controls.PostDailyHere)
    async def post_here(self, exchange: Exchange, _tap: controls.PostDailyHere) -> None:
        channel = exchange.channel.parent or exchange.channel.id
        await self._post_in(exchange, channel)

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
        if channel and not can_post(exchange.permissions_in(channel)):
            problem = _(
                "⚠️ **I can't post in {channel}**, so nothing changed. Give me View Channel and "
                "Send Messages there and pick it again, or pick another.",
                channel=channel_link(channel),
            )
            await self._show(exchange, problem)
        else:
            await self._change(exchange, channel=channel)

    async def _change(self, exchange: Exchange, **changes: int | None) -> None:
        await self._servers.change_daily_post(_managed_guild(exchange), **changes)
        await self._show(exchange)

    async def _show(self, exchange: Exchange, problem: str | None = None) -> None:
        settings = await self._servers.settings(_managed_guild(exchange))
        problem = problem or _ping_problem(exchange, settings)
        items = [*self._daily_post(settings, problem), *_public_channels(settings.public_channels)]
        items += self._language(settings.language)
        is_on_panel = exchange.tapped and exchange.tapped.is_private
        await (exchange.replace if is_on_panel else exchange.aside)(Message(items))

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

    def _daily_post(self, settings: ServerSettings, problem: str | None) -> list[Item]:
        post, game = settings.daily_post, settings.tomorrows_game
        state = _("The daily is not posted. It would bring a Play button and yesterday's podium.")
        switch = button(_("Post the daily here"), controls.PostDailyHere(), ButtonStyle.success)
        if post.channel:
            hour = timestamp(self._clock() // DAY * DAY + post.hour * HOUR, "t")
            where = channel_link(post.channel)
            state = _(
                "✅ The daily is posted in {channel} each day at {hour}, your time.",
                channel=where,
                hour=hour,
            )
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
        return [
            text(_("## The daily post"), problem, state, change),
            row(switch),
            _picker(
                ui.ChannelSelect,
                controls.PickDailyChannel(),
                _("Channel"),
                [post.channel],
                channel_types=_POSTABLE,
            ),
            menu(_("Game"), controls.PickDailyGame(), games),
            menu(_("Hour"), controls.PickDailyHour(), hours),
            _picker(
                ui.RoleSelect, controls.PickDailyRole(), _("A role to ping, if any"), [post.role]
            ),
        ]


def _o_clock(hour: int) -> str:
    return f"{hour:02}:00"


def _public_channels(public: list[int]) -> list[Item]:
    state = _("Boards and look-ups are public in every channel. Pick some to limit them.")
    if public:
        state = _(
            "Boards and look-ups are public in {channels}, and private elsewhere.",
            channels=", ".join(map(channel_link, public)),
        )
    types, control = [*_POSTABLE, ChannelType.forum], controls.PickPublicChannels()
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
    guild, permissions = exchange.player.guild, exchange.interaction.permissions
    if guild is None or not (permissions.manage_guild or permissions.administrator):
        raise RefusedError(Refusal.NOT_A_MANAGER)
    return guild


def _ping_problem(exchange: Exchange, settings: ServerSettings) -> str | None:
    guild, post = exchange.interaction.guild, settings.daily_post
    role = guild.get_role(post.role) if guild and post.role else None
    rights = exchange.permissions_in(post.channel or exchange.channel.id)
    if role is None or role.mentionable or (rights and rights.mention_everyone):
        return None
    return _("⚠️ **I can't ping that role.** In its settings, allow anyone to mention it.")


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
