"""Registering the slash commands. Discord rations that, so it happens only after a change."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.store import postings
from bot.store.database import Database

log = logging.getLogger(__name__)


async def register_commands(tree: app_commands.CommandTree[Any], database: Database) -> None:
    application = tree.client.application_id
    payload = json.dumps([command.to_dict(tree) for command in tree.get_commands()], sort_keys=True)
    fingerprint = hashlib.sha256(payload.encode()).hexdigest()
    if fingerprint == await postings.commands_fingerprint(database.reads, application):
        # Something else may have replaced them since, such as another program on this token.
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command.name for command in tree.get_commands()}:
            return
    log.info("Registered %d slash commands.", len(await tree.sync()))
    async with database.transaction() as sql:
        await postings.set_commands_fingerprint(sql, application, fingerprint)
