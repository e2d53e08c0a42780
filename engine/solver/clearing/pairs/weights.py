"""How Pyramid is played by eye."""

from typing import NamedTuple

from engine.families.clearing import PairingGame
from engine.moves import Move, Transfer, Zone
from engine.position import Position

_KING = 10_000


class Weights(NamedTuple):
    """Each weight is what one such thing adds to the appeal of a pair."""

    cleared: int = 300
    """A card that leaves the pyramid."""
    row: int = 0
    """Each row that such a card lies below the top."""
    freed: int = 0
    """A card that it was the last to cover."""
    spare_pair: int = 1
    """A pair of the stock and the waste, which clears nothing."""

    def appeal(self, game: PairingGame, seen: Position, move: Move) -> int:
        if not isinstance(move, Transfer):
            return 0
        if move.goes_home:
            return _KING
        leaving = {end.column for end in (move.source, move.target) if end.zone is Zone.COLUMN}
        if not leaving:
            return self.spare_pair
        spots = game.shape.spots
        freed = sum(
            all(over in leaving or not seen.columns[over] for over in spot.covered_by)
            for spot in spots
            if leaving.intersection(spot.covered_by)
        )
        rows = sum(spots[index].row for index in leaving)
        return self.cleared * len(leaving) + self.row * rows + self.freed * freed


PLAYERS_WEIGHTS = (
    # Frees what it can, and works evenly.
    Weights(row=40, freed=120),
    # Clears the bottom row first.
    Weights(row=150),
    # Leaves the stock's own pairs alone.
    Weights(freed=100, spare_pair=-1),
    # Frees cards at any price.
    Weights(cleared=50, freed=300),
    # Takes whichever pair it sees.
    Weights(cleared=20),
)
