"""The connection to Discord."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.chat.plumbing.delivery import INVALID_BODY, UNDELIVERED
from bot.chat.plumbing.exchange import Interaction

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    read_message_history=True,
)
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


def _lost_suggestions_are_no_error(record: logging.LogRecord) -> bool:
    """discord.py sends them itself, and logs each that Discord no longer wants as an error."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, UNDELIVERED) and getattr(error, "code", 0) != INVALID_BODY:
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
        record.msg, record.args = "A reply did not reach Discord: %s", (error,)
    return True


logging.getLogger("discord.app_commands.tree").addFilter(_lost_suggestions_are_no_error)


class BisleyClient(discord.AutoShardedClient):
    use_control: Callable[[Interaction], Awaitable[None]]
    register_commands: Callable[[], Awaitable[None]]
    greet: Callable[[int], Awaitable[None]]
    """These are set when the bot is put together, from parts that need the client themselves."""

    def __init__(self, shard_count: int | None = None, shard_ids: list[int] | None = None) -> None:
        shards: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            **shards,
        )
        self.tree = app_commands.CommandTree[discord.Client](
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known once logged in"
        return invite_link(self.application_id)

    @property
    def is_connected(self) -> bool:
        return self.is_ready() and not all(shard.is_closed() for shard in self.shards.values())

    def serves(self, guild: int) -> bool:
        """Whether this process has the server's shard, and knows by now if it is a member."""
        shard = (guild >> 22) % (self.shard_count or 1)
        return self.is_ready() and (not self.shard_ids or shard in self.shard_ids)

    async def setup_hook(self) -> None:
        if not self.shard_ids or 0 in self.shard_ids:
            await self.register_commands()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.greet(guild.id)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CONTROLS:
            await self.use_control(interaction)
