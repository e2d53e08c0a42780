"""What the engine raises. Every message is plain text, fit to show a player."""

from typing import ClassVar


class PositionError(ValueError):
    """The data describes no position of the game."""


class MoveError(ValueError):
    """A move that was not made. `kind` is its name in the command line's JSON."""

    kind: ClassVar[str]


class UnreadableMoveError(MoveError):
    kind = "unreadable"


class IllegalMoveError(MoveError):
    kind = "illegal"


class AmbiguousMoveError(MoveError):
    kind = "ambiguous"
