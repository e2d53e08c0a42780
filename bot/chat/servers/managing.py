"""What the managers' pages share."""

from typing import Any

import discord
from discord import SelectOption, app_commands, ui

from bot.chat.parts.control_ids import Control
from bot.chat.parts.controls import ShowServer
from bot.chat.parts.widgets import Item, Message, button, menu, row
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import AnyHandler
from bot.model.times import DAY, HOUR
from bot.play.refusals import Refusal, RefusedError
from engine.language import _, pgettext


def for_managers(handler: AnyHandler) -> AnyHandler:
    """Discord offers the command only to them, unless the server says otherwise."""
    app_commands.default_permissions(manage_guild=True)(handler)
    app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(handler)
    return app_commands.allowed_installs(guilds=True, users=False)(handler)


def managed_guild(exchange: Exchange) -> int:
    """Checked at every step: a server can open a command to others, and roles change."""
    guild = exchange.player.guild
    if guild is None or not exchange.is_manager:
        raise RefusedError(Refusal.NOT_A_MANAGER)
    return guild


async def show_page(exchange: Exchange, items: list[Item]) -> None:
    is_on_a_page = exchange.tapped and exchange.tapped.is_private
    await (exchange.replace if is_on_a_page else exchange.aside)(Message(items))


def back_button() -> Item:
    return button(pgettext("server", "Back"), ShowServer())


def hour_menu(control: Control, chosen: int) -> Item:
    hours = (
        SelectOption(label=_("At {time}", time=_o_clock(h)), value=str(h), default=h == chosen)
        for h in range(DAY // HOUR)
    )
    return menu(_("Hour"), control, hours)


def picker(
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


def _o_clock(hour: int) -> str:
    return f"{hour:02}:00"
