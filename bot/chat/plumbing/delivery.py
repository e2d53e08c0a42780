"""Requests to Discord that fail, and whether they may have arrived all the same."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

INVALID_BODY = 50035
# Missing permissions, file too large, uploads limited in this server.
UPLOAD_REFUSALS = {50013, 40005, 400001, INVALID_BODY}
ANSWERED_ALREADY = 40060


class UndeliveredError(Exception):
    def __init__(self, cause: Exception) -> None:
        super().__init__(f"{type(cause).__name__}: {cause}")
        self.code, refused = 0, isinstance(cause, aiohttp.ClientConnectorError)
        if isinstance(cause, discord.HTTPException):
            # discord.py retries after a 5xx, so "answered already" may be about our own first try.
            self.code, refused = cause.code, cause.status < 500 and cause.code != ANSWERED_ALREADY
        self.may_have_arrived = not refused


@contextmanager
def delivering() -> Iterator[None]:
    try:
        yield
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise UndeliveredError(error) from error


@contextmanager
def if_discord_allows() -> Iterator[None]:
    """For tidying up, where a failure leaves things no worse."""
    try:
        with delivering():
            yield
    except UndeliveredError:
        return
