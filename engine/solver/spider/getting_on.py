"""The long search for a way on, where the quick look for a dead end could not tell."""

from engine.solver.budget import MOST_STATES_HELD, Budget
from engine.solver.packing import FACE_DOWN
from engine.solver.spider.states import Columns, all_plays, end_of, moved


def can_get_on(start: Columns, king: int, budget: Budget, *, has_stock: bool) -> bool | None:
    """Whether any plays turn a card up, finish a run or allow a draw. It sees no hidden card."""
    waiting, seen = [start], {tuple(sorted(start))}
    while waiting:
        if budget.is_spent or len(seen) > MOST_STATES_HELD:
            return None
        columns = waiting.pop()
        ends = list(map(end_of, columns))
        budget.spent += 1
        if (has_stock and all(columns)) or any(end.run == king for end in ends):
            return True
        for play in all_plays(ends):
            source, _, length = play
            if length == ends[source].run and ends[source].under & FACE_DOWN:
                return True
            if (then := tuple(sorted(moved(columns, play)))) not in seen:
                seen.add(then)
                waiting.append(then)
    return False
