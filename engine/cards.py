"""Playing cards and the pack they come from."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from engine.card_names import CARD_NAMES

ACE = 1
KING = 13
RANK_CODES = "A23456789TJQK"


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def is_red(self) -> bool:
        return self in "HD"

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"["SHDC".index(self)]


class Card(NamedTuple):
    rank: int
    suit: Suit
    face_down: bool = False

    @staticmethod
    def parse(code: str) -> "Card":
        """Read a code such as `TH`, or `#TH` for the same card face down."""
        try:
            return CARDS_BY_CODE[code]
        except KeyError:
            raise ValueError(f"{code!r} is not a card, such as AS or TH") from None

    @property
    def code(self) -> str:
        return "#" * self.face_down + RANK_CODES[self.rank - 1] + self.suit

    @property
    def rank_label(self) -> str:
        return "10" if self.rank == 10 else RANK_CODES[self.rank - 1]

    @property
    def name(self) -> str:
        """In English."""
        return CARD_NAMES[self.suit][self.rank - 1]

    def turned_up(self) -> "Card":
        return card_of(self.rank, self.suit)

    def turned_down(self) -> "Card":
        return card_of(self.rank, self.suit, face_down=True)

    def __str__(self) -> str:
        return self.rank_label + self.suit.symbol


card_of = cache(Card)
"""Open games share their cards, since each copy would lengthen the garbage collector's pauses."""

Pile = tuple[Card, ...]
"""Cards from the buried one to the exposed one."""


def neighbours(card: Card) -> set[Card]:
    """The cards of its suit that are one rank away."""
    ranks = (card.rank - 1, card.rank + 1)
    return {card_of(rank, card.suit) for rank in ranks if ACE <= rank <= KING}


@dataclass(frozen=True, slots=True)
class Pack:
    """One or two decks. Tests lower `king` to get games small enough to search in full."""

    decks: int = 1
    king: int = KING
    suits: str = "CSHD"
    """A deck's suits, in the order that they are shuffled from. They may repeat."""

    def faces(self) -> Iterator[Card]:
        """Each different card, once."""
        suits = (suit for suit in Suit if suit in self.suits)
        return (card_of(rank, suit) for suit in suits for rank in range(ACE, self.king + 1))

    @property
    def copies(self) -> int:
        """How many there are of each different card."""
        return self.decks * self.suits.count(self.suits[0])

    @property
    def size(self) -> int:
        return self.decks * self.king * len(self.suits)


CARDS_BY_CODE = {card.code: card for face in Pack().faces() for card in (face, face.turned_down())}
