"""Numbered deals. A number means the same cards as in PySolFC, and must never change."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine.cards import ACE, Card, Pack, Pile, Suit, card_of
from engine.position import Position, foundation_order
from engine.rules.numbering import Numbering, has_microsoft_shuffle, number_of

DEAL_NUMBERS = Numbering.PYSOL.numbers


class Row(NamedTuple):
    """One card to each of `columns`, counted from 0, in that order."""

    columns: range
    face_down: bool = False


def rows(depth: int, *, columns: int) -> tuple[Row, ...]:
    return (Row(range(columns)),) * depth


def staircase(*, columns: int) -> tuple[Row, ...]:
    """One card in the first column, two in the next and so on, only the last of each face up."""
    last = columns - 1
    face_down = (Row(range(last, stop, -1), face_down=True) for stop in range(last))
    return (*face_down, Row(range(last, -1, -1)))


@dataclass(frozen=True)
class DealPattern:
    """How a shuffled pack is laid out. Whatever the rows leave over is the stock."""

    rows: tuple[Row, ...]
    aces_up: bool = False
    kings_down: bool = False
    starts_waste: bool = False
    from_bottom: bool = False
    arrange_column: Callable[[Pile], Pile] = tuple

    @property
    def width(self) -> int:
        return max(max(row.columns) for row in self.rows) + 1

    def lay_out(self, pack: Pack, key: int) -> Position:
        up: list[Card] = []
        down: list[Card] = []
        cards: list[Card] = []
        for deck, card in _shuffle(pack, key):
            if deck == 0 and self.aces_up and card.rank == ACE:
                up.append(card)
            elif deck == 0 and self.kings_down and card.rank == pack.king:
                down.append(card)
            else:
                cards.append(card)
        if self.from_bottom:
            cards.reverse()
        columns: list[list[Card]] = [[] for _ in range(self.width)]
        for row in self.rows:
            for index in row.columns:
                card = cards.pop()
                columns[index].append(card.turned_down() if row.face_down else card)
        waste = (cards.pop(),) if self.starts_waste else ()
        return Position(
            columns=tuple(self.arrange_column(tuple(column)) for column in columns),
            up=foundation_order(tuple(up)),
            down=foundation_order(tuple(down)),
            stock=tuple(cards),
            waste=waste,
        )


def _shuffle(pack: Pack, key: int) -> list[tuple[int, Card]]:
    """Each card with the deck it came from; the last is dealt first."""
    number, as_microsoft = number_of(key)[0], has_microsoft_shuffle(key)
    ranks = range(ACE, pack.king + 1)
    if pack.decks == 1 and as_microsoft:
        cards = [(0, card_of(rank, Suit(suit))) for rank in ranks for suit in sorted(pack.suits)]
    else:
        deck = [card_of(rank, Suit(suit)) for suit in pack.suits for rank in ranks]
        cards = [(copy, card) for copy in range(pack.decks) for card in deck]
    for index, other in _exchanges(len(cards), number, as_microsoft):
        cards[index], cards[other] = cards[other], cards[index]
    return cards


def _exchanges(size: int, number: int, as_microsoft: bool) -> Iterator[tuple[int, int]]:
    state = number
    # Only `random()` is guaranteed to repeat across Python versions; `shuffle` is not.
    twister = random.Random(number)
    for index in range(size - 1, 0, -1):
        if as_microsoft:
            state = (214013 * state + 2531011) % 2**31
            yield index, (state >> 16) % (index + 1)
        else:
            yield index, int(twister.random() * (index + 1))
