"""The least that a newcomer must be told."""

from typing import NamedTuple

from engine.reason import Reason


class Briefing(NamedTuple):
    """Each text is English marked with `N_`."""

    goal: str
    main_rule: Reason
    autoplay: str
    """What autoplay does."""
    marks: str
    """What the marks on the picture mean."""
    typing: str
    """How to type a move."""
    example: str
    """A few typed moves."""
