"""What a move does to a position."""

from engine.cards import Card, Pile
from engine.families.building.rules import BuildingRules
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Zone
from engine.position import Position, foundation_order, without_top

_RANK_STEP = {Zone.UP: 1, Zone.DOWN: -1}


def after(game: BuildingRules, position: Position, move: Move) -> Position:
    """For a move already known to be legal."""
    if isinstance(move, Transfer):
        position, cards = _pick_up(game, position, move.source, move.length)
        return _put_down(position, move.target, cards)
    return game.after_turn(position, move)


def _pick_up(
    game: BuildingRules, position: Position, source: Place, length: int
) -> tuple[Position, Pile]:
    pile = position.pile(source)
    if source.card is None:
        rest, cards = without_top(pile, length), pile[-length:]
    else:
        rest, cards = _without(pile, source.card), (source.card,)
        if source.zone in FOUNDATIONS:
            beneath = _beneath(source.card, source.zone)
            if 1 <= beneath.rank <= game.pack.king:
                rest = foundation_order((*rest, beneath))
    return position.with_pile(source, rest), cards


def _put_down(position: Position, target: Place, cards: Pile) -> Position:
    pile = position.pile(target)
    if target.zone in FOUNDATIONS:
        others = _without(pile, _beneath(cards[0], target.zone))
        return position.with_pile(target, foundation_order(others + cards))
    return position.with_pile(target, pile + cards)


def _beneath(card: Card, foundation: Zone) -> Card:
    """The card under this one on a foundation; under the base, a rank that no card has."""
    return Card(card.rank - _RANK_STEP[foundation], card.suit)


def _without(pile: Pile, card: Card) -> Pile:
    if card not in pile:
        return pile
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]
