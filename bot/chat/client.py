"""The Discord client, and the one path that every command and control takes."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.chat import mishaps
from bot.chat.announcer import Announcer
from bot.chat.exchange import Exchange, Interaction
from bot.chat.features import FEATURES
from bot.chat.membership import Membership
from bot.chat.metrics import Metrics
from bot.chat.painter import Painter
from bot.chat.registration import register_commands
from bot.chat.widgets import ID_SEPARATOR
from bot.play.errors import RefusedError
from bot.play.parlour import Parlour
from bot.play.times import MINUTE

_CONTROLS = {verb: handler for feature in FEATURES for verb, handler in feature.controls.items()}
_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


class BisleyClient(discord.AutoShardedClient):
    def __init__(
        self,
        parlour: Parlour,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
    ) -> None:
        shards: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            **shards,
        )
        self.parlour = parlour
        self.membership = Membership(self, parlour)
        self.announcer = Announcer(self, parlour, self.membership)
        self.painter = Painter()
        self.animating = asyncio.Lock()
        self.metrics = Metrics(parlour.coaches)
        self.recent_boards: TTLCache[int, Interaction, int] = TTLCache(
            2000, 14 * MINUTE, parlour.clock
        )
        """Only the interaction that posted a private board can remove it, and not for long."""
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        for feature in FEATURES:
            for command in feature.commands:
                self.tree.add_command(command)
        self._in_hand: set[asyncio.Task[Any] | None] = set()
        self._is_stopping = False

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known once logged in"
        return discord.utils.oauth_url(self.application_id, permissions=_PERMISSIONS)

    async def setup_hook(self) -> None:
        if not self.shard_ids or 0 in self.shard_ids:
            await register_commands(self.tree, self.parlour.database)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (
            discord.InteractionType.component,
            discord.InteractionType.modal_submit,
        ):
            await self.attend(Exchange(interaction), _route)

    async def attend(
        self, exchange: Exchange, handler: Callable[[Exchange], Awaitable[None]]
    ) -> None:
        """Run a handler, and see that the player gets an answer whatever becomes of it."""
        task = asyncio.current_task()
        self._in_hand.add(task)
        try:
            with self.metrics.reply_seconds.time():
                try:
                    if self._is_stopping:
                        raise RefusedError("I'm restarting. Your game is safe: try again shortly.")
                    self.parlour.throttle.admit(exchange.visitor.id)
                    await handler(exchange)
                except mishaps.EXPECTED as error:
                    await mishaps.answer_expected(exchange, error)
            if exchange.interaction.type is discord.InteractionType.application_command:
                await self.announcer.catch_up(exchange)
        except Exception as error:
            await mishaps.answer_fault(exchange, error)
        finally:
            self._in_hand.discard(task)

    async def finish_moves_in_hand(self, seconds: float) -> None:
        """Turn new interactions away, and wait for those under way."""
        self._is_stopping = True
        if tasks := set(filter(None, self._in_hand)):
            await asyncio.wait(tasks, timeout=seconds)


async def _route(exchange: Exchange) -> None:
    verb, *arguments = exchange.custom_id.split(ID_SEPARATOR)
    if verb not in _CONTROLS:
        raise RefusedError("I don't know that control. Use /play to get your board back.")
    await _CONTROLS[verb](exchange, *arguments)
