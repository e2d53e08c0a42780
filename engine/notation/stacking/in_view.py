"""The cards that a player can name. A hidden card is never among them."""

from engine.cards import Card, Pile
from engine.families.stacking import StackingGame
from engine.moves import Place, Zone
from engine.position import Position


def nameable_piles(game: StackingGame, position: Position) -> list[tuple[Place, Pile]]:
    """The piles whose face-up cards a player can name."""
    piles = [(Place(Zone.COLUMN, index), pile) for index, pile in enumerate(position.columns)]
    piles.append((Place(Zone.WASTE), position.waste[-1:]))
    singles = [(Zone.UP, position.up), (Zone.DOWN, position.down)]
    if not game.has_cells:
        piles.append((Place(Zone.RESERVE), position.reserve))
    else:
        singles.append((Zone.RESERVE, position.reserve))
    for zone, cards in singles:
        piles += [(Place(zone, card=card), (card,)) for card in dict.fromkeys(cards)]
    return piles


def face_up_cards(game: StackingGame, position: Position) -> list[tuple[Place, int, Card]]:
    """Each card that can be named, with its place and its depth there (1 if exposed)."""
    return [
        (place, depth, card)
        for place, pile in nameable_piles(game, position)
        for depth, card in enumerate(reversed(pile), 1)
        if not card.face_down
    ]
