"""What the engine raises. `str(error)` is always plain English."""

from typing import ClassVar

from engine.reason import Reason, Verbatim


class PositionError(ValueError):
    """The data describes no position of the game."""


class MoveError(ValueError):
    """A move that was not made. A player is shown `reason.sentence()`."""

    kind: ClassVar[str]
    """Its name in the command line's JSON."""

    def __init__(self, reason: Reason | str = "", *details: object) -> None:
        self.reason = reason if isinstance(reason, Reason) else Verbatim(str(reason))
        super().__init__(self.reason.in_english(), *details)


class UnreadableMoveError(MoveError):
    kind = "unreadable"


class IllegalMoveError(MoveError):
    kind = "illegal"


class AmbiguousMoveError(MoveError):
    kind = "ambiguous"
