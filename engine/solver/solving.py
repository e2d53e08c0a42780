"""Whether a position can be won, how, and in how few moves."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Game
from engine.position import Position
from engine.solver.budget import Budget, collector_paused
from engine.solver.dispatch import method_for
from engine.solver.lines import Line
from engine.solver.method import Verdict

# The rest of the time is for freeing the search's memory and shortening its line.
SEARCH_SHARE = 0.93


class Solution(NamedTuple):
    verdict: Verdict
    line: Line = ()
    is_shortest: bool = False
    """Whether it is proven that no line wins in fewer moves."""


@collector_paused()
def solve(game: Game, position: Position, seconds: float) -> Solution:
    """Answers within `seconds`, and says lost only when that is proven."""
    budget = Budget.of_seconds(seconds)
    found = method_for(game).search(position, budget.share(SEARCH_SHARE))
    return Solution(found.verdict, found.line(budget))


@collector_paused()
def can_get_on(game: Game, position: Position, seconds: float) -> bool | None:
    """For a position that `is_in_doubt`: False at a dead end, and None if time runs out."""
    return method_for(game).can_get_on(position, Budget.of_seconds(seconds * SEARCH_SHARE))


def has_proven_par(game: Game) -> bool:
    """Whether `shortest` can prove its lines in this game."""
    return method_for(game).search_for_par is not None


@collector_paused()
def shortest(game: Game, position: Position, seconds: float) -> Solution:
    """The line of fewest moves if that can be proven within `seconds`, or else `solve`'s."""
    budget = Budget.of_seconds(seconds)
    found = solve(game, position, seconds)
    if found.verdict is not Verdict.WINNABLE:
        return found
    line = par_line(game, position, budget.share(SEARCH_SHARE))
    return found if line is None else Solution(Verdict.WINNABLE, line, is_shortest=True)


@collector_paused()
def extra_moves(
    game: Game, positions: Sequence[Position], move_counts: Sequence[int], seconds: float
) -> list[int | None]:
    """How many moves each step of a played game added to the fewest that could win.

    `positions` are the deal and the result of each step, and `move_counts` the moves in each step.
    None stands for a step that led to a lost position, or of which nothing is proven.
    """
    budget = Budget.of_seconds(seconds * SEARCH_SHARE)
    # Later positions take less time, so most is known if it runs out.
    lines = [par_line(game, position, budget) for position in reversed(positions)][::-1]
    return [
        None if before is None or after is None else moves + len(after) - len(before)
        for before, moves, after in zip(lines[:-1], move_counts, lines[1:], strict=True)
    ]


def par_line(game: Game, position: Position, budget: Budget) -> Line | None:
    """The win of fewest moves, in a game where that can be proven, and if there is time."""
    search_for_par = method_for(game).search_for_par
    found = search_for_par(position, budget) if search_for_par else None
    return found.line(budget) if found and found.verdict is Verdict.WINNABLE else None
