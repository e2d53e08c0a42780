"""A sensible move, for when no winning line is known."""

from collections.abc import Collection

from engine.apply import apply_line, legal_moves
from engine.game import Game
from engine.moves import Move, Transfer, Turn
from engine.position import Position
from engine.solver.dispatch import method_for
from engine.solver.lines import Line
from engine.taps.finding import Tap, TapKind, move_tap
from engine.taps.steps import take_step


def guess_tap(
    game: Game, position: Position, unseen: int, avoid: Collection[Position] = ()
) -> Tap | None:
    """The best-looking move that does not lead into `avoid`, or failing that any legal one.

    Where a shortcut follows the move through, the tap is that shortcut. It is never a take-back:
    those only pay as part of a plan, and the next guess would undo it.
    """
    moves = _best_guess(game, position, avoid)
    if not moves:
        return None
    fitting = (tap for tap in game.shortcuts(position, unseen) if _follows_through(tap, moves))
    return next(fitting, None) or move_tap(position, moves[0])


def _follows_through(tap: Tap, moves: Line) -> bool:
    if tap.kind is TapKind.STOCK_CARD:
        return isinstance(moves[0], Turn) and moves in (tap.moves, tap.moves[:-1])
    return tap.kind in (TapKind.CHAIN, TapKind.RUN_HOME) and tap.moves[0] == moves[0]


def _best_guess(game: Game, position: Position, avoid: Collection[Position]) -> Line:
    options = method_for(game).guesses(position)
    options += [(move,) for move in legal_moves(game, position)]
    options = [moves for moves in options if not _is_take_back(moves[0])]
    for moves in options:
        if not avoid or not (
            apply_line(game, position, moves) in avoid
            or take_step(game, position, moves).after in avoid
        ):
            return moves
    return options[0] if options else ()


def _is_take_back(move: Move) -> bool:
    return isinstance(move, Transfer) and move.is_take_back
