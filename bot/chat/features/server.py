"""/server."""

import discord
from discord import ChannelType, app_commands, ui

from bot.chat.control_ids import Control
from bot.chat.controls import PickPublicChannels, PickResultsChannel
from bot.chat.exchange import Exchange
from bot.chat.feature import command, on
from bot.chat.widgets import MENU_LENGTH, Item, Message, row, text
from bot.chat.wording import channel_link
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from engine.language import N_, _

_POSTABLE = [ChannelType.text, ChannelType.news]


class ServerSettings:
    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    @command("server", N_("Choose where boards are public, and where daily results go."))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @app_commands.allowed_installs(guilds=True, users=False)
    async def server(self, exchange: Exchange) -> None:
        await exchange.aside(await self._panel(_managed_guild(exchange)))

    @on(PickPublicChannels)
    async def pick_public_channels(self, exchange: Exchange, _pick: PickPublicChannels) -> None:
        guild = _managed_guild(exchange)
        await self._servers.set_public_channels(guild, map(int, exchange.chosen))
        await exchange.replace(await self._panel(guild))

    @on(PickResultsChannel)
    async def pick_results_channel(self, exchange: Exchange, _pick: PickResultsChannel) -> None:
        guild, channel = _managed_guild(exchange), next(map(int, exchange.chosen), None)
        problem = None
        if channel and not _can_post(exchange.permissions_in(channel)):
            problem = _(
                "⚠️ **I can't post in {channel}**, so nothing changed. Give me View Channel and "
                "Send Messages there and pick it again, or pick another.",
                channel=channel_link(channel),
            )
        else:
            await self._servers.set_results_channel(guild, channel)
        await exchange.replace(await self._panel(guild, problem))

    async def _panel(self, guild: int, problem: str | None = None) -> Message:
        public, results = await self._servers.settings(guild)
        boards = _("Boards and look-ups are public in every channel. Pick some to limit them.")
        if public:
            boards = _(
                "Boards and look-ups are public in {channels}, and private elsewhere.",
                channels=", ".join(map(channel_link, public)),
            )
        daily = _("Daily results are not posted. Pick a channel to get them.")
        if results:
            daily = _(
                "Each day's results go to {channel} just after midnight UTC.",
                channel=channel_link(results),
            )
        return Message(
            [
                text(_("## Server settings"), boards),
                _picker(PickPublicChannels(), public, MENU_LENGTH, [*_POSTABLE, ChannelType.forum]),
                text(problem, daily),
                _picker(PickResultsChannel(), [results] if results else [], 1, _POSTABLE),
            ]
        )


def _managed_guild(exchange: Exchange) -> int:
    """Checked at every step: a server can open the command to others, and roles change."""
    guild, permissions = exchange.player.guild, exchange.interaction.permissions
    if guild is None or not (permissions.manage_guild or permissions.administrator):
        raise RefusedError(Refusal.NOT_A_MANAGER)
    return guild


def _can_post(permissions: discord.Permissions | None) -> bool:
    return bool(permissions and permissions.view_channel and permissions.send_messages)


def _picker(control: Control, chosen: list[int], most: int, types: list[ChannelType]) -> Item:
    return row(
        ui.ChannelSelect(
            custom_id=control.id,
            channel_types=types,
            min_values=0,
            max_values=most,
            default_values=[discord.Object(channel) for channel in chosen],
        )
    )
