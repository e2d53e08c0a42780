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
from bot.chat.plumbing.delivery import UPLOADS_LIMITED, UndeliveredError, deliver, delivering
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
        self._refusing_uploads: set[int] = set()

    def refuses_uploads(self, channel: int) -> bool:
        """Whether the last picture was refused, which no permission foretells."""
        return channel in self._refusing_uploads

    def wake(self, channel: int) -> None:
        self._resting.pop(channel, None)

    async def ask(self, channel: int, request: Callable[[], Awaitable[T]]) -> T:
        await self._take_turn(channel)
        return await self._in_time(channel, request)

    async def send(
        self, channel: int, message: Message, *, role: int | None = None, nonce: str | None = None
    ) -> int:
        async def send(message: Message) -> int:
            try:
                sent = await self._client.get_partial_messageable(channel).send(
                    view=message.view(),
                    files=message.files(),
                    allowed_mentions=message.mentions(role),
                    nonce=nonce or secrets.token_hex(8),
                )
            except discord.HTTPException as error:
                if error.code in UPLOADS_LIMITED:
                    self._refusing_uploads.add(channel)
                raise
            if message.uploads:
                self._refusing_uploads.discard(channel)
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
            self._edited[channel] = time.perf_counter()
            await self._in_open_thread(channel, lambda: deliver(message, send, self._metrics))

        async with self._edit_turns[channel]:
            if last := self._edited.get(channel):
                await asyncio.sleep(last + EDIT_GAP_SECONDS - time.perf_counter())
            await self._take_turn(channel)
            yield edit

    async def delete(self, channel: int, posted: int) -> None:
        await self._take_turn(channel)
        await self._in_open_thread(channel, self._posted(channel, posted).delete)

    def _posted(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)

    async def _take_turn(self, channel: int) -> None:
        if channel in self._resting:
            raise UndeliveredError(TimeoutError(f"channel {channel} has not been answering"))
        await self._pace.wait()
        # Or else all that had waited would go at once, and meet the limit again.
        while await self._outwait_global_limit():
            await self._pace.wait()

    async def _outwait_global_limit(self) -> bool:
        """False if Discord has not told the whole bot to wait."""
        is_over = self._client.http._global_over
        return bool(is_over) and not is_over.is_set() and await is_over.wait()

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
        seconds, asking = REQUEST_SECONDS, asyncio.ensure_future(request())
        try:
            await asyncio.wait([asking], timeout=seconds)
            # A global limit is no fault of this channel's. And if it were cut short while it
            # waits one out, discord.py would never send again.
            while not asking.done() and await self._outwait_global_limit():
                await asyncio.wait([asking], timeout=seconds)
        finally:
            is_late = asking.cancel()
        if is_late:
            self._resting[channel] = True
            self._metrics.errors.labels("timeout").inc()
            raise UndeliveredError(TimeoutError(f"channel {channel} took over {seconds:g} s"))
        with delivering():
            return asking.result()
