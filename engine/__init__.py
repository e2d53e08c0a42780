"""The rules of patience, as immutable values and pure functions.

The names below are the public interface. The modules behind them may change.
"""

from engine.apply import apply_move, legal_moves
from engine.cards import Card, Suit
from engine.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    MoveError,
    PositionError,
    UnreadableMoveError,
)
from engine.families.building import BuildingGame
from engine.game import Game
from engine.games import GAMES
from engine.moves import Move, parse_move
from engine.notation.lists import read_moves
from engine.position import Position
from engine.position_json import position_from_json, position_to_json

__all__ = [
    "GAMES",
    "AmbiguousMoveError",
    "BuildingGame",
    "Card",
    "Game",
    "IllegalMoveError",
    "Move",
    "MoveError",
    "Position",
    "PositionError",
    "Suit",
    "UnreadableMoveError",
    "apply_move",
    "legal_moves",
    "parse_move",
    "position_from_json",
    "position_to_json",
    "read_moves",
]
