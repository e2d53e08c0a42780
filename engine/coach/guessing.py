"""A sensible move, for when no winning line is known."""

from collections.abc import Collection

from engine.apply import legal_moves
from engine.coach.reasons import TooFewCards, reason_for_loss
from engine.game import Game
from engine.moves import Move, Transfer, Turn
from engine.position import Position
from engine.solver.dispatch import method_for
from engine.solver.lines import Line
from engine.taps.dead_ends import dead_end
from engine.taps.finding import Tap, TapKind, move_tap
from engine.taps.steps import Step, take_step, with_autoplay


def guess_tap(
    game: Game, position: Position, unseen: int, avoid: Collection[Position] = ()
) -> Tap | None:
    """The best-looking move that neither loses in plain view nor leads into `avoid`, if any.

    Where a shortcut follows the move through, the tap is that shortcut. It is never a take-back:
    those only pay as part of a plan, and the next guess would undo it.
    """
    moves = _best_guess(game, position, unseen, avoid)
    if not moves:
        return None
    fitting = (tap for tap in game.shortcuts(position, unseen) if _follows_through(tap, moves))
    return next(fitting, None) or move_tap(position, moves[0])


def _follows_through(tap: Tap, moves: Line) -> bool:
    if tap.kind is TapKind.STOCK_CARD:
        return isinstance(moves[0], Turn) and moves in (tap.moves, tap.moves[:-1])
    return tap.kind in (TapKind.CHAIN, TapKind.RUN_HOME) and tap.moves[0] == moves[0]


def _best_guess(game: Game, position: Position, unseen: int, avoid: Collection[Position]) -> Line:
    options = method_for(game).guesses(position)
    options += [(move,) for move in legal_moves(game, position)]
    options = [moves for moves in dict.fromkeys(options) if not _is_take_back(moves[0])]
    going_back = []
    for moves in options:
        step = take_step(game, position, moves, auto=False)
        if _loses_in_plain_view(game, step, unseen):
            continue
        if not avoid or not (step.after in avoid or with_autoplay(game, step).after in avoid):
            return moves
        going_back.append(moves)
    return next(iter(going_back + options), ())


def _loses_in_plain_view(game: Game, step: Step, unseen: int) -> bool:
    """What the step turns up was not in view when it was chosen."""
    if step.reveals:
        return reason_for_loss(game, step.after) == TooFewCards()
    return bool(reason_for_loss(game, step.after) or dead_end(game, step.after, unseen))


def _is_take_back(move: Move) -> bool:
    return isinstance(move, Transfer) and move.is_take_back
