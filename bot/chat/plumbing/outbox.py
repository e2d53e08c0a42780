"""Requests that answer nobody: paced, each with a time limit, and each channel apart."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

import discord
from cachetools import TTLCache

from bot.chat.parts.widgets import Message
from bot.chat.plumbing.delivery import UndeliveredError, deliver, delivering
from bot.chat.plumbing.locks import Locks
from bot.chat.plumbing.metrics import Metrics
from bot.model.clocks import Stopwatch
from bot.model.times import SECOND, Clock
from bot.play.pace import Pace

T = TypeVar("T")

REQUEST_SECONDS = 10.0
REQUEST_GAP_SECONDS = 1 / 45
"""Discord allows 50 requests a second in all."""
EDIT_GAP_SECONDS = 2.5
"""Discord allows a channel about five edits in five seconds, and fewer of old messages."""

_REST = 15 * SECOND
_THREAD_ARCHIVED = 50083


class Outbox:
    """Every method raises `UndeliveredError`."""

    def __init__(self, client: discord.Client, clock: Clock, metrics: Metrics) -> None:
        self._client, self._metrics = client, metrics
        self._pace, self._edit_turns = Pace(REQUEST_GAP_SECONDS), Locks()
        self._edited: TTLCache[int, float] = TTLCache(10_000, 60)
        self._resting: TTLCache[int, bool, int] = TTLCache(10_000, _REST, Stopwatch(clock))
        """Channels that did not answer in time. Nothing is asked of them for a while."""

    def is_resting(self, channel: int) -> bool:
        return channel in self._resting

    def rest(self, channel: int) -> None:
        self._resting[channel] = True

    def wake(self, channel: int) -> None:
        self._resting.pop(channel, None)

    async def ask(self, channel: int, request: Callable[[], Awaitable[T]]) -> T:
        await self._take_turn(channel)
        return await self._in_time(channel, request)

    async def send(
        self, channel: int, message: Message, *, role: int | None = None, nonce: str | None = None
    ) -> int:
        async def send(message: Message) -> int:
            sent = await self._client.get_partial_messageable(channel).send(
                view=message.view(),
                files=message.files(),
                allowed_mentions=message.mentions(role),
                nonce=nonce or secrets.token_hex(8),
            )
            return sent.id

        return await self.ask(channel, lambda: deliver(message, send, self._metrics))

    @asynccontextmanager
    async def editing(
        self, channel: int, posted: int
    ) -> AsyncIterator[Callable[[Message], Awaitable[None]]]:
        """Wait for a turn to edit. What is worded only then is as new as it can be."""

        async def send(message: Message) -> None:
            await self._posted(channel, posted).edit(
                view=message.view(), attachments=message.files()
            )

        async def edit(message: Message) -> None:
            self._edited[channel] = time.monotonic()
            await self._in_open_thread(channel, lambda: deliver(message, send, self._metrics))

        async with self._edit_turns[channel]:
            if channel in self._edited:
                await asyncio.sleep(self._edited[channel] + EDIT_GAP_SECONDS - time.monotonic())
            await self._take_turn(channel)
            yield edit

    async def delete(self, channel: int, posted: int) -> None:
        await self._take_turn(channel)
        await self._in_open_thread(channel, self._posted(channel, posted).delete)

    def _posted(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)

    async def _take_turn(self, channel: int) -> None:
        if self.is_resting(channel):
            raise UndeliveredError(TimeoutError(f"channel {channel} has not been answering"))
        await self._pace.wait()

    async def _in_open_thread(self, channel: int, request: Callable[[], Awaitable[None]]) -> None:
        """Whoever may post in an archived thread may open it again, unless it is locked."""
        try:
            await self._in_time(channel, request)
        except UndeliveredError as error:
            if error.code != _THREAD_ARCHIVED:
                raise
            await self.ask(channel, lambda: self._client.http.edit_channel(channel, archived=False))
            await self.ask(channel, request)

    async def _in_time(self, channel: int, request: Callable[[], Awaitable[T]]) -> T:
        with delivering():
            try:
                async with asyncio.timeout(REQUEST_SECONDS):
                    return await request()
            except TimeoutError:
                self.rest(channel)
                self._metrics.errors.labels("timeout").inc()
                # Cut short while it waits out a global limit, discord.py would never send again.
                self._client.http._global_over.set()
                raise TimeoutError(f"no answer in {REQUEST_SECONDS:g} s") from None
