"""Where every card lies."""

from itertools import chain
from operator import attrgetter
from typing import NamedTuple, Self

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
        """How many cards must still go before the game is won."""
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
            case Zone.STOCK:
                return self.stock
            case Zone.WASTE:
                return self.waste
            case Zone.RESERVE:
                return self.reserve
            case Zone.UP:
                return self.up
            case Zone.DOWN:
                return self.down

    def with_pile(self, place: Place, pile: Pile) -> Self:
        match place.zone:
            case Zone.COLUMN:
                columns, index = self.columns, place.column
                return self._replace(columns=(*columns[:index], pile, *columns[index + 1 :]))
            case Zone.STOCK:
                return self._replace(stock=pile)
            case Zone.WASTE:
                return self._replace(waste=pile)
            case Zone.RESERVE:
                return self._replace(reserve=pile)
            case Zone.UP:
                return self._replace(up=pile)
            case Zone.DOWN:
                return self._replace(down=pile)

    def card_at(self, place: Place, depth: int = 1) -> Card:
        return place.card or self.pile(place)[-depth]

    def lead_card(self, move: Transfer) -> Card:
        """The card that `move` sets down first: the deepest of a run."""
        return self.card_at(move.source, move.length)


def foundation_order(tops: Pile) -> Pile:
    """By suit, highest first, so that equal positions compare equal."""
    return tuple(sorted(tops, key=lambda card: ("SHDC".index(card.suit), -card.rank)))


def without_top(pile: Pile, length: int = 1) -> Pile:
    """What is left of a pile, with the card that this uncovers turned up."""
    rest = pile[:-length]
    return (*rest[:-1], rest[-1].turned_up()) if rest and rest[-1].face_down else rest


def fills_space(position: Position, move: Transfer) -> bool:
    return move.target.zone is Zone.COLUMN and not position.columns[move.target.column]


def turns_card_up(position: Position, move: Transfer) -> bool:
    left_behind = position.pile(move.source)[: -move.length]
    return bool(left_behind) and left_behind[-1].face_down


def changes_nothing(position: Position, move: Transfer) -> bool:
    """Whether `move` only carries a whole column to a space."""
    is_whole = move.source.zone is Zone.COLUMN and move.length == len(position.pile(move.source))
    return is_whole and fills_space(position, move)
