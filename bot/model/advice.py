"""What the coach says, as facts."""

from enum import StrEnum
from typing import NamedTuple

from engine import Move, Position
from engine.cards import Pile
from engine.coach.hints import Hint, HintReason
from engine.coach.reasons import LossReason
from engine.reason import Verbatim
from engine.solver import Verdict
from engine.taps.concealing import concealed


class AdviceKind(StrEnum):
    HINT = "hint"
    CHECK = "check"
    REWOUND = "rewound"


class Mistake(NamedTuple):
    """The move that lost a game, and where it was made."""

    number: int
    position: Position
    move: Move
    is_first_of_several: bool = False
    """Whether the fault may lie with a later move of the same tap."""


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
    reason: LossReason | Verbatim | None = None
    never_winnable: bool = False
    tap: str | None = None
    """The code of the tap that a hint marks. `move` is its first."""
    why: HintReason | None = None
    has_looked: bool = False
    """Whether only hidden cards favour the hint."""

    @staticmethod
    def hint(verdict: Verdict, hint: Hint | None) -> "Advice":
        advice = Advice(AdviceKind.HINT, verdict)
        if hint is None:
            return advice
        tap, why, has_looked, _line = hint
        return advice._replace(move=tap.moves[0], tap=tap.code, why=why, has_looked=has_looked)

    @property
    def is_an_assist(self) -> bool:
        """To hear that a deal could never be won helps nobody to win it."""
        return not self.never_winnable

    @property
    def knot(self) -> Pile:
        """The cards that its reason for a loss is about."""
        return self.reason.knot if isinstance(self.reason, LossReason) else ()

    def concealed(self) -> "Advice":
        if not isinstance(self.mistake, Mistake):
            return self
        position = concealed(self.mistake.position, len(self.mistake.position.stock))
        return self._replace(mistake=self.mistake._replace(position=position))


class WinningLine(NamedTuple):
    origin: Position
    moves: tuple[Move, ...]
