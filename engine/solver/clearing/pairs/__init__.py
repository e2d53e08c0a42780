"""The method for Pyramid."""

import random
from functools import partial

from engine.families.clearing import PairingGame
from engine.moves import Move, Transfer
from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.clearing.hunches import Hunch
from engine.solver.clearing.pairs.search import PairSearch
from engine.solver.clearing.pairs.weights import PLAYERS_WEIGHTS
from engine.solver.lines import Line
from engine.solver.losses import Unpaired
from engine.solver.method import BestKnown, Finding, Grading, Verdict
from engine.taps.steps import take_step

_HASTY, _THRIFTY = 3, 1
"""What a card weighs against a move, in the search for any win and then for a short one."""
_SHORTENING_POSITIONS = 20_000
_WIDTHS = (200, 1_500, 6_000)


class PairingMethod:
    search_for_par = None

    def __init__(self, game: PairingGame) -> None:
        self._game = game
        self._players = [Hunch(game, partial(weights.appeal, game)) for weights in PLAYERS_WEIGHTS]
        self.grading = Grading((4, 16), self._players)

    def search(self, position: Position, budget: Budget) -> Finding:
        search = PairSearch(self._game, position)
        verdict, first = search.run(budget, _HASTY)

        def line(time_left: Budget) -> Line:
            _, second = search.run(Budget(time_left.deadline, _SHORTENING_POSITIONS), _THRIFTY)
            return self._with_kings(position, min(first, second or first, key=len))

        def best_known(budget: Budget) -> BestKnown:
            wins = (player.win(position, random.Random(0)) for player in self._players)
            best = min(
                [
                    line(Budget()),
                    *(self._with_kings(position, _no_kings(win)) for win in wins if win),
                ],
                key=len,
            )
            for width in _WIDTHS:
                moves, floor = search.fewest_moves(budget, width, most=len(best) - 1)
                best = min(best, self._with_kings(position, moves) if moves else best, key=len)
                if floor == len(best) or budget.is_spent:
                    break
            return BestKnown(best, floor == len(best))

        if verdict is not Verdict.WINNABLE:
            return Finding(verdict)
        return Finding(verdict, line, best_known)

    def _with_kings(self, position: Position, moves: Line) -> Line:
        """Each king goes as soon as it is free, and in autoplay's order."""
        game, rest = self._game, iter(moves)
        line: list[Move] = []
        while not position.is_won:
            legal = game.legal_moves(position)
            kings = [move for move in legal if isinstance(move, Transfer) and move.goes_home]
            step = take_step(game, position, kings[:1] or [next(rest)])
            line += step.moves
            position = step.after
        return tuple(line)

    def can_get_on(self, position: Position, budget: Budget) -> bool:
        return not self._game.dead_end(position, unseen=0)

    def guesses(self, position: Position) -> list[Line]:
        return self._players[0].guesses(position)

    def reason_for_loss(self, position: Position, budget: Budget) -> Unpaired | None:
        """Anyone can tell what the stock and waste hold between them, as all that has not gone."""
        if self._game.deals_face_down or any(len(column) > 1 for column in position.columns):
            return None
        table = {index: column[-1] for index, column in enumerate(position.columns) if column}
        in_talon = {card.rank for card in position.stock + position.waste}
        for index, card in table.items():
            if (rank := self._game.partner(card.rank)) and rank not in in_talon:
                partners = [at for at, other in table.items() if other.rank == rank]
                if all(self._lies_under(*sorted((index, other))) for other in partners):
                    return Unpaired(card)
        return None

    def _lies_under(self, index: int, other: int) -> bool:
        covers = self._game.shape.spots[index].covered_by
        return index == other or any(self._lies_under(over, other) for over in covers)


def _no_kings(line: Line) -> Line:
    return tuple(move for move in line if not (isinstance(move, Transfer) and move.goes_home))
