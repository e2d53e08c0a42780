"""A position's foundations, started or not, each with the card that it takes next."""

from typing import NamedTuple

from engine import Card, Game, Position, Suit
from engine.cards import ACE
from engine.moves import Zone


class Foundation(NamedTuple):
    zone: Zone
    suit: Suit
    top: Card | None
    wants: Card | None
    """None once the foundation is finished."""
    cards: int


def foundations(game: Game, position: Position) -> list[Foundation]:
    """The ascending ones and then the descending, by suit, always in the same order."""
    found = []
    for zone, tops, piles in (
        (Zone.UP, position.up, game.foundations.up),
        (Zone.DOWN, position.down, game.foundations.down),
    ):
        for suit in Suit:
            started: list[Card | None] = [top for top in tops if top.suit is suit]
            for top in started + [None] * (piles - len(started)):
                found.append(_foundation(game, position, zone, suit, top))
    return found


def _foundation(
    game: Game, position: Position, zone: Zone, suit: Suit, top: Card | None
) -> Foundation:
    count = _count(game, zone, top) if top else 0
    rank = ACE + count if zone is Zone.UP else game.pack.king - count
    home = sum(_count(game, Zone.UP, card) for card in position.up if card.suit is suit)
    home += sum(_count(game, Zone.DOWN, card) for card in position.down if card.suit is suit)
    finished = count == game.pack.king or home == game.pack.king * game.pack.decks
    return Foundation(zone, suit, top, None if finished else Card(rank, suit), count)


def _count(game: Game, zone: Zone, top: Card) -> int:
    return top.rank if zone is Zone.UP else game.pack.king + 1 - top.rank


def cards_home(game: Game, position: Position) -> int:
    return game.pack.size - position.cards_left
