"""Taking the waste out of a win at Spider."""

from collections.abc import Iterator, Sequence

from engine.solver.packing import RANK
from engine.solver.spider.states import DEAL, HOME, Columns, Play, dealt, end_of, moved

_REACH = 25
"""How many plays apart two moves of the same cards may be, and still be joined."""


def shortened(start: Columns, rows: Sequence[bytes], plays: Sequence[Play]) -> list[Play]:
    """With no table met twice, and no cards moved twice where once or never would do."""
    kept: list[Play] = []
    columns, rest, rows_left = start, list(plays), len(rows)
    while rest:
        if rest[0] == DEAL:
            rows_left -= 1
            columns = dealt(columns, rows[rows_left])
        elif shorter := _shortcut(columns, rest):
            rest = shorter
            continue
        else:
            columns = moved(columns, rest[0])
        kept.append(rest.pop(0))
    return kept if len(kept) == len(plays) else shortened(start, rows, kept)


def _shortcut(start: Columns, plays: list[Play]) -> list[Play] | None:
    """Fewer plays to the same end, by doing without the first."""
    columns = start
    for count, play in enumerate(plays[:_REACH], 1):
        # Nothing crosses a deal, and a finished run still goes home at once.
        if play == DEAL or play[1] == HOME:
            break
        columns = moved(columns, play)
        if columns == start:
            return plays[count:]
        for way in _other_ways(plays[:count]):
            if _result(start, way) == columns:
                return way + plays[count:]
    return None


def _other_ways(plays: list[Play]) -> Iterator[list[Play]]:
    """If the last play takes on the cards that the first set down, they might go straight there."""
    (source, stop, length), (again, target, carried) = plays[0], plays[-1]
    if (again, carried) == (stop, length):
        direct = [] if source == target else [(source, target, length)]
        between = plays[1:-1]
        for index in range(len(between) + 1 if direct else 1):
            yield between[:index] + direct + between[index:]


def _result(columns: Columns, plays: list[Play]) -> Columns | None:
    """None if a play is not legal."""
    for play in plays:
        source, target, length = play
        end, host = end_of(columns[source]), end_of(columns[target])
        if length > end.run or (host.run and host.card & RANK != (end.card & RANK) + length):
            return None
        columns = moved(columns, play)
    return columns
