"""A quick proof that no card will ever turn up or join those at home.

It plays an easier game, in which a card that has once been exposed stays free to build on. If
that game goes nowhere, so does the real one. It takes every card of the stock to be seen.
"""

from collections.abc import Iterator

from engine.cards import ACE, Card, Pile
from engine.families.building.referee import foundations_taking
from engine.families.building.rules import BuildingRules
from engine.moves import FOUNDATIONS
from engine.position import Position
from engine.taps.stock import can_turn_for_good, within_reach


def is_deadlocked(game: BuildingRules, position: Position) -> bool:
    """False may only mean that there is no such proof."""
    if can_turn_for_good(game, position):
        return False
    hosts = {column[-1] for column in position.columns if column}
    has_space = () in position.columns
    while True:
        freed, frees_space = _freed(game, position, hosts, has_space)
        if any(card.face_down or _is_wanted(game, position, card) for card in freed):
            return False
        if freed <= hosts and frees_space <= has_space:
            return True
        hosts |= freed
        has_space |= frees_space


def _freed(
    game: BuildingRules, position: Position, hosts: set[Card], has_space: bool
) -> tuple[set[Card], bool]:
    """The cards that could be exposed given these places to go, and whether a space could be."""
    welcome = {guest for host in hosts for guest in game.build.guests[host]}
    welcome.update(game.reserve_takes, game.space_takes if has_space else ())
    freed, frees_space = set[Card](), False
    for column in position.columns:
        kept = _cards_kept(game, column, welcome)
        # Moving with a run does not expose a card: the one on it must have somewhere to go.
        freed.update(column[-1:])
        freed.update(
            column[index - 1]
            for index in range(max(kept, 1), len(column))
            if column[index] in welcome
        )
        frees_space |= not kept
    for pile in _foundation_piles(game, position):
        while pile and pile[-1] in welcome:
            freed.add(pile[-1])
            pile = pile[:-1]
    loose = {*position.reserve, *position.waste[-1:]}
    loose.update(card for card, _ in within_reach(game, position, unseen=0))
    if not welcome.isdisjoint(loose):
        loose.update(position.stock, position.waste)
    freed.update(card for card in loose if card in welcome or _is_wanted(game, position, card))
    return freed, frees_space


def _cards_kept(game: BuildingRules, column: Pile, welcome: set[Card]) -> int:
    """How many of a column's cards stay put, when all that are welcome elsewhere have left."""
    kept = len(column)
    for index in reversed(range(len(column))):
        if column[index] in welcome:
            kept = index
        elif not (index and game.rides(column[index], column[index - 1])):
            break
    return kept


def _foundation_piles(game: BuildingRules, position: Position) -> Iterator[Pile]:
    if game.foundations.take_back:
        for top in position.up:
            yield tuple(Card(rank, top.suit) for rank in range(ACE, top.rank + 1))
        for top in position.down:
            yield tuple(Card(rank, top.suit) for rank in range(game.pack.king, top.rank - 1, -1))


def _is_wanted(game: BuildingRules, position: Position, card: Card) -> bool:
    return any(foundations_taking(game, position, card, zone) for zone in FOUNDATIONS)
