"""What a server has chosen in /server, and what can go wrong with it."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.model.days import Day, ServerCalendar


class Fault(StrEnum):
    """What is in the way of a post."""

    NOT_A_MEMBER = auto()
    CHANNEL_GONE = auto()
    NOT_A_CHAT = auto()
    CANNOT_SEE = auto()
    CANNOT_SEND = auto()
    CANNOT_SEND_IN_THREAD = auto()
    THREAD_LOCKED = auto()
    REFUSED = auto()
    NO_ANSWER = auto()
    CANNOT_ATTACH = auto()
    UPLOADS_REFUSED = auto()
    CANNOT_CONNECT = auto()
    CANNOT_READ = auto()
    ROLE_GONE = auto()
    CANNOT_PING = auto()

    @property
    def stops_posts(self) -> bool:
        """The others only make them worse."""
        return self not in _LESSER_FAULTS


_LESSER_FAULTS = (
    *(Fault.CANNOT_ATTACH, Fault.UPLOADS_REFUSED, Fault.CANNOT_CONNECT, Fault.CANNOT_READ),
    *(Fault.ROLE_GONE, Fault.CANNOT_PING),
)


class DailyPost(NamedTuple):
    channel: int | None = None
    hour: int = 0
    """In the server's time zone."""
    role: int | None = None
    language: str = ""
    """That of whoever chose its channel."""
    posted_at: int | None = None
    fault: Fault | None = None
    """Why the last try failed."""
    told: frozenset[Fault] = frozenset()
    """The faults that a manager has been told of."""


class ServerSettings(NamedTuple):
    public_channels: list[int]
    daily_post: DailyPost
    next_post: int
    calendar: ServerCalendar
    today: Day
    language: str
    """Empty if it has chosen none."""


class WeeklyRace(NamedTuple):
    channel: int | None = None
    weekday: int = 5
    hour: int = 18
    language: str = ""
    """That of whoever switched it on."""

    def next_start(self, calendar: ServerCalendar, after: int) -> int:
        day = calendar.today(after)
        while day.weekday != self.weekday or day.at(self.hour) <= after:
            day = calendar.after(day)
        return day.at(self.hour)


class RoleHolder(NamedTuple):
    role: int
    player: int
