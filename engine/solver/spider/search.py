"""Best-first search of Spider: quick attempts a row at a time, and one full search for proof."""

from collections.abc import Iterable, Iterator
from heapq import nsmallest
from itertools import cycle, islice
from operator import attrgetter

from engine.families.spider import SpiderGame
from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.method import Verdict
from engine.solver.spider.scoring import Weights, faults_for
from engine.solver.spider.shortening import shortened
from engine.solver.spider.states import Play, pack
from engine.solver.spider.walks import FullWalk, Node, Walk

_WEIGHTS = (
    Weights(),
    Weights(off_suit=12, column=35, move=3),
    Weights(face_down=20, off_suit=5, move=4),
)
_THRIFTY_WEIGHTS = (Weights(move=14), Weights(move=18, off_suit=14), Weights(move=16, face_down=4))
_TIGHT_WEIGHTS = (
    Weights(move=19, face_down=6, over_lower=2, column=24, king_column=2, run=5),
    Weights(move=24, face_down=8, over_lower=3, column=26, king_column=2),
    Weights(move=20, face_down=2, over_lower=2, column=22, king_column=0),
)
_FIRST_WIDTH, _THRIFTY_WIDTH, _TIGHT_WIDTH, _GREATEST_WIDTH = 300, 600, 1_500, 10_000
"""The tables that an attempt looks at between one row and the next."""
_TABLES_PER_DEAL = 5
"""The next row is dealt to the best one in so many."""
_PATIENCE_AFTER_LAST_ROW = 3


class SpiderSearch:
    def __init__(self, game: SpiderGame, position: Position) -> None:
        self.win: list[Play] = []
        """The shortest found so far."""
        columns, self._rows = pack(position)
        self._start, self._king = Node(0, columns, len(self._rows), None), game.pack.king

    def find_any(self, budget: Budget) -> Verdict:
        """Ever wider attempts take turns with the full search, which alone can say lost."""
        full = FullWalk(self._rows, faults_for(Weights(), self._king))
        every_table = full.best_first([self._start], budget)
        found, width, in_turn = None, _FIRST_WIDTH, cycle(_WEIGHTS)
        while not (found or full.is_exhausted or budget.is_spent) and width < _GREATEST_WIDTH:
            found = self._attempt(next(in_turn), width, budget) or _won(islice(every_table, width))
            width += width // 3
        if found := found or _won(every_table):
            self.win = self._plays_to(found)
            return Verdict.WINNABLE
        return Verdict.LOST if full.is_exhausted else Verdict.UNKNOWN

    def shorten(self, budget: Budget) -> None:
        """Try again, with weights that grudge each move more."""
        self._try_again(_THRIFTY_WEIGHTS, _THRIFTY_WIDTH, budget)

    def tighten(self, wins: Iterable[list[Play]], budget: Budget) -> None:
        """Take the best of others' wins, and of far wider attempts."""
        others = (shortened(self._start.columns, self._rows, plays) for plays in wins)
        self.win = min([self.win, *others], key=len)
        self._try_again(_TIGHT_WEIGHTS, _TIGHT_WIDTH, budget)

    def _try_again(self, all_weights: Iterable[Weights], width: int, budget: Budget) -> None:
        for weights in all_weights:
            if found := self._attempt(weights, width, budget):
                self.win = min(self.win, self._plays_to(found), key=len)

    def _plays_to(self, won: Node) -> list[Play]:
        return shortened(self._start.columns, self._rows, won.plays())

    def _attempt(self, weights: Weights, width: int, budget: Budget) -> Node | None:
        """Tidy the table, deal to the best results, and go on from those alone."""
        walk = Walk(self._rows, faults_for(weights, self._king))
        starts = [self._start]
        for _ in self._rows:
            tables = islice(walk.best_first(starts, budget), width)
            best = nsmallest(width // _TABLES_PER_DEAL, tables, key=attrgetter("score"))
            starts = [walk.deal(full) for node in best if (full := walk.fill_spaces(node))]
        return _won(_while_improving(walk.best_first(starts, budget), width))


def _while_improving(nodes: Iterable[Node], width: int) -> Iterator[Node]:
    best, misses = None, 0
    for node in nodes:
        yield node
        best, misses = (node.score, 0) if best is None or node.score < best else (best, misses + 1)
        if misses > _PATIENCE_AFTER_LAST_ROW * width:
            return


def _won(nodes: Iterable[Node]) -> Node | None:
    return next((node for node in nodes if not (node.rows_left or any(node.columns))), None)
