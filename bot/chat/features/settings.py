"""/settings."""

import asyncio
from collections.abc import Mapping

from discord import ButtonStyle, SelectOption

from bot.chat.exchange import Exchange, look_of
from bot.chat.feature import Feature
from bot.chat.widgets import Item, Message, button, control_id, illustrated, menu, rows, text
from bot.store.players import Preferences
from engine import GAMES
from render import Layout, Theme, render_board, text_board

feature = Feature()

_MENUS: Mapping[str, Mapping[str, str]] = {
    "theme": {theme.value: theme.capitalize() for theme in Theme}
    | {Theme.CONTRAST.value: "High contrast"},
    "layout": {Layout.PHONE.value: "Phone", Layout.ROW.value: "Traditional single row"},
}
_SWITCHES = {
    "four_colour": "Four-colour deck",
    "autoplay": "Autoplay",
    "private": "Private boards",
    "text_board": "Text board",
    "hidden": "Hide my figures",
    "takes_challenges": "Challenges",
}
_PREVIEW_GAME = GAMES["bisley"]
_PREVIEW = _PREVIEW_GAME.deal(617)


@feature.command("settings", "Theme, layout, autoplay, a text board, and privacy.")
async def settings(exchange: Exchange) -> None:
    await exchange.aside(await _panel(await exchange.preferences()))


@feature.control("choose")
async def choose(exchange: Exchange, name: str) -> None:
    await _change(exchange, name, exchange.chosen[0])


@feature.control("switch")
async def switch(exchange: Exchange, name: str, to: str) -> None:
    await _change(exchange, name, to == "on")


async def _change(exchange: Exchange, name: str, value: str | bool) -> None:
    preferences = await exchange.parlour.accounts.prefer(exchange.visitor.id, **{name: value})
    await exchange.replace(await _panel(preferences))


async def _panel(preferences: Preferences) -> Message:
    heading = text(
        "## Your settings",
        "-# They follow you to every server. Autoplay sends home the cards that can't be needed. "
        "Hiding takes you off leaderboards and out of others' look-ups.",
    )
    switches = [_switch(name, getattr(preferences, name)) for name in _SWITCHES]
    controls = [*(_menu(name, getattr(preferences, name)) for name in _MENUS)]
    controls += [*rows(switches[:3]), *rows(switches[3:])]
    if preferences.text_board:
        return Message([heading, text(text_board(_PREVIEW_GAME, _PREVIEW)), *controls])
    picture = await asyncio.to_thread(render_board, _PREVIEW_GAME, _PREVIEW, look_of(preferences))
    alt = "A sample table in your theme and layout."
    return illustrated(heading, "preview.png", picture, alt, controls)


def _menu(name: str, current: str) -> Item:
    title = name.capitalize()
    options = (
        SelectOption(label=f"{title}: {shown}", value=value, default=value == current)
        for value, shown in _MENUS[name].items()
    )
    return menu(title, control_id("choose", name), options)


def _switch(name: str, is_on: bool) -> Item:
    now, then = ("on", "off") if is_on else ("off", "on")
    style = ButtonStyle.success if is_on else ButtonStyle.secondary
    return button(f"{_SWITCHES[name]}: {now}", control_id("switch", name, then), style)
