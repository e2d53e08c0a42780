"""Whether a position can be won, and how."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Game
from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.lines import Line, write_out
from engine.solver.packing import Packed, Play, pack
from engine.solver.search import Verdict, collector_paused, search
from engine.solver.shortening import shorten

# The rest of the time is for freeing the search's memory and shortening its line.
SEARCH_SHARE = 0.93
_SHORTENING_POSITIONS = 12_000


class Solution(NamedTuple):
    verdict: Verdict
    line: Line = ()
    is_shortest: bool = False
    """Whether it is proven that no line wins in fewer moves."""


@collector_paused()
def solve(game: Game, position: Position, seconds: float) -> Solution:
    """Answers within `seconds`, and says lost only when that is proven."""
    budget = Budget.of_seconds(seconds)
    start = pack(game, position)
    verdict, plays = search(game, start, budget.share(SEARCH_SHARE))
    return Solution(verdict, finished_line(game, start, plays, budget))


def finished_line(game: Game, start: Packed, plays: Sequence[Play], budget: Budget) -> Line:
    """The line to show a player for the plays that a search found."""
    allowance = Budget(budget.deadline, _SHORTENING_POSITIONS)
    return write_out(game, start, shorten(game, start, plays, allowance))
