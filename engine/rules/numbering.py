"""The two ways of numbering deals, and the one integer, its key, that names a deal in either."""

from dataclasses import dataclass
from enum import StrEnum

from engine.language import _, numeral
from engine.reason import Reason

FIRST_TO_DIFFER = 32_000
"""Below this, a number means the same cards in both numberings."""
_MICROSOFT_OFFSET = 1_000_000_000


class Numbering(StrEnum):
    PYSOL = "pysol"
    MICROSOFT = "microsoft"

    @property
    def numbers(self) -> range:
        return range(1, 1_000_001 if self is Numbering.MICROSOFT else 1_000_000_000)


@dataclass(frozen=True)
class OutOfRange(Reason):
    number: int
    numbering: Numbering

    def sentence(self) -> str:
        facts = {"last": numeral(self.numbering.numbers[-1]), "number": self.number}
        if self.numbering is Numbering.MICROSOFT:
            return _("Microsoft's deal numbers run from 1 to {last}, not {number}.", **facts)
        return _("A deal number runs from 1 to {last}, not {number}.", **facts)


@dataclass(frozen=True)
class NoMicrosoftNumbers(Reason):
    game_name: str

    def sentence(self) -> str:
        return _("{game} has no Microsoft deal numbers.", game=_(self.game_name))


class DealError(ValueError):
    """There is no such deal. A player is shown `reason.sentence()`."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason
        super().__init__(reason.in_english())


def key_of(number: int, numbering: Numbering) -> int:
    """The same cards always have the same key. It fits in 32 bits, and must never change."""
    if number not in numbering.numbers:
        raise DealError(OutOfRange(number, numbering))
    is_apart = numbering is Numbering.MICROSOFT and number >= FIRST_TO_DIFFER
    return number + _MICROSOFT_OFFSET if is_apart else number


def number_of(key: int) -> tuple[int, Numbering]:
    """What to call a deal. One that both numberings share is given as PySol's."""
    number = key - _MICROSOFT_OFFSET
    if number >= FIRST_TO_DIFFER and number in Numbering.MICROSOFT.numbers:
        return number, Numbering.MICROSOFT
    if key not in Numbering.PYSOL.numbers:
        raise DealError(OutOfRange(key, Numbering.PYSOL))
    return key, Numbering.PYSOL


def has_microsoft_shuffle(key: int) -> bool:
    return key < FIRST_TO_DIFFER or number_of(key)[1] is Numbering.MICROSOFT
