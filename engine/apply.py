"""Which moves a game allows, and what they do."""

from collections.abc import Iterable, Iterator

from engine.errors import IllegalMoveError
from engine.game import Game
from engine.moves import Move
from engine.position import Position


def legal_moves(game: Game, position: Position) -> list[Move]:
    """Every legal move, pointless and equivalent ones included."""
    return game.legal_moves(position)


def apply_move(game: Game, position: Position, move: Move) -> Position:
    """The position after `move`, with no autoplay. Raises `IllegalMoveError`."""
    if reason := game.refusal(position, move):
        raise IllegalMoveError(reason)
    return game.after(position, move)


def apply_line(game: Game, position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = apply_move(game, position, move)
    return position


def progress_made(game: Game, position: Position, moves: Iterable[Move]) -> Iterator[int]:
    """What each of these legal moves adds to the game's progress. A take-back adds nothing."""
    done = game.progress(position).done
    for move in moves:
        position = game.after(position, move)
        before, done = done, game.progress(position).done
        yield max(done - before, 0)
