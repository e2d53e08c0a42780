"""Best-first search of outlines, with a queue for each count of steps still to do."""

from heapq import heappop, heappush

from engine.solver.budget import MOST_STATES_HELD, Budget
from engine.solver.building.outlines.counts import MOST_TO_DO, SCORE, SCORE_BITS, Shift
from engine.solver.building.outlines.moves import Outlines
from engine.solver.method import Verdict

_Entry = tuple[int, int, int, "_Entry | None"]
"""Score, a tie-break that favours the newest, the outline, and the entry that led to it."""


class OutlineSearch:
    def __init__(self, outlines: Outlines) -> None:
        self._outlines = outlines
        start = outlines.settled(outlines.start)
        self._seen = {start}
        stages = (start >> SCORE_BITS & MOST_TO_DO) + 1
        self._queues: list[list[_Entry]] = [[] for _ in range(stages)]
        self._queues[-1].append((start & SCORE, 0, start, None))

    @property
    def is_full(self) -> bool:
        return len(self._seen) > MOST_STATES_HELD

    def advance(self, budget: Budget, positions: int) -> Verdict:
        """Search on for about so many outlines, taking the best of each queue in turn."""
        after, settled = self._outlines.after, self._outlines.settled
        seen, queues = self._seen, self._queues
        pause_at = budget.spent + positions
        while not queues[0]:
            if not any(queues):
                return Verdict.LOST
            if budget.spent >= pause_at or self.is_full:
                return Verdict.UNKNOWN
            for queue in filter(None, queues[:0:-1]):
                if budget.is_spent:
                    return Verdict.UNKNOWN
                entry = heappop(queue)
                budget.spent += 1
                for child in map(settled, after(entry[2])):
                    if child not in seen:
                        seen.add(child)
                        stage = child >> SCORE_BITS & MOST_TO_DO
                        heappush(queues[stage], (child & SCORE, -len(seen), child, entry))
        return Verdict.WINNABLE

    def win(self) -> list[Shift]:
        path: list[int] = []
        entry: _Entry | None = self._queues[0][0]
        while entry:
            _, _, outline, entry = entry
            path.append(outline)
        return self._outlines.shifts_along(path[::-1])
