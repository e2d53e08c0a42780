"""Now in `engine.building.finishing`."""

from engine.building.finishing import finishing_moves as finishing_moves
