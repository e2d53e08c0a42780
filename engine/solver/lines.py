"""A line: moves in a row, such as those that win."""

from collections.abc import Iterator, Sequence

from engine.game import Game
from engine.moves import Move
from engine.position import Position

Line = tuple[Move, ...]


def positions_along(game: Game, start: Position, line: Sequence[Move]) -> Iterator[Position]:
    """The position before each move, and then the last."""
    yield start
    for move in line:
        start = game.after(start, move)
        yield start
