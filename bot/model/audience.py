"""Who sees a message. Every post, edit and announcement asks `is_public`."""

from collections.abc import Collection
from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Audience(StrEnum):
    """Who a game, or anything else that is shown, is meant for."""

    PUBLIC = "public"
    PRIVATE = "private"
    USUAL = "usual"
    """Whatever the player's setting is at the time."""

    @staticmethod
    def of(private: bool | None) -> "Audience":
        if private is None:
            return Audience.USUAL
        return Audience.PRIVATE if private else Audience.PUBLIC

    def is_private(self, *, usually: bool) -> bool:
        return usually if self is Audience.USUAL else self is Audience.PRIVATE


class Voice(Enum):
    """How far the way that the bot is installed lets it be heard."""

    FULL = auto()
    REPLIES = auto()
    """It can only answer: it is not in the server, or cannot see the channel."""
    PRIVATE_REPLIES = auto()
    """The same, in a server that shows such answers to the caller alone."""


class Channel(NamedTuple):
    id: int
    guild: int | None = None
    parent: int | None = None
    """The channel that a thread belongs to."""
    voice: Voice = Voice.FULL


def is_public(
    channel: Channel,
    allowed: Collection[int],
    audience: Audience = Audience.PUBLIC,
    *,
    usually_private: bool = False,
    is_reply: bool = True,
) -> bool:
    """`allowed` are the server's public channels. If it has chosen none, all are."""
    if audience.is_private(usually=usually_private):
        return False
    if channel.voice is Voice.PRIVATE_REPLIES or (channel.voice is Voice.REPLIES and not is_reply):
        return False
    return not allowed or channel.id in allowed or channel.parent in allowed
