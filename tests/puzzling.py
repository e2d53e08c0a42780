"""Shorthand for puzzles, and a plain search to check them against."""

from functools import cache

from engine import apply_move, legal_moves
from engine.moves import Transfer, Zone
from engine.puzzles import builds


def right_move(visit):
    return visit.puzzle.right_moves(visit.moves)[0]


def wrong_moves(visit):
    right = visit.puzzle.right_moves(visit.moves)
    return [move for move in builds(visit.puzzle.game, visit.position) if move not in right]


class PlainSearch:
    """Every sequence of moves, by the engine's own rules and none of the generator's."""

    def __init__(self, game):
        self._game = game
        self.moves, self.wins_in = cache(self._moves), cache(self._wins_in)

    def settled(self, position):
        while home := [m for m in self._transfers(position) if m.goes_home]:
            position = apply_move(self._game, position, home[-1])
        return position

    def fewest(self, position):
        return next(moves for moves in range(9) if self.wins_in(position, moves))

    def right(self, position, moves):
        return {m for m, then in self.moves(position).items() if self.wins_in(then, moves - 1)}

    def random_play_wins(self, position, moves, chance):
        for _ in range(moves):
            if following := list(self.moves(position).values()):
                position = chance.choice(following)
        return position.is_won

    def _transfers(self, position):
        return [move for move in legal_moves(self._game, position) if isinstance(move, Transfer)]

    def _moves(self, position):
        return {
            move: self.settled(apply_move(self._game, position, move))
            for move in self._transfers(position)
            if move.source.zone is move.target.zone is Zone.COLUMN
        }

    def _wins_in(self, position, moves):
        following = self.moves(position).values() if moves else ()
        return position.is_won or any(self.wins_in(then, moves - 1) for then in following)
