"""Moves, and the canonical text in which they are stored and printed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Card
from engine.errors import UnreadableMoveError
from engine.language import _
from engine.reason import Reason


class Zone(StrEnum):
    COLUMN = "c"
    STOCK = "s"
    WASTE = "w"
    RESERVE = "r"
    UP = "up"
    DOWN = "down"


FOUNDATIONS = (Zone.UP, Zone.DOWN)


class Place(NamedTuple):
    """Where cards leave or land. `column` counts from 0; `card` picks a foundation or a cell."""

    zone: Zone
    column: int = 0
    card: Card | None = None

    def __str__(self) -> str:
        if self.zone is Zone.COLUMN:
            return f"c{self.column + 1}"
        return f"{self.zone}:{self.card.code}" if self.card else str(self.zone)


class Transfer(NamedTuple):
    """One card, or a run of `length` cards, from one place to another.

    Where cards pair off, the one that it lands on leaves the table with it.
    """

    source: Place
    target: Place
    length: int = 1

    @property
    def goes_home(self) -> bool:
        return self.target.zone in FOUNDATIONS

    @property
    def is_take_back(self) -> bool:
        return self.source.zone in FOUNDATIONS

    def __str__(self) -> str:
        run = f":{self.length}" if self.length > 1 else ""
        return f"{self.source}{run} {self.target}"


class Turn(Enum):
    """The moves that name no card."""

    DRAW = "draw"
    REDEAL = "redeal"

    def __str__(self) -> str:
        return self.value


Move = Transfer | Turn

_CANONICAL = re.compile(
    r"(?:c(?P<column>[1-9][0-9]?)(?::(?P<length>[2-9]|1[0-9]))?"
    r"|(?P<pile>[swr])"
    r"|(?P<zone>r|up|down):(?P<card>[A2-9TJQK][SHDC]))"
    r" (?:c(?P<to_column>[1-9][0-9]?)|(?P<to_zone>w|r|up|down))"
)


@dataclass(frozen=True)
class NotCanonical(Reason):
    text: str

    def sentence(self) -> str:
        return _("{text} is not a canonical move, such as 'c3 up'.", text=repr(self.text))


# A hint reads a dozen saved lines, which are made of few different moves.
@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    """Read canonical text strictly: the inverse of `str(move)`."""
    if text in ("draw", "redeal"):
        return Turn(text)
    found = _CANONICAL.fullmatch(text)
    if not found:
        raise UnreadableMoveError(NotCanonical(text))
    if found["column"]:
        source = Place(Zone.COLUMN, int(found["column"]) - 1)
    elif found["pile"]:
        source = Place(Zone(found["pile"]))
    else:
        source = Place(Zone(found["zone"]), card=Card.parse(found["card"]))
    if found["to_column"]:
        target = Place(Zone.COLUMN, int(found["to_column"]) - 1)
    else:
        target = Place(Zone(found["to_zone"]))
    return Transfer(source, target, int(found["length"] or 1))


def format_line(moves: Iterable[Move]) -> str:
    return ",".join(map(str, moves))


def parse_line(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split(","))) if text else ()
