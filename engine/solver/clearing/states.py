"""A table that is cleared away, as a bit mask: one bit for each card still on it."""

from typing import NamedTuple

from engine.cards import Card
from engine.families.clearing import ClearingGame
from engine.moves import Place, Zone
from engine.position import Position


class TableCard(NamedTuple):
    card: Card
    place: Place
    covers: int
    """The cards that lie directly on it."""


def table_cards(game: ClearingGame, position: Position) -> dict[int, TableCard]:
    """Each card by its bit, in order of place."""
    bits: dict[tuple[int, int], int] = {}
    for index, column in enumerate(position.columns):
        for depth in range(len(column)):
            bits[index, depth] = 1 << len(bits)
    cards = {}
    for (index, depth), bit in bits.items():
        over = [(index, depth + 1), *((other, 0) for other in game.shape.spots[index].covered_by)]
        covers = sum(bits.get(other, 0) for other in over)
        cards[bit] = TableCard(position.columns[index][depth], Place(Zone.COLUMN, index), covers)
    return cards
