"""One interaction, and the ways of answering it in time.

An answer that is ready soon goes directly, in one request. Otherwise the interaction is
acknowledged, and the same calls finish the job through its webhook.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeAlias, cast

import discord
from discord.utils import MISSING

from bot.chat.parts.control_ids import Control, read_control
from bot.chat.parts.widgets import Message, text
from bot.chat.plumbing.delivery import (
    ANSWERED_ALREADY,
    UndeliveredError,
    deliver,
    delivering,
    if_discord_allows,
)
from bot.chat.plumbing.metrics import Metrics
from bot.model.audience import Channel, Voice
from bot.model.players import Player
from engine.language import ENGLISH, Language

log = logging.getLogger(__name__)
Interaction: TypeAlias = discord.Interaction[discord.Client]

# Discord allows three seconds, and the upload needs its share.
DIRECT_SECONDS = 1.5
_UNKNOWN_MESSAGE = 10008


class Sent(NamedTuple):
    id: int
    is_private: bool
    remove: Callable[[], Awaitable[None]] | None = None
    """For a new message. It works for a quarter of an hour."""
    is_follow_up: bool = False


class Exchange:
    def __init__(self, interaction: Interaction, metrics: Metrics) -> None:
        self.interaction, self._metrics = interaction, metrics
        self.began = time.perf_counter()
        rights = interaction.permissions
        self.is_manager = rights.manage_guild or rights.administrator
        is_moderator = rights.manage_messages or self.is_manager
        self.player = self.as_player(interaction.user)._replace(is_moderator=is_moderator)
        self.channel = _channel_of(interaction)
        self.language = ENGLISH
        self.shared_language: Callable[[str], Language] = lambda _started_in: ENGLISH
        """The player's, and that of a thing which the channel shares, given the language that it
        was started in. `LanguageChoices` settles both."""
        self.afterwards: list[Callable[[], Awaitable[None]]] = []
        """Slow work that no part of the answer should wait for."""
        self._data = cast("dict[str, Any]", interaction.data or {})
        self._sending = asyncio.Lock()
        self._is_acknowledged = self._is_thinking = False
        """Thinking, a private placeholder is waiting to be filled."""
        self._late: asyncio.Task[None] | None = None

    def as_player(self, user: discord.User | discord.Member) -> Player:
        return Player(user.id, user.display_name, self.interaction.guild_id)

    @property
    def custom_id(self) -> str:
        return str(self._data.get("custom_id", ""))

    @cached_property
    def control(self) -> Control:
        """The one that was used. Raises `UnknownControlError`."""
        return read_control(self.custom_id)

    @property
    def chosen(self) -> list[str]:
        """The values picked in a menu."""
        return list(self._data.get("values", ()))

    @property
    def typed(self) -> str:
        """The text in a form's one input."""
        holder = self._data["components"][0]
        return str((holder.get("component") or holder["components"][0]).get("value") or "")

    @property
    def tapped(self) -> Sent | None:
        message = self.interaction.message
        return Sent(message.id, message.flags.ephemeral) if message else None

    @property
    def can_upload(self) -> bool:
        return self.player.guild is None or self.interaction.app_permissions.attach_files

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Acknowledge the interaction if it would otherwise be answered late, or not at all."""
        timer = asyncio.get_running_loop().call_later(DIRECT_SECONDS, self._running_late)
        try:
            yield
        except asyncio.CancelledError:
            if self._late:
                self._late.cancel()
            raise
        finally:
            timer.cancel()
            if self._late:
                await self._late

    async def acknowledge(self, *, thinking: bool = False) -> None:
        """A tap shows nothing, unless `thinking`. Who may see the answer is not yet known."""
        thinking = thinking or self.tapped is None
        async with self._sending:
            if not self._is_answered:
                try:
                    with delivering():
                        await self.interaction.response.defer(ephemeral=True, thinking=thinking)
                except UndeliveredError as error:
                    if error.code != ANSWERED_ALREADY:
                        raise
                self._is_acknowledged, self._is_thinking = True, thinking

    async def open_form(self, form: discord.ui.Modal) -> bool:
        """False if it is too late: a form can only be the first answer."""
        async with self._sending:
            if self._is_answered:
                return False
            with delivering():
                await self.interaction.response.send_modal(form)
            return True

    async def tell(self, *lines: str) -> None:
        await self.aside(Message([text(*lines)]))

    async def aside(self, message: Message) -> None:
        await self.post(message, private=True)

    async def post(self, message: Message, *, private: bool) -> Sent:
        return await self._deliver(message, partial(self._post, private=private))

    async def replace(self, message: Message) -> Sent:
        """Swap the message that was tapped for this one, or failing that post it."""
        return await self._deliver(message, self._replace)

    async def amend(self, sent: Sent, message: Message) -> None:
        """Edit a message that this exchange has posted or replaced."""

        async def edit(message: Message) -> Sent:
            change: Callable[..., Awaitable[object]] = self.interaction.edit_original_response
            if sent.is_follow_up:
                change = partial(self.interaction.followup.edit_message, sent.id)
            await change(view=message.view(), attachments=message.files())
            return sent

        await self._deliver(message, edit)

    @property
    def _is_answered(self) -> bool:
        return self._is_acknowledged or self.interaction.response.is_done()

    def _running_late(self) -> None:
        self._late = asyncio.create_task(self._acknowledge_late())

    async def _acknowledge_late(self) -> None:
        try:
            await self.acknowledge()
        except UndeliveredError as error:
            log.warning("An acknowledgement did not reach Discord: %s", error)

    async def _deliver(self, message: Message, send: Callable[[Message], Awaitable[Sent]]) -> Sent:
        if message.without_uploads and not self.can_upload:
            message = message.without_uploads()
        async with self._sending:
            return await deliver(message, send, self._metrics)

    async def _post(self, message: Message, *, private: bool) -> Sent:
        interaction = self.interaction
        if not self._is_answered:
            reply = await interaction.response.send_message(ephemeral=private, **_parts(message))
            remove = interaction.delete_original_response
            return Sent(reply.message_id or 0, reply.is_ephemeral(), remove)
        if not self._is_thinking:
            return await self._follow_up(message, private=private)
        if private and (sent := await self._edit_original(message)):
            self._is_thinking = False
            return sent._replace(remove=interaction.delete_original_response)
        # Until the placeholder is filled, Discord would put a follow-up in its place.
        await interaction.edit_original_response(view=Message([text("…")]).view())
        sent = await self._follow_up(message, private=private)
        self._is_thinking = False
        with if_discord_allows():
            await interaction.delete_original_response()
        return sent

    async def _replace(self, message: Message) -> Sent:
        tapped = self.tapped
        assert tapped is not None, "only a control replaces its message"
        if not self._is_answered:
            response = self.interaction.response
            await response.edit_message(view=message.view(), attachments=message.files())
            return tapped
        edited = await self._edit_original(message)
        return edited or await self._follow_up(message, private=tapped.is_private)

    async def _edit_original(self, message: Message) -> Sent | None:
        """None if it has gone, or if Discord will not edit an upload in, as has been reported."""
        try:
            edited = await self.interaction.edit_original_response(
                view=message.view(), attachments=message.files()
            )
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_MESSAGE or (error.status == 400 and message.uploads):
                log.warning("Discord refused an edit, so a new message goes instead: %s", error)
                return None
            raise
        return Sent(edited.id, edited.flags.ephemeral)

    async def _follow_up(self, message: Message, *, private: bool) -> Sent:
        sent = await self.interaction.followup.send(ephemeral=private, wait=True, **_parts(message))
        return Sent(sent.id, sent.flags.ephemeral, sent.delete, is_follow_up=True)


def _parts(message: Message) -> dict[str, Any]:
    files = message.files() or MISSING
    return {"view": message.view(), "files": files, "allowed_mentions": message.mentions()}


def _channel_of(interaction: Interaction) -> Channel:
    guild = interaction.guild_id
    parent = getattr(interaction.channel, "parent_id", None)
    return Channel(interaction.channel_id or 0, guild, parent, _voice_of(interaction))


def _voice_of(interaction: Interaction) -> Voice:
    if interaction.guild_id is None:
        return Voice.FULL if interaction.context.dm_channel else Voice.REPLIES
    if guild := interaction.client.get_guild(interaction.guild_id):
        # A private thread has its parent's permissions. The gateway tells only of those we are in.
        here = interaction.channel
        is_private = isinstance(here, discord.Thread) and here.is_private()
        is_left_out = is_private and not guild.get_thread(interaction.channel_id or 0)
        can_see = interaction.app_permissions.view_channel and not is_left_out
        return Voice.FULL if can_see else Voice.REPLIES
    is_heard = interaction.is_guild_integration() or interaction.permissions.use_external_apps
    return Voice.REPLIES if is_heard else Voice.PRIVATE_REPLIES
