"""Posting in a channel unasked: retried until it arrives, and never doubled."""

import hashlib
import logging
import zlib
from datetime import UTC, datetime

import discord
from discord.components import TextDisplay

from bot.chat.parts.widgets import Message
from bot.chat.plumbing.channels import Channels
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.outbox import Outbox
from bot.model.servers import Fault
from bot.model.times import MINUTE, SECOND, Clock
from bot.model.todos import Todo
from bot.play.todos import Todos

log = logging.getLogger(__name__)

# Discord drops a repeat of a message's nonce for "a few minutes".
_NONCE_LASTS = 2 * MINUTE
_NONCE_LENGTH = 25
_MESSAGES_SEARCHED = 500


class Poster:
    def __init__(
        self, client: discord.Client, outbox: Outbox, channels: Channels, todos: Todos, clock: Clock
    ) -> None:
        self._client, self._outbox, self._channels = client, outbox, channels
        self._todos, self._clock = todos, clock

    async def post(
        self, todo: Todo, channel: int, message: Message, *, role: int | None = None
    ) -> int | None:
        """The message's id, or None if an earlier try may have arrived but cannot be looked for.

        Raises `UndeliveredError`.
        """
        # Discord hands a component's number back, which lets a later try recognise this post.
        mark = message.items[0].id = zlib.crc32(todo.id.encode()) % 2**30 + 1000
        now, sent_at = self._clock(), todo.sent_at
        if sent_at and abs(now - sent_at) > _NONCE_LASTS:
            # Without the permission, Discord answers as if the channel were empty.
            faults = await self._channels.faults(todo.guild or 0, channel)
            if Fault.CANNOT_READ in faults or Fault.CANNOT_CONNECT in faults:
                log.warning("A post in channel %d may be lost: I cannot read there.", channel)
                return None
            since = min(sent_at, now) - MINUTE
            if found := await self._outbox.ask(channel, lambda: self._find(channel, mark, since)):
                return found
            sent_at = None
        await self._todos.note_sent(todo, sent_at or now)
        nonce = hashlib.sha256(todo.id.encode()).hexdigest()[:_NONCE_LENGTH]
        try:
            return await self._outbox.send(channel, message, role=role, nonce=nonce)
        except UndeliveredError as error:
            if not (error.may_have_arrived or sent_at):
                await self._todos.note_sent(todo, None)
            raise

    async def _find(self, channel: int, mark: int, since: int) -> int | None:
        after = datetime.fromtimestamp(since / SECOND, UTC)
        history = self._client.get_partial_messageable(channel).history
        async for message in history(after=after, limit=_MESSAGES_SEARCHED):
            marks = (each.id for each in message.components if isinstance(each, TextDisplay))
            if message.author.bot and mark in marks:
                return message.id
        return None
