"""What someone is told once, in private, when they next come."""

from enum import StrEnum, auto
from typing import NamedTuple

MANAGERS = 0
"""In place of a player: whichever manager of the server comes first."""


class NewsKind(StrEnum):
    VOIDED = auto()
    RESTORED = auto()
    EXCLUDED = auto()
    INCLUDED = auto()
    REMINDERS_STOPPED = auto()
    ROLE_FAILED = auto()
    RACE_FAILED = auto()


class News(NamedTuple):
    player: int
    guild: int
    """0 if it belongs to none."""
    kind: NewsKind
    day: str = ""
