"""Registering the slash commands. Discord rations that, so it happens only after a change."""

import hashlib
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.locales import Languages
from bot.play.servers import Servers

log = logging.getLogger(__name__)

ENTRY_POINT = 4
_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


class RegistrationError(Exception):
    """Discord will go on refusing until the host changes something."""


class _Translator(app_commands.Translator):
    def __init__(self, languages: Languages) -> None:
        self._languages = languages

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        translated = self._languages.matching(locale.value).catalogue.gettext(string.message)
        return None if context.location in _NAMES or translated == string.message else translated


async def register_commands(
    tree: app_commands.CommandTree[Any], servers: Servers, languages: Languages
) -> None:
    http, application = tree.client.http, tree.client.application_id
    translator = _Translator(languages)
    ours = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    fingerprint = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
    with _refusals():
        registered = await http.get_global_commands(application)
    # An application with Activities has an Entry Point command, which `tree.sync` would leave out.
    entry_points = [each for each in registered if each.get("type") == ENTRY_POINT]
    # Something else may have replaced them since, such as another program on this token.
    names = {each["name"] for each in registered if each not in entry_points}
    is_unchanged = fingerprint == await servers.commands_fingerprint(application)
    if is_unchanged and names == {each["name"] for each in ours}:
        return
    with _refusals():
        await http.bulk_upsert_global_commands(application, [*ours, *entry_points])
    log.info("Registered %d slash commands.", len(ours))
    await servers.set_commands_fingerprint(application, fingerprint)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.status in (400, 403):
            raise RegistrationError(" ".join(error.text.split())) from error
        raise
