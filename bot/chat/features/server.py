"""/server."""

import discord
from discord import ChannelType, app_commands, ui

from bot.chat.exchange import Exchange
from bot.chat.feature import Feature
from bot.chat.widgets import MENU_LENGTH, Item, Message, control_id, row, text
from bot.play.errors import RefusedError

feature = Feature()
_POSTABLE = [ChannelType.text, ChannelType.news]


@feature.command("server", "Choose where boards are public, and where daily results go.")
@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
async def server(exchange: Exchange) -> None:
    await exchange.aside(await _panel(exchange, _managed_guild(exchange)))


@feature.control("public-channels")
async def choose_public_channels(exchange: Exchange) -> None:
    guild = _managed_guild(exchange)
    await exchange.parlour.venues.set_public_channels(guild, map(int, exchange.chosen))
    await exchange.replace(await _panel(exchange, guild))


@feature.control("results-channel")
async def choose_results_channel(exchange: Exchange) -> None:
    guild = _managed_guild(exchange)
    await exchange.parlour.venues.set_results_channel(guild, next(map(int, exchange.chosen), None))
    await exchange.replace(await _panel(exchange, guild))


def _managed_guild(exchange: Exchange) -> int:
    """Checked at every step: a server can open the command to others, and roles change."""
    permissions = exchange.interaction.permissions
    if exchange.visitor.guild is None or not (
        permissions.manage_guild or permissions.administrator
    ):
        raise RefusedError("That needs the Manage Server permission.")
    return exchange.visitor.guild


async def _panel(exchange: Exchange, guild: int) -> Message:
    public, results = await exchange.parlour.venues.settings(guild)
    where = ", ".join(f"<#{channel}>" for channel in public)
    return Message(
        [
            text(
                "## Server settings",
                f"Boards and look-ups are public in {where}, and private elsewhere."
                if public
                else "Boards and look-ups are public in every channel. Pick some to limit them.",
            ),
            _picker("public-channels", public, MENU_LENGTH, [*_POSTABLE, ChannelType.forum]),
            text(
                f"Each day's results go to <#{results}> just after midnight UTC. "
                "I need to be able to send messages there."
                if results
                else "Daily results are not posted. Pick a channel to get them."
            ),
            _picker("results-channel", [results] if results else [], 1, _POSTABLE),
        ]
    )


def _picker(verb: str, chosen: list[int], most: int, types: list[ChannelType]) -> Item:
    return row(
        ui.ChannelSelect(
            custom_id=control_id(verb),
            channel_types=types,
            min_values=0,
            max_values=most,
            default_values=[discord.Object(channel) for channel in chosen],
        )
    )
