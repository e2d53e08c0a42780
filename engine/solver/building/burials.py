"""Finding a card that can never leave the cards that it lies on."""

from engine.cards import Card, Pile
from engine.families.building import BuildingGame
from engine.position import Position
from engine.solver.building.pruning import is_closed
from engine.solver.losses import Buried


def buried_card(game: BuildingGame, position: Position) -> Buried | None:
    """Names a card that can never move. Only games with every card face up have such reasons."""
    if not is_closed(game) or position.redeals:
        return None
    for column in position.columns:
        for index, card in enumerate(column):
            if reason := _why_stuck(game, position, card, column[:index]):
                return reason
    return None


def _why_stuck(game: BuildingGame, position: Position, card: Card, beneath: Pile) -> Buried | None:
    if beneath and game.rides(card, beneath[-1]):
        return None
    own_suit = sorted(other for other in beneath if other.suit is card.suit)
    lower = [other for other in own_suit if other.rank < card.rank]
    higher = [other for other in own_suit if other.rank > card.rank]
    if not lower or (game.foundations.down and not higher):
        return None
    needed = (lower[-1], higher[0]) if game.foundations.down else (lower[-1],)
    hosts = [face for face in game.pack.faces() if game.build.allows(card, face)]
    if not game.foundations.take_back:
        hosts = [host for host in hosts if any(host in column for column in position.columns)]
    if not set(hosts) <= set(beneath):
        return None
    return Buried(card, needed, has_no_host=set(hosts) != set(needed))
