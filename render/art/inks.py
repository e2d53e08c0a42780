"""What each of a picture's 256 palette entries stands for.

Pixels hold roles, never colours. A theme is only a palette, so all themes share their sprites.
"""

from enum import IntEnum, auto
from typing import NamedTuple

from engine import Suit


class Ink(IntEnum):
    TABLE = 0
    RAIL = auto()
    WELL = auto()
    CHALK = auto()
    FAINT = auto()
    ACCENT = auto()
    ARROW = auto()
    LINE = auto()
    PAPER = auto()
    TINT = auto()
    SHADE = auto()
    EDGE = auto()
    SPADES = auto()
    HEARTS = auto()
    DIAMONDS = auto()
    CLUBS = auto()
    GOLD = auto()
    SKIN = auto()
    BACK = auto()


SUIT_INKS = {suit: Ink[suit.name] for suit in Suit}
STEPS = 5
"""A soft edge goes from one ink to another in this many steps."""

_ON_CARDS = (*SUIT_INKS.values(), Ink.EDGE, Ink.GOLD, Ink.LINE)
_NEIGHBOURS = {
    Ink.TABLE: (Ink.RAIL, Ink.WELL, Ink.CHALK, Ink.FAINT, Ink.ACCENT, Ink.LINE, Ink.GOLD),
    Ink.RAIL: (Ink.WELL, Ink.CHALK, Ink.FAINT, Ink.ACCENT),
    Ink.WELL: (Ink.CHALK, Ink.FAINT, Ink.ACCENT, Ink.EDGE),
    Ink.PAPER: (*_ON_CARDS, Ink.BACK),
    Ink.TINT: _ON_CARDS,
    Ink.SHADE: (*SUIT_INKS.values(), Ink.EDGE),
    Ink.GOLD: (*SUIT_INKS.values(), Ink.SKIN, Ink.BACK),
    Ink.LINE: (Ink.ACCENT, Ink.ARROW, Ink.GOLD, Ink.SKIN),
    Ink.SKIN: (Ink.HEARTS, Ink.PAPER),
    Ink.ACCENT: (Ink.GOLD, Ink.PAPER),
    Ink.EDGE: (Ink.TABLE, Ink.RAIL),
}


class Blend(NamedTuple):
    """`step` of the way from `under` to `over`, out of `STEPS`."""

    under: Ink
    over: Ink
    step: int


BLENDS = (
    *(Blend(ink, ink, 0) for ink in Ink),
    *(
        Blend(under, over, step)
        for under, overs in _NEIGHBOURS.items()
        for over in overs
        for step in range(1, STEPS)
    ),
)
TRANSPARENT = 255
FELT = range(len(BLENDS), len(BLENDS) + 28)
"""The table's shades, from the lamp's centre to the darkest corner."""

_ENTRIES = {blend: entry for entry, blend in enumerate(BLENDS)}


def blended(under: Ink, over: Ink, step: int) -> int:
    """The entry for a mix of two inks; the stronger ink, if the palette has no such mix."""
    stronger = over if 2 * step > STEPS else under
    mirrored = _ENTRIES.get(Blend(over, under, STEPS - step), stronger)
    return int(_ENTRIES.get(Blend(under, over, step), mirrored))


def main_ink(entry: int) -> Ink:
    if entry >= len(BLENDS):
        return Ink.TABLE
    under, over, step = BLENDS[entry]
    return over if 2 * step > STEPS else under


def share_of(ink: Ink, entry: int) -> float:
    """How much of an entry is this ink."""
    under, over, step = BLENDS[entry] if entry < len(BLENDS) else BLENDS[Ink.TABLE]
    return ((STEPS - step) * (under is ink) + step * (over is ink)) / STEPS


def on_paper(paper: Ink, entry: int) -> int:
    """The same entry on a card of another colour."""
    if entry < len(BLENDS) and BLENDS[entry].under is Ink.PAPER:
        return blended(paper, *BLENDS[entry][1:]) if entry != Ink.PAPER else int(paper)
    return entry
