"""A position's foundations, started or not, each with the card that it takes next."""

from functools import lru_cache
from typing import NamedTuple

from engine import Card, Position, Suit
from engine.cards import ACE, Pile
from engine.families.building import BuildingGame
from engine.moves import Zone


class Foundation(NamedTuple):
    zone: Zone
    suit: Suit
    top: Card | None
    wants: Card | None
    """None once the foundation is finished."""
    cards: int


def foundations(game: BuildingGame, position: Position) -> tuple[Foundation, ...]:
    """The ascending ones and then the descending, by suit, always in the same order."""
    return _foundations(game, position.up, position.down)


@lru_cache(maxsize=64)
def _foundations(game: BuildingGame, up: Pile, down: Pile) -> tuple[Foundation, ...]:
    """Remembered briefly, because several parts of a board ask."""
    home = dict.fromkeys(Suit, 0)
    zones = (Zone.UP, up, game.foundations.up), (Zone.DOWN, down, game.foundations.down)
    for zone, tops, _ in zones:
        for card in tops:
            home[card.suit] += _count(game, zone, card)
    found = []
    for zone, tops, piles in zones:
        for suit in home:
            started: list[Card | None] = [top for top in tops if top.suit is suit]
            for top in started + [None] * (piles - len(started)):
                found.append(_foundation(game, zone, suit, top, home[suit]))
    return tuple(found)


def _foundation(
    game: BuildingGame, zone: Zone, suit: Suit, top: Card | None, home: int
) -> Foundation:
    """`home` counts the suit's cards on all its foundations."""
    count = _count(game, zone, top) if top else 0
    rank = ACE + count if zone is Zone.UP else game.pack.king - count
    finished = count == game.pack.king or home == game.pack.king * game.pack.decks
    return Foundation(zone, suit, top, None if finished else Card(rank, suit), count)


def _count(game: BuildingGame, zone: Zone, top: Card) -> int:
    return top.rank if zone is Zone.UP else game.pack.king + 1 - top.rank
