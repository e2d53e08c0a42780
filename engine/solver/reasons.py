"""Why a position is lost, where that can be said in a few words."""

from engine.cards import Card, Pile
from engine.game import Game
from engine.position import Position
from engine.rules import Runs
from engine.solver.pruning import is_closed


def reason_for_loss(game: Game, position: Position) -> str | None:
    """Names a card that can never move. Only games with every card face up have such reasons."""
    if not is_closed(game) or position.redeals:
        return None
    for column in position.columns:
        for index, card in enumerate(column):
            if reason := _why_stuck(game, position, card, column[:index]):
                return reason
    return None


def _why_stuck(game: Game, position: Position, card: Card, beneath: Pile) -> str | None:
    if game.runs is not Runs.NEVER and beneath and game.build.allows(card, beneath[-1]):
        return None
    own_suit = sorted(other for other in beneath if other.suit is card.suit)
    lower = [other for other in own_suit if other.rank < card.rank]
    higher = [other for other in own_suit if other.rank > card.rank]
    if not lower or (game.foundations.down and not higher):
        return None
    needed = [lower[-1], higher[0]] if game.foundations.down else [lower[-1]]
    hosts = [face for face in game.pack.faces() if game.build.allows(card, face)]
    if not game.foundations.take_back:
        hosts = [host for host in hosts if any(host in column for column in position.columns)]
    if not set(hosts) <= set(beneath):
        return None
    covered = f"both {needed[0]} and {needed[1]}" if game.foundations.down else str(needed[0])
    if set(hosts) == set(needed):
        return f"{card} lies over {covered}"
    return f"{card} lies over {covered}, and can never move to another column"
