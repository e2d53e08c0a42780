"""The parts that labels are made of."""

from enum import Enum, auto
from typing import NamedTuple

from engine.cards import Card
from engine.language import pgettext
from engine.notation.spelling import is_spelling_out, written


class PileName(Enum):
    HOME = auto()
    UP = auto()
    DOWN = auto()
    STOCK = auto()
    WASTE = auto()
    RESERVE = auto()
    CELL = auto()
    SPACE = auto()

    def __str__(self) -> str:
        match self:
            case PileName.HOME:
                return pgettext("move label", "home")
            case PileName.UP:
                return pgettext("move label", "up")
            case PileName.DOWN:
                return pgettext("move label", "down")
            case PileName.STOCK:
                return pgettext("move label", "stock")
            case PileName.WASTE:
                return pgettext("move label", "waste")
            case PileName.RESERVE:
                return pgettext("move label", "reserve")
            case PileName.CELL:
                return pgettext("move label", "cell")
            case PileName.SPACE:
                return pgettext("move label", "space")


class End(NamedTuple):
    """One side of a label."""

    what: Card | PileName
    where: int | PileName | None = None
    """A column's number or a pile, given only if `what` alone would leave a doubt."""

    def words(self) -> str:
        what = written(self.what) if isinstance(self.what, Card) else str(self.what)
        return f"{what} ({self.where})" if self.where else what


class Label(NamedTuple):
    source: End
    target: End

    def words(self) -> str:
        return f"{self.source.words()} → {self.target.words()}"


def span(first: str, last: str) -> str:
    """A row of cards, by its ends."""
    if is_spelling_out():
        return pgettext("move label", "{first} through {last}", first=first, last=last)
    return f"{first}–{last}"
