"""What each family of games must add to the notation."""

from abc import ABC, abstractmethod

from engine.moves import Transfer
from engine.notation.grammar import Meaning, Play
from engine.notation.splitting import Part
from engine.offers import Tap
from engine.position import Position


class Dialect(ABC):
    """How one game's moves of cards are written and read. Draws and named shortcuts are shared."""

    @abstractmethod
    def label(self, position: Position, move: Transfer) -> str: ...

    def shortcut_label(self, position: Position, tap: Tap) -> str:
        """For a tap that is named by its cards, in a game that has such."""
        raise NotImplementedError

    @abstractmethod
    def read(self, typed: str) -> Meaning:
        """Raises `UnreadableMoveError`."""

    @abstractmethod
    def tap_meant(self, position: Position, unseen: int, play: Play) -> Tap:
        """Raises `IllegalMoveError` or `AmbiguousMoveError`. The tap may have no code."""

    def asks_for(self, play: Play, before: Position, made: Transfer) -> bool:
        """Whether `play` names a move that autoplay made."""
        return False

    def regroup(self, parts: list[Part]) -> list[Part]:
        """Joins again whatever was one move, though it was typed like two."""
        return parts
