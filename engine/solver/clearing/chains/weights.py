"""How Golf and TriPeaks are played by eye."""

from typing import NamedTuple

from engine.families.clearing import ChainGame
from engine.moves import Move, Transfer
from engine.position import Position


class Weights(NamedTuple):
    """Each weight is what one such thing adds to the appeal of playing a card."""

    foresight: int
    """How many more cards of a chain the player can picture."""
    chained: int = 200
    covered: int = 0
    """A card that lies directly under this one, or anywhere under it in a pile."""
    twin: int = 0
    """A face-up card of the same rank."""

    def appeal(self, game: ChainGame, seen: Position, move: Move) -> int:
        if not isinstance(move, Transfer):
            return 0
        index, card = move.source.column, seen.lead_card(move)
        covered = len(seen.columns[index]) - 1
        covered += sum(index in spot.covered_by for spot in game.shape.spots)
        twins = sum(other.rank == card.rank for column in seen.columns for other in column)
        chained = _longest_chain(game, game.after(seen, move), self.foresight)
        return 1 + self.chained * chained + self.covered * covered + self.twin * twins


def _longest_chain(game: ChainGame, seen: Position, foresight: int) -> int:
    """How many cards could be played in a row. A blank card ends a chain."""
    if not foresight:
        return 0
    chains = (
        1 + _longest_chain(game, game.after(seen, move), foresight - 1)
        for move in game.legal_moves(seen)
        if isinstance(move, Transfer) and seen.lead_card(move).rank
    )
    return max(chains, default=0)


PLAYERS_WEIGHTS = (
    # Plans a long chain, and digs where there is a choice.
    Weights(foresight=6, covered=60),
    # Plans a short one.
    Weights(foresight=2, covered=30),
    # Digs first.
    Weights(foresight=1, chained=100, covered=150),
    # Gets rid of the ranks that there are most of.
    Weights(foresight=3, twin=60),
    # Only counts the chain.
    Weights(foresight=4),
)
CARELESS = Weights(foresight=1)
