"""What can be said of a finished game."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from bot.model.advice import Advice
from engine import Game, Move, Position
from engine.moves import Turn, Zone
from engine.rules.progress import Unit
from engine.solver import Solution
from engine.taps.finding import Tap
from engine.taps.steps import Step


class MoveKind(Enum):
    BUILD = auto()
    PARK = auto()
    TURN = auto()
    TAKE_BACK = auto()
    HOME = auto()
    CLEAR = auto()

    @staticmethod
    def of(game: Game, move: Move) -> "MoveKind":
        if isinstance(move, Turn):
            return MoveKind.TURN
        if game.unit is Unit.CARDS_CLEARED:
            return MoveKind.CLEAR
        if move.is_take_back:
            return MoveKind.TAKE_BACK
        if move.goes_home:
            return MoveKind.HOME
        return MoveKind.PARK if move.target.zone is Zone.RESERVE else MoveKind.BUILD


class Detour(NamedTuple):
    """A move that is proven to have made the shortest win longer by `extra`."""

    number: int
    position: Position
    move: Move
    extra: int


class GameReview(NamedTuple):
    best: Solution
    """From the deal. Its line is empty if none is known."""
    kinds: Counter[MoveKind]
    detours: list[Detour]
    advice: Advice | None
    """For a loss."""
    way_to_win: list[tuple[Tap, Step]]
    """For a loss: from where it could last be won, with the player's own autoplay setting."""
