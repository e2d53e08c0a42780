"""What the coach says, as facts."""

from enum import StrEnum
from typing import NamedTuple

from engine import Move, Position
from engine.reason import Verbatim
from engine.solver import Verdict
from engine.solver.reasons import Buried


class AdviceKind(StrEnum):
    HINT = "hint"
    CHECK = "check"
    REWOUND = "rewound"


class Mistake(NamedTuple):
    """The move that lost a game, and where it was made."""

    position: Position
    move: Move


class Advice(NamedTuple):
    """It stays on the board until the position changes.

    Release 0.1.0 stored English in place of facts, which is read as `Verbatim`.
    """

    kind: AdviceKind
    verdict: Verdict
    move: Move | None = None
    rewind_to: int | None = None
    """How many steps lead to the last position known to be winnable."""
    moves_kept: int = 0
    mistake: Mistake | Verbatim | None = None
    reason: Buried | Verbatim | None = None
    never_winnable: bool = False


class WinningLine(NamedTuple):
    origin: Position
    moves: tuple[Move, ...]
