"""What the engine raises. `str(error)` is always plain English."""

from typing import ClassVar

from engine.reason import Reason


class DeclarationError(ValueError):
    """A game is declared with rules that its family cannot play or solve rightly."""


class PositionError(ValueError):
    """The data describes no position of the game."""


class MoveError(ValueError):
    """A move that was not made. A player is shown `reason.sentence()`."""

    kind: ClassVar[str]
    """Its name in the command line's JSON."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.in_english()


class UnreadableMoveError(MoveError):
    kind = "unreadable"


class IllegalMoveError(MoveError):
    kind = "illegal"


class AmbiguousMoveError(MoveError):
    kind = "ambiguous"
