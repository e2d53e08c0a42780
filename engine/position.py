"""Where every card lies."""

from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from engine.cards import Card, Pile
from engine.moves import Place, Transfer, Zone


class Position(NamedTuple):
    """`up` and `down` hold the top card of each started foundation, in `foundation_order`."""

    columns: tuple[Pile, ...]
    up: Pile = ()
    down: Pile = ()
    stock: Pile = ()
    waste: Pile = ()
    reserve: Pile = ()
    redeals: int = 0

    @property
    def cards_left(self) -> int:
        """How many cards are not on a foundation."""
        return sum(map(len, (*self.columns, self.stock, self.waste, self.reserve)))

    @property
    def is_won(self) -> bool:
        return self.cards_left == 0

    @property
    def cards_hidden(self) -> int:
        """How many cards are face down or undrawn."""
        return len(self.stock) + sum(map(attrgetter("face_down"), chain(*self.columns)))

    def pile(self, place: Place) -> Pile:
        match place.zone:
            case Zone.COLUMN:
                return self.columns[place.column]
            case Zone.WASTE:
                return self.waste
            case Zone.RESERVE:
                return self.reserve
            case Zone.UP:
                return self.up
            case Zone.DOWN:
                return self.down

    def card_at(self, place: Place, depth: int = 1) -> Card:
        return place.card or self.pile(place)[-depth]

    def lead_card(self, move: Transfer) -> Card:
        """The card that `move` sets down first: the deepest of a run."""
        return self.card_at(move.source, move.length)


def foundation_order(tops: Pile) -> Pile:
    """By suit, highest first, so that equal positions compare equal."""
    return tuple(sorted(tops, key=lambda card: ("SHDC".index(card.suit), -card.rank)))
