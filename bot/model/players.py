"""A player, and what they have chosen in /settings."""

from dataclasses import dataclass
from typing import NamedTuple


class Player(NamedTuple):
    """Who is acting, and in which server if any."""

    id: int
    name: str
    guild: int | None = None
    is_moderator: bool = False
    language: str = ""


@dataclass(frozen=True, slots=True)
class Preferences:
    theme: str = "felt"
    layout: str = "phone"
    four_colour: bool = False
    autoplay: bool = True
    private: bool = False
    text_board: bool = False
    hidden: bool = False
    takes_challenges: bool = True
    reminder: bool = False
    """Whether to be told when their daily streak is about to end."""
    reminder_language: str = ""
    """The one that they asked for that in, since Discord gives none for a direct message."""
    language: str = ""
    """Empty for whichever they use Discord in."""
    difficulty: str = "easy"
    """The one last asked for."""
    variant: str = "bisley"
    """The one last asked of /bisley."""
