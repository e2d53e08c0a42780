"""Several moves that make one decision: a card from the stock, a suit sent home, some draws."""

from collections.abc import Iterator

from engine.cards import Card
from engine.families.building.effects import after
from engine.families.building.referee import foundations_taking, home_moves
from engine.families.building.rules import BuildingRules
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Turn, Zone
from engine.position import Position, turns_card_up
from engine.taps.stock import within_reach

_WASTE = Place(Zone.WASTE)


def stock_plays(
    game: BuildingRules, position: Position, unseen: int
) -> Iterator[tuple[Card, list[Move], Transfer]]:
    """Each move of a seen card within reach, with the card and the turns that bring it up."""
    for card, turns in within_reach(game, position, unseen):
        for move in waste_moves(game, position, card):
            yield card, turns, move


def suit_rows(game: BuildingRules, position: Position) -> Iterator[list[Transfer]]:
    """For each foundation move that starts one, the longest row of seen cards that can follow it.

    A row stops where twins could both go next, since which one goes is the player's choice.
    """
    for first in home_moves(game, position):
        row, here, newly_turned = [first], position, set[Place]()
        while True:
            card = here.lead_card(row[-1])
            if turns_card_up(here, row[-1]):
                newly_turned.add(row[-1].source)
            here = after(game, here, row[-1])
            wanted = Card(card.rank + (1 if first.target.zone is Zone.UP else -1), card.suit)
            following = [
                move
                for move in home_moves(game, here)
                if move.target == first.target
                and move.source not in newly_turned
                and here.lead_card(move) == wanted
            ]
            if len(following) != 1:
                break
            row += following
        if len(row) > 1:
            yield row


def waste_moves(game: BuildingRules, position: Position, card: Card) -> list[Transfer]:
    """The legal moves of `card` were it on top of the waste, found faster than by `legal_moves`."""
    guests, fits_space = game.build.guests, card in game.space_takes
    targets = [
        Place(zone) for zone in FOUNDATIONS if foundations_taking(game, position, card, zone)
    ]
    targets += [
        Place(Zone.COLUMN, index)
        for index, column in enumerate(position.columns)
        if (card in guests[column[-1]] if column else fits_space)
    ]
    reserve = game.reserve
    if reserve and len(position.reserve) < reserve.size and card in game.reserve_takes:
        targets.append(Place(Zone.RESERVE))
    return [Transfer(_WASTE, target) for target in targets]


def draws_until_playable(game: BuildingRules, position: Position) -> list[Move]:
    """Draws up to the first card that has somewhere to go, or to the end of the stock."""
    draws: list[Move] = []
    while position.stock:
        draws.append(Turn.DRAW)
        position = after(game, position, Turn.DRAW)
        if waste_moves(game, position, position.waste[-1]):
            break
    return draws
