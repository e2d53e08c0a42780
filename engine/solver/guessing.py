"""A sensible move, for when no winning line is known."""

from collections.abc import Collection

from engine.game import Game
from engine.moves import Move
from engine.moving import after
from engine.position import Position
from engine.referee import legal_moves
from engine.solver.lines import as_move, taps_of
from engine.solver.packed_game import packed_game_for
from engine.solver.packing import DRAW, REDEAL, Play, pack
from engine.solver.plays import plays_for
from engine.solver.pruning import pruner_for
from engine.solver.scoring import scorer_for
from engine.solver.strategies import strategy_for
from engine.steps import take_step


def guess(game: Game, position: Position, avoid: Collection[Position] = ()) -> Move | None:
    """The best-looking move that does not lead into `avoid`, or failing that any legal one."""
    moves = list(dict.fromkeys([*_best_first(game, position), *legal_moves(game, position)]))
    for move in moves:
        if not avoid or not (
            after(game, position, move) in avoid or take_step(game, position, [move]).after in avoid
        ):
            return move
    return moves[0] if moves else None


def _best_first(game: Game, position: Position) -> list[Move]:
    packed_game, state, strategy = packed_game_for(game), pack(game, position), strategy_for(game)
    scorer = scorer_for(game)

    def demerits(play: Play) -> tuple[bool, int, int]:
        """Not losing comes first; then gaining something, then turning cards, then the rest."""
        then = packed_game.step(state, play)
        loss = scorer.score(then) - scorer.score(state)
        kind = 1 if play in (DRAW, REDEAL) else 0 if loss < 0 else 2
        return pruner_for(game).is_lost(then), kind, loss + strategy.tap * play[4]

    plays = sorted(plays_for(game, thorough=False)(state), key=demerits)
    return [as_move(packed_game, state, taps_of(packed_game, state, play)[0]) for play in plays]
