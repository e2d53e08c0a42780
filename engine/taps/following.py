"""Following a known line by taps, with no search."""

from collections.abc import Sequence
from itertools import accumulate

from engine.game import Game
from engine.moves import Move
from engine.position import Position
from engine.taps.finding import Tap, move_tap, take_tap
from engine.taps.steps import Step, unseen_after


def next_tap(
    game: Game,
    start: Position,
    line: Sequence[Move],
    position: Position,
    unseen: int,
    *,
    auto: bool,
) -> Tap | None:
    """The tap that wins or goes furthest along the line, if `position` lies on it."""
    found = _Line(game, start, line).best_tap(position, unseen, auto=auto)
    return found[0] if found else None


def taps_along(
    game: Game, start: Position, line: Sequence[Move], unseen: int, *, auto: bool
) -> list[tuple[Tap, Step]]:
    """Each tap that Hint would mark from the line's start, with the step that it makes."""
    known, position = _Line(game, start, line), start
    taken = []
    while found := known.best_tap(position, unseen, auto=auto):
        taken.append(found)
        _, step = found
        position, unseen = step.after, unseen_after(unseen, step)
    return taken


class _Line:
    def __init__(self, game: Game, start: Position, moves: Sequence[Move]) -> None:
        self._game, self._moves = game, moves
        positions = accumulate(moves, game.after, initial=start)
        self._places = {position: place for place, position in enumerate(positions)}

    def best_tap(self, position: Position, unseen: int, *, auto: bool) -> tuple[Tap, Step] | None:
        """Each tap is tried with its autoplay, so the one chosen cannot stray from the line."""
        game, here = self._game, self._place(position)
        if not 0 <= here < len(self._moves):
            return None
        options = [move_tap(position, self._moves[here]), *game.shortcuts(position, unseen)]
        tried = [(tap, take_tap(game, position, unseen, tap, auto=auto)) for tap in options]
        tap, step = max(tried, key=lambda pair: self._place(pair[1].after))
        return (tap, step) if self._place(step.after) > here else None

    def _place(self, position: Position) -> int:
        """How far along the line a position lies, or -1. Any win counts as its end."""
        return len(self._moves) if position.is_won else self._places.get(position, -1)
