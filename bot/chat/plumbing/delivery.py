"""Requests to Discord that fail, and whether they may have arrived all the same."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import aiohttp
import discord

from bot.chat.parts.widgets import Message
from bot.chat.plumbing.metrics import Metrics
from bot.play.todos import TryLaterError

log = logging.getLogger(__name__)

T = TypeVar("T")

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
INVALID_BODY = 50035
UPLOADS_LIMITED = (40005, 400001)
"""By their size, and in this server."""
_MISSING_PERMISSIONS = 50013
_UPLOAD_REFUSALS = {_MISSING_PERMISSIONS, INVALID_BODY, *UPLOADS_LIMITED}
ANSWERED_ALREADY = 40060
_TOO_FAST = 429


class UndeliveredError(TryLaterError):
    """Owed work that raises it is tried again."""

    def __init__(self, cause: Exception) -> None:
        super().__init__(f"{type(cause).__name__}: {cause}")
        self.code, refused = 0, isinstance(cause, aiohttp.ClientConnectorError)
        if isinstance(cause, discord.HTTPException):
            # discord.py retries after a 5xx, so "answered already" may be about our own first try.
            self.code, refused = cause.code, cause.status < 500 and cause.code != ANSWERED_ALREADY
        self.may_have_arrived = not refused
        self.is_final = refused and bool(self.code) and getattr(cause, "status", 0) != _TOO_FAST
        """Whether Discord said no, and would again."""


@contextmanager
def delivering() -> Iterator[None]:
    try:
        yield
    except UNDELIVERED as error:
        raise UndeliveredError(error) from error


@contextmanager
def if_discord_allows() -> Iterator[None]:
    """For tidying up, where a failure leaves things no worse."""
    try:
        with delivering():
            yield
    except UndeliveredError:
        return


async def deliver(message: Message, send: Callable[[Message], Awaitable[T]], metrics: Metrics) -> T:
    """Send a message, or its words alone if Discord refuses its upload."""
    try:
        with delivering():
            return await send(message)
    except UndeliveredError as error:
        if not (message.without_uploads and error.code in _UPLOAD_REFUSALS):
            raise
        metrics.errors.labels("upload").inc()
        log.warning("Discord refused an upload, so words go instead: %s", error)
    return await deliver(message.without_uploads(), send, metrics)


@contextmanager
def until_refused() -> Iterator[None]:
    """For an edit, which is no longer owed once the message or our right to it has gone."""
    try:
        yield
    except UndeliveredError as error:
        if not error.is_final:
            raise
