"""A sensible move, for when no winning line is known."""

from collections.abc import Collection

from engine.game import Game
from engine.moves import Move, Transfer, Turn
from engine.moving import apply_line
from engine.position import Position
from engine.referee import legal_moves
from engine.solver.lines import Line, as_move, taps_of
from engine.solver.packed_game import packed_game_for
from engine.solver.packing import DRAW, REDEAL, Play, pack
from engine.solver.plays import plays_for
from engine.solver.pruning import pruner_for
from engine.solver.scoring import scorer_for
from engine.solver.strategies import strategy_for
from engine.steps import take_step
from engine.taps import Tap, TapKind, move_tap, shortcuts


def guess(game: Game, position: Position, avoid: Collection[Position] = ()) -> Move | None:
    """The best-looking move that does not lead into `avoid`, or failing that any legal one.

    It is never a take-back. Those only pay as part of a plan, and the next guess would undo it.
    """
    moves = _best_guess(game, position, avoid)
    return moves[0] if moves else None


def guess_tap(
    game: Game, position: Position, unseen: int, avoid: Collection[Position] = ()
) -> Tap | None:
    """The tap for `guess`: where that turns the stock to a seen card, the one that plays it."""
    moves = _best_guess(game, position, avoid)
    if moves and isinstance(moves[0], Turn):
        for tap in shortcuts(game, position, unseen):
            if tap.kind is TapKind.STOCK_CARD and moves in (tap.moves, tap.moves[:-1]):
                return tap
    return move_tap(position, moves[0]) if moves else None


def _best_guess(game: Game, position: Position, avoid: Collection[Position]) -> Line:
    options = [*_best_first(game, position), *((move,) for move in legal_moves(game, position))]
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


def _best_first(game: Game, position: Position) -> list[Line]:
    """Each likely play, with any turns of the stock that lead up to it."""
    packed_game, state, strategy = packed_game_for(game), pack(game, position), strategy_for(game)
    scorer = scorer_for(game)

    def demerits(play: Play) -> tuple[bool, int, int]:
        """Not losing comes first; then gaining something, then turning cards, then the rest."""
        then = packed_game.step(state, play)
        loss = scorer.score(then) - scorer.score(state)
        kind = 1 if play in (DRAW, REDEAL) else 0 if loss < 0 else 2
        return pruner_for(game).is_lost(then), kind, loss + strategy.tap * play[4]

    plays = sorted(plays_for(game, thorough=False)(state), key=demerits)
    return [
        tuple(as_move(packed_game, state, tap) for tap in taps_of(packed_game, state, play))
        for play in plays
    ]
