"""What makes an outline look better or worse."""

from typing import NamedTuple

from engine.families.building import BuildingGame


class Weights(NamedTuple):
    """What each such thing adds to the score. Lower is better."""

    stuck: int
    """A run that lies on no host."""
    under_stuck: int
    """A run under such a run, counted once for each."""
    built: int = 0
    """A card on a host, or in a space."""
    space: int = 0
    talon: int = 0
    undrawn: int = 0
    waste_over_lower: int = 0
    reserve: int = 360


_ONE_PASS = Weights(350, 30, space=-120, talon=600, undrawn=-600, waste_over_lower=200)
_CYCLING_STOCK = Weights(400, 150, talon=-100)
_CYCLING_IN_PACKETS = Weights(400, 150, built=60, undrawn=-60)


def weights_for(game: BuildingGame) -> Weights:
    if not (game.stock and game.stock_goes_round):
        return _ONE_PASS
    return _CYCLING_STOCK if game.stock.draw == 1 else _CYCLING_IN_PACKETS
