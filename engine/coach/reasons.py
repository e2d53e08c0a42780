"""Why a position is lost, where that can be said in a few words."""

from engine.game import Game
from engine.position import Position
from engine.solver.dispatch import method_for
from engine.solver.losses import Buried, LossReason, Stranded, Unpaired

__all__ = ["Buried", "LossReason", "Stranded", "Unpaired", "reason_for_loss"]


def reason_for_loss(game: Game, position: Position) -> LossReason | None:
    """It gives no hidden card away."""
    return method_for(game).reason_for_loss(position)
