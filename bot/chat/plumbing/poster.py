"""Posting in a channel unasked: retried until it arrives, and never doubled."""

import hashlib
import logging
import zlib
from datetime import UTC, datetime

from discord.components import TextDisplay

from bot.chat.parts.widgets import Message
from bot.chat.plumbing.channels import Channels
from bot.chat.plumbing.delivery import UndeliveredError, deliver, delivering
from bot.chat.plumbing.metrics import Metrics
from bot.model.times import MINUTE, SECOND, Clock
from bot.model.todos import Todo
from bot.play.todos import Todos, TryLaterError

log = logging.getLogger(__name__)

# Discord drops a repeat of a message's nonce for "a few minutes".
_NONCE_LASTS = 2 * MINUTE
_NONCE_LENGTH = 25
_MESSAGES_SEARCHED = 500


class Poster:
    def __init__(self, channels: Channels, todos: Todos, clock: Clock, metrics: Metrics) -> None:
        self._channels, self._todos, self._clock, self._metrics = channels, todos, clock, metrics

    async def post(
        self, todo: Todo, channel: int, message: Message, *, role: int | None = None
    ) -> bool:
        """False if an earlier try may have arrived, and there is no telling whether it did."""
        # Discord hands a component's number back, which lets a later try recognise this post.
        mark = message.items[0].id = zlib.crc32(todo.id.encode()) % 2**30 + 1000
        now, sent_at = self._clock(), todo.sent_at
        try:
            if sent_at and now - sent_at > _NONCE_LASTS:
                # Without the permission, Discord answers as if the channel were empty.
                if not self._channels.permissions(channel).read_message_history:
                    log.warning("A post in channel %d may be lost: I cannot read there.", channel)
                    return False
                if await self._is_there(channel, mark, since=sent_at - MINUTE):
                    return True
                sent_at = None
            await self._send(todo, channel, message, role, sent_at)
        except UndeliveredError as error:
            raise TryLaterError(f"channel {channel}: {error}") from error
        return True

    async def edit(self, channel: int, posted: int, message: Message) -> None:
        async def send(message: Message) -> None:
            old = self._channels.messages(channel).get_partial_message(posted)
            await old.edit(view=message.view(), attachments=message.files())

        await deliver(message, send, self._metrics)

    async def _send(
        self, todo: Todo, channel: int, message: Message, role: int | None, sent_at: int | None
    ) -> None:
        async def send(message: Message) -> None:
            await self._channels.messages(channel).send(
                view=message.view(),
                files=message.files(),
                allowed_mentions=message.mentions(role),
                nonce=hashlib.sha256(todo.id.encode()).hexdigest()[:_NONCE_LENGTH],
            )

        await self._todos.note_sent(todo, sent_at or self._clock())
        try:
            await deliver(message, send, self._metrics)
        except UndeliveredError as error:
            if not (error.may_have_arrived or sent_at):
                await self._todos.note_sent(todo, None)
            raise

    async def _is_there(self, channel: int, mark: int, *, since: int) -> bool:
        after = datetime.fromtimestamp(since / SECOND, UTC)
        history = self._channels.messages(channel).history
        with delivering():
            async for message in history(after=after, limit=_MESSAGES_SEARCHED):
                marks = (each.id for each in message.components if isinstance(each, TextDisplay))
                if message.author.bot and mark in marks:
                    return True
        return False
