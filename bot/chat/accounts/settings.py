"""/settings."""

import asyncio
from collections.abc import Mapping

from discord import ButtonStyle, SelectOption

from bot.chat.parts.controls import ChooseSetting, PickLanguage, SwitchSetting
from bot.chat.parts.painter import look_of
from bot.chat.parts.widgets import (
    Button,
    Item,
    Message,
    button,
    illustrated,
    menu,
    rows,
    small,
    text,
)
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import command, on
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.plumbing.locks import Locks
from bot.model.players import Preferences
from bot.play.accounts.account import Accounts
from engine import GAMES
from engine.language import N_, _, speaking
from render import Layout, Theme, render_board, text_board

_MENUS: Mapping[str, tuple[str, Mapping[str, str]]] = {
    "theme": (
        N_("Theme"),
        {
            Theme.FELT: N_("Felt"),
            Theme.MIDNIGHT: N_("Midnight"),
            Theme.CLARET: N_("Claret"),
            Theme.CONTRAST: N_("High contrast"),
        },
    ),
    "layout": (N_("Layout"), {Layout.PHONE: N_("Phone"), Layout.ROW: N_("Traditional single row")}),
}
_SWITCHES = {
    "four_colour": N_("Four-colour deck"),
    "autoplay": N_("Autoplay"),
    "private": N_("Private boards"),
    "text_board": N_("Text board"),
    "hidden": N_("Hide my stats"),
    "takes_challenges": N_("Challenges"),
    "reminder": N_("Streak reminder"),
}
_PREVIEW_GAME = GAMES["bisley"]
_PREVIEW = _PREVIEW_GAME.deal(617)


class PlayerSettings:
    def __init__(self, accounts: Accounts, languages: LanguageChoices) -> None:
        self._accounts, self._languages, self._turns = accounts, languages, Locks()

    @command("settings", N_("Language, theme, layout, autoplay, a text board, and privacy."))
    async def settings(self, exchange: Exchange) -> None:
        preferences = await self._accounts.preferences(exchange.player.id)
        await exchange.aside(await _panel(preferences, self._languages))

    @on(ChooseSetting)
    async def choose(self, exchange: Exchange, pick: ChooseSetting) -> None:
        await self._change(exchange, pick.name, exchange.chosen[0])

    @on(PickLanguage)
    async def pick_language(self, exchange: Exchange, _pick: PickLanguage) -> None:
        await self._change(exchange, "language", self._languages.picked(exchange))

    @on(SwitchSetting)
    async def switch(self, exchange: Exchange, tap: SwitchSetting) -> None:
        await self._change(exchange, tap.name, tap.to)

    async def _change(self, exchange: Exchange, name: str, value: str | bool) -> None:
        async with self._turns[exchange.player.id]:
            changes = {name: value}
            if name == "reminder":
                changes["reminder_language"] = exchange.player.language
            preferences = await self._accounts.prefer(exchange.player.id, **changes)
            await self._languages.settle(exchange)
            with speaking(exchange.language):
                await exchange.replace(await _panel(preferences, self._languages))


async def _panel(preferences: Preferences, languages: LanguageChoices) -> Message:
    about = _(
        "They follow you to every server. Autoplay makes the moves that can't be wrong. "
        "Hiding takes you out of leaderboards, seasons and others' look-ups."
    )
    heading = text(_("## Your settings"), small(about))
    switches = [_switch(name, getattr(preferences, name)) for name in _SWITCHES]
    controls = [menu(_("Language"), PickLanguage(), languages.options(preferences.language))]
    controls += (_menu(name, getattr(preferences, name)) for name in _MENUS)
    controls += rows(switches)
    if preferences.text_board:
        return Message([heading, text(text_board(_PREVIEW_GAME, _PREVIEW)), *controls])
    picture = await asyncio.to_thread(render_board, _PREVIEW_GAME, _PREVIEW, look_of(preferences))
    alt = _("A sample table in your theme and layout.")
    return illustrated(heading, "preview.png", picture, alt, controls)


def _menu(name: str, current: str) -> Item:
    title, values = _MENUS[name]
    options = (
        SelectOption(
            label=_("{setting}: {value}", setting=_(title), value=_(shown)),
            value=str(value),
            default=value == current,
        )
        for value, shown in values.items()
    )
    return menu(_(title), ChooseSetting(name), options)


def _switch(name: str, is_on: bool) -> Button:
    setting = _(_SWITCHES[name])
    label = _("{setting}: on", setting=setting) if is_on else _("{setting}: off", setting=setting)
    style = ButtonStyle.success if is_on else ButtonStyle.secondary
    return button(label, SwitchSetting(name, to=not is_on), style)
