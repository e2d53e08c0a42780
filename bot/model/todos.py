"""Work that is owed. It is recorded by the transaction that makes it so, and done afterwards."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.model.attempts import new_id


class Work(StrEnum):
    """Each names what its `subject` is."""

    SETTLE_EVENT = "settle-event"
    UPDATE_EVENT_OFFER = "update-event-offer"
    ANNOUNCE_EVENT = "announce-event"
    UPDATE_PUZZLE = "update-puzzle"
    ANNOUNCE_DAY = "announce-day"
    CLOSE_SEASON = "close-season"
    ANNOUNCE_SEASON = "announce-season"
    GREET_SERVER = "greet-server"
    ERASE_PLAYER = "erase-player"


@dataclass(frozen=True, slots=True)
class Todo:
    work: Work
    subject: str
    owed_from: int
    guild: int | None = None
    """If set, it falls to the process that has this server's shard."""
    id: str = field(default_factory=new_id)
    """Work that is given the same id twice is owed once."""
    tries: int = 0
    sent_at: int | None = None
    """When a post was first sent that may or may not have arrived."""
