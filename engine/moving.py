"""What a move does to a position."""

from collections.abc import Iterable, Iterator

from engine.errors import IllegalMoveError
from engine.game import Game
from engine.moves import Move
from engine.position import Position


def apply_move(game: Game, position: Position, move: Move) -> Position:
    """The position after `move`, with no autoplay. Raises `IllegalMoveError`."""
    if reason := game.refusal(position, move):
        raise IllegalMoveError(reason)
    return game.after(position, move)


def apply_line(game: Game, position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = apply_move(game, position, move)
    return position


def after(game: Game, position: Position, move: Move) -> Position:
    """Like `apply_move`, for a move already known to be legal."""
    return game.after(position, move)


def progress_made(game: Game, position: Position, moves: Iterable[Move]) -> Iterator[int]:
    """What each of these legal moves adds to the game's progress. A take-back adds nothing."""
    done = game.progress(position).done
    for move in moves:
        position = game.after(position, move)
        before, done = done, game.progress(position).done
        yield max(done - before, 0)
