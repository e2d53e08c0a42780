"""The display options that a player can choose."""

from dataclasses import dataclass
from enum import StrEnum


class Theme(StrEnum):
    FELT = "felt"
    MIDNIGHT = "midnight"
    CLARET = "claret"
    CONTRAST = "contrast"


class Layout(StrEnum):
    PHONE = "phone"
    """Wide deals take two rows, so that the cards can be larger."""
    ROW = "row"
    """The traditional single row."""


@dataclass(frozen=True, slots=True)
class Look:
    theme: Theme = Theme.FELT
    layout: Layout = Layout.PHONE
    four_colour: bool = False


DEFAULT_LOOK = Look()
