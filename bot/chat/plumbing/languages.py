"""Which language to speak: a player's own, or the server's for what belongs to a channel."""

from collections.abc import Iterator

import discord
from discord import SelectOption

from bot.chat.plumbing.exchange import Exchange
from bot.locales import Languages
from bot.play.accounts.account import Accounts
from bot.play.servers import Servers
from engine.language import Language, _

_AS_IN_DISCORD = "discord"
"""Stands for no choice in a menu, whose values cannot be empty."""


class LanguageChoices:
    def __init__(
        self, client: discord.Client, languages: Languages, accounts: Accounts, servers: Servers
    ) -> None:
        self._client, self._languages = client, languages
        self._accounts, self._servers = accounts, servers

    async def settle(self, exchange: Exchange) -> None:
        """Give an exchange its languages. If the database fails, the player's is Discord's."""
        interaction, matching = exchange.interaction, self._languages.matching
        exchange.language = matching(interaction.locale.value)
        if chosen := await self._accounts.language(exchange.player.id):
            exchange.language = matching(chosen)
        exchange.player = exchange.player._replace(language=exchange.language.code)
        own = exchange.language.code
        if interaction.guild_id is not None:
            own = await self._own(interaction.guild_id, interaction.guild, interaction.guild_locale)
        exchange.shared_language = lambda started_in: matching(own or started_in)

    async def of_server(self, guild_id: int | None, started_in: str = "") -> Language:
        """For a message that answers nobody."""
        guild = self._client.get_guild(guild_id or 0)
        own = await self._own(guild_id or 0, guild, guild.preferred_locale if guild else None)
        return self._languages.matching(own or started_in)

    async def of_player(self, player: int) -> Language:
        """For a direct message that answers nothing."""
        preferences = await self._accounts.preferences(player)
        return self._languages.matching(preferences.language or preferences.reminder_language)

    def options(self, current: str) -> Iterator[SelectOption]:
        """Each language goes by its own name, so that it can be found from any other."""
        label = _("Language: as in Discord")
        yield SelectOption(label=label, value=_AS_IN_DISCORD, emoji="🌐", default=not current)
        for code, name in self._languages.names.items():
            yield SelectOption(label=name, value=code, emoji="🌐", default=code == current)

    def picked(self, exchange: Exchange) -> str:
        """What to store for the option that was picked."""
        (code,) = exchange.chosen
        return code if code in self._languages.codes else ""

    async def _own(
        self, guild_id: int, guild: discord.Guild | None, locale: discord.Locale | None
    ) -> str:
        """Empty if it has none. Only a Community server can set one in Discord."""
        if chosen := await self._servers.language(guild_id):
            return chosen
        is_community = guild is not None and "COMMUNITY" in guild.features
        is_set = is_community or locale is not discord.Locale.american_english
        return locale.value if locale and is_set else ""
