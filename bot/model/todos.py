"""Work that is owed. It is recorded by the transaction that makes it so, and done afterwards."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.model.games.attempts import new_id


class Work(StrEnum):
    """Each names what its `subject` is."""

    SETTLE_EVENT = "settle-event"
    UPDATE_EVENT_OFFER = "update-event-offer"
    ANNOUNCE_EVENT = "announce-event"
    UPDATE_PUZZLE = "update-puzzle"
    ANNOUNCE_DAY = "announce-day"
    CLOSE_SEASON = "close-season"
    ANNOUNCE_SEASON = "announce-season"
    CORRECT_SEASON = "correct-season"
    HAND_OVER_ROLE = "hand-over-role"
    TAKE_ROLE = "take-role"
    ANNOUNCE_WEEKLY_RACE = "announce-weekly-race"
    START_WEEKLY_RACE = "start-weekly-race"
    REMIND_PLAYER = "remind-player"
    GREET_SERVER = "greet-server"
    ERASE_PLAYER = "erase-player"

    @property
    def has_its_own_time(self) -> bool:
        """The rest is due as soon as it is owed."""
        return self in (
            *(Work.SETTLE_EVENT, Work.CLOSE_SEASON, Work.ANNOUNCE_SEASON, Work.REMIND_PLAYER),
            *(Work.ANNOUNCE_WEEKLY_RACE, Work.START_WEEKLY_RACE),
        )

    @property
    def is_awaited(self) -> bool:
        """Members are standing by for it, so its tries do not grow further apart."""
        return self is Work.START_WEEKLY_RACE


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

    @property
    def task(self) -> tuple[Work, str, int | None]:
        """The same for two that ask for the same thing."""
        return self.work, self.subject, self.guild
