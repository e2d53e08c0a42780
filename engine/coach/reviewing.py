"""Looking back over a game for the last position that could be won."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.reasons import LossReason, reason_for_loss
from engine.game import Game
from engine.position import Position
from engine.solver.budget import Budget, collector_paused
from engine.solver.dispatch import method_for
from engine.solver.lines import Line, positions_along
from engine.solver.method import Finding, Verdict
from engine.solver.solving import SEARCH_SHARE, par_line

_SHARE_FOR_THE_PRESENT = 0.5
_SHARE_FOR_PAR = 0.5
_POSITIONS_FOR_A_KNOT = 40_000


class Review(NamedTuple):
    verdict: Verdict
    """For the last position."""
    line: Line
    """Wins from the position at `last_winnable`."""
    last_winnable: int | None
    first_lost: int | None = None
    """The earliest position that is proven lost."""
    reason: LossReason | None = None
    """Why that one is."""

    @property
    def pinpointed(self) -> bool:
        """Whether that comes just after `last_winnable`, or is the deal if there is none."""
        return self.first_lost == (0 if self.last_winnable is None else self.last_winnable + 1)


@collector_paused()
def review(
    game: Game,
    positions: Sequence[Position],
    known: Sequence[tuple[Position, Line]],
    seconds: float,
) -> Review:
    """`positions` are the deal and the result of each step; `known` are starts with their wins."""
    budget = Budget.of_seconds(seconds)
    known_index, line = _last_on_known_line(game, positions, known)
    bounds = _Bounds(game, positions, known_index)
    bounds.narrow(budget.share(SEARCH_SHARE))
    if bounds.winnable > known_index:
        # Hints will follow this line, so it is a shortest one where that can be proven.
        line = bounds.win.line(budget)
        line = par_line(game, positions[bounds.winnable], budget.share(_SHARE_FOR_PAR)) or line
    if bounds.winnable == len(positions) - 1:
        return Review(Verdict.WINNABLE, line, bounds.winnable)
    is_lost = bounds.lost < len(positions)
    for_a_knot = Budget(budget.deadline, _POSITIONS_FOR_A_KNOT)
    return Review(
        verdict=Verdict.LOST if is_lost else Verdict.UNKNOWN,
        line=line,
        last_winnable=bounds.winnable if bounds.winnable >= 0 else None,
        first_lost=bounds.lost if is_lost else None,
        reason=reason_for_loss(game, positions[bounds.lost], for_a_knot) if is_lost else None,
    )


def _last_on_known_line(
    game: Game, positions: Sequence[Position], known: Sequence[tuple[Position, Line]]
) -> tuple[int, Line]:
    indexes = {position: index for index, position in enumerate(positions)}
    last, rest = -1, Line()
    for start, line in known:
        for played, position in enumerate(positions_along(game, start, line)):
            if (index := indexes.get(position, -1)) > last:
                last, rest = index, tuple(line[played:])
    return last, rest


class _Bounds:
    """Every position up to `winnable` can be won, and none from `lost` on."""

    def __init__(self, game: Game, positions: Sequence[Position], winnable: int) -> None:
        self._game, self._positions = game, positions
        self.winnable, self.lost = winnable, len(positions)
        self.win = Finding(Verdict.UNKNOWN)

    def narrow(self, budget: Budget) -> None:
        ceiling = len(self._positions) - 1
        if ceiling - self.winnable > 1:
            self._probe(ceiling, budget.share(_SHARE_FOR_THE_PRESENT))
        # Bisect, taking an undecided position for a lost one.
        while (gap := ceiling - self.winnable) > 1 and not budget.is_spent:
            middle = self.winnable + gap // 2
            if not self._probe(middle, budget.share(1 / gap.bit_length())):
                ceiling = middle
        # Whatever time is left goes to the first position in doubt.
        while self.winnable + 1 < self.lost and not budget.is_spent:
            if not self._probe(self.winnable + 1, budget):
                break

    def _probe(self, index: int, budget: Budget) -> bool:
        found = method_for(self._game).search(self._positions[index], budget)
        if found.verdict is Verdict.WINNABLE:
            self.winnable, self.win = index, found
        elif found.verdict is Verdict.LOST:
            self.lost = index
        return found.verdict is Verdict.WINNABLE
