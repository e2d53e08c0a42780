"""Why a position is lost, where that can be said in a few words."""

from engine.game import Game
from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.dispatch import method_for
from engine.solver.losses import (
    Buried,
    LossReason,
    LostSuit,
    Pinned,
    Stranded,
    TooFewCards,
    Unpaired,
)

__all__ = [
    "Buried",
    "LossReason",
    "LostSuit",
    "Pinned",
    "Stranded",
    "TooFewCards",
    "Unpaired",
    "reason_for_loss",
]

_POSITIONS_AT_A_GLANCE = 150


def reason_for_loss(
    game: Game, position: Position, budget: Budget | None = None
) -> LossReason | None:
    """It gives no hidden card away. With no budget it is quick enough for the event loop."""
    budget = budget or Budget(positions=_POSITIONS_AT_A_GLANCE)
    return method_for(game).reason_for_loss(position, budget)
