"""Which moves a game allows, and why it refuses the others."""

from engine.game import Game
from engine.moves import Move
from engine.position import Position
from engine.reason import Reason


def legal_moves(game: Game, position: Position) -> list[Move]:
    """Every legal move, pointless and equivalent ones included."""
    return game.legal_moves(position)


def refusal(game: Game, position: Position, move: Move) -> Reason | None:
    """The rule that `move` breaks, or None if it is legal."""
    return game.refusal(position, move)
