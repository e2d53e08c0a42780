"""Walks over Spider's tables, the tidiest first."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

from engine.solver.budget import MOST_STATES_HELD, Budget
from engine.solver.spider.scoring import SPACE, Faults
from engine.solver.spider.states import (
    DEAL,
    HOME,
    Columns,
    End,
    Play,
    all_plays,
    dealt,
    end_of,
    likely_plays,
    moved,
)

_BEFORE_ALL_ELSE = 1_000_000

Trail = tuple[Play, "Trail"] | None


class Node(NamedTuple):
    score: int
    """The table's faults and the moves so far, less the faults at the start."""
    columns: Columns
    rows_left: int
    trail: Trail

    def plays(self) -> list[Play]:
        plays, trail = [], self.trail
        while trail:
            play, trail = trail
            plays.append(play)
        return plays[::-1]


class Walk:
    """Makes only likely plays, sends each finished run home, and deals only when told to."""

    def __init__(self, rows: Sequence[bytes], faults: Faults) -> None:
        self._rows, self._faults = rows, faults
        self.is_exhausted = False

    def best_first(self, starts: Iterable[Node], budget: Budget) -> Iterator[Node]:
        """Each table once. A play is scored when it is seen, but made only when its turn comes."""
        newest = count(0, -1)
        queue: list[tuple[int, int, Node, Play | None]]
        queue = [(node.score, next(newest), self._settled(node), None) for node in starts]
        heapify(queue)
        seen: set[tuple[Columns, int]] = set()
        while queue:
            if budget.is_spent or len(queue) + len(seen) > MOST_STATES_HELD:
                return
            score, _, node, play = heappop(queue)
            if play:
                node = self.after(node, play, score)
            # Once the last row is dealt, the order of the columns no longer matters.
            key = node.columns if node.rows_left else tuple(sorted(node.columns)), node.rows_left
            if key not in seen:
                seen.add(key)
                budget.spent += 1
                ends = list(map(end_of, node.columns))
                for play in self.plays(node, ends):
                    heappush(queue, (node.score + self._cost(ends, play), next(newest), node, play))
                yield node
        self.is_exhausted = True

    def deal(self, node: Node) -> Node:
        row, fault = self._rows[node.rows_left - 1], self._faults.of_card
        added = sum([fault[card][pile[-1]] for card, pile in zip(row, node.columns, strict=False)])
        columns = dealt(node.columns, row)
        return Node(node.score + added, columns, node.rows_left - 1, (DEAL, node.trail))

    def fill_spaces(self, node: Node) -> Node | None:
        """As cheaply as can be, ready for the next row. None if too few cards are left."""
        while b"" in node.columns:
            space, ends = node.columns.index(b""), list(map(end_of, node.columns))
            plays = [
                (source, space, 1 if end.under == SPACE else end.run)
                for source, end in enumerate(ends)
                if len(node.columns[source]) > 1
            ]
            if not plays:
                return None
            cost, play = min((self._cost(ends, play), play) for play in plays)
            node = Node(
                node.score + cost, moved(node.columns, play), node.rows_left, (play, node.trail)
            )
        return node

    def plays(self, node: Node, ends: list[End]) -> Iterable[Play]:
        return likely_plays(ends)

    def _cost(self, ends: list[End], play: Play) -> int:
        source, target, length = play
        card, run, head, under = ends[source]
        if length < run:
            head, under = card + length - 1, card + length
        fault = self._faults.of_card[head]
        return fault[ends[target].card] - fault[under] + self._faults.weights.move

    def after(self, node: Node, play: Play, score: int) -> Node:
        if play == DEAL:
            return self._settled(self.deal(node))
        node = Node(score, moved(node.columns, play), node.rows_left, (play, node.trail))
        is_finished = play[1] == HOME or end_of(node.columns[play[1]]).run == self._faults.king
        return self._settled(node) if is_finished else node

    def _settled(self, node: Node) -> Node:
        """With finished runs sent home."""
        king = self._faults.king
        for source, end in enumerate(map(end_of, node.columns)):
            if end.run == king:
                gain = self._faults.of_card[end.head][end.under] + self._faults.weights.run
                return self.after(node, (source, HOME, king), node.score - gain)
        return node


class FullWalk(Walk):
    """Makes every legal move, so a game is lost if it ends without a win.

    A finished run can be of use on the table, but is kept there only once all else has failed.
    """

    def plays(self, node: Node, ends: list[End]) -> Iterator[Play]:
        yield from all_plays(ends)
        king = self._faults.king
        yield from ((source, HOME, king) for source, end in enumerate(ends) if end.run == king)
        if node.rows_left and all(node.columns):
            yield DEAL

    def _cost(self, ends: list[End], play: Play) -> int:
        if play == DEAL:
            return 0
        return -_BEFORE_ALL_ELSE if play[1] == HOME else super()._cost(ends, play)

    def _settled(self, node: Node) -> Node:
        return node
