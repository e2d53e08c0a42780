"""What makes a state look better or worse."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Weights:
    """Each is what one such thing adds to a state's score.

    They are whole numbers because Python versions differ in how they round a sum of floats.
    """

    card: int = 200
    """A card in a column."""
    face_down: int = 400
    under_face_down: int = 0
    """A card under a face-down one, counted once for each."""
    over_lower: int = 100
    """A card that covers a lower one."""
    over_own_suit: int = 100
    """A card that covers a lower one of its suit."""
    over_wanted: int = 0
    """A card that covers one that a foundation wants."""
    unbuilt: int = 100
    """A face-up card that lies on one it could not be built on."""
    space: int = -100
    reserve: int = 400
    talon: int = 0
    """A card in the stock or the waste."""
    waste: int = 0
    """A card in the waste. Where this counts, each draw begins a stage."""
    waste_over_lower: int = 0
    tap: int = 50
    whim: int = 150
    """The most that a sortie adds to or takes from a card's weight. With 0 there are no sorties."""
