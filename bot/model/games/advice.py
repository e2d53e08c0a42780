"""What the coach says, as facts."""

from enum import StrEnum
from typing import NamedTuple

from engine import Game, Move, Position
from engine.cards import Pile
from engine.coach.hints import Hint, HintReason
from engine.coach.losing import Loss
from engine.coach.reasons import LossReason
from engine.reason import Verbatim
from engine.solver import Verdict
from engine.taps.concealing import concealed


class AdviceKind(StrEnum):
    HINT = "hint"
    CHECK = "check"
    REWOUND = "rewound"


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
    loss: Loss | Verbatim | None = None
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

    def rewound(self, game: Game) -> "Advice":
        """Once the game has gone back. Where a tap went too far, it marks the shorter one."""
        told = self._replace(kind=AdviceKind.REWOUND, rewind_to=None)
        if isinstance(self.loss, Loss) and self.loss.choice.part:
            tap = self.loss.choice.stopping_short(game)
            return told._replace(move=tap.moves[0], tap=tap.code)
        return told

    def concealed(self) -> "Advice":
        if not isinstance(self.loss, Loss):
            return self
        choice = self.loss.choice
        choice = choice._replace(position=concealed(choice.position, choice.unseen))
        return self._replace(loss=self.loss._replace(choice=choice))


class WinningLine(NamedTuple):
    origin: Position
    moves: tuple[Move, ...]
