"""Play by the look of the table, for guesses and simulated players. Hidden cards are blank here."""

import random
from collections.abc import Callable
from typing import NamedTuple

from engine.game import Game
from engine.moves import Move
from engine.position import Position
from engine.solver.lines import Line
from engine.taps.concealing import concealed

_MISJUDGES_BY = 100
_PATIENCE = 30
"""Moves made for want of better, after which a player gives up."""


class Hunch(NamedTuple):
    """A simulated player: one way of judging moves."""

    game: Game
    appeal: Callable[[Position, Move], int]
    """Above 0 for a move that gains something, and 0 for a turn of the stock."""

    def guesses(self, position: Position) -> list[Line]:
        appeals = self._appeals(position)
        return [(move,) for move in sorted(appeals, key=lambda move: -appeals[move])]

    def win(self, position: Position, chance: random.Random) -> Line | None:
        """The moves of one game, if it is won."""
        visited, setbacks = {position}, 0
        made: list[Move] = []
        while not position.is_won and setbacks < _PATIENCE:
            appeals = self._appeals(position)
            # Misjudging never makes a player take a loss for a gain.
            ranks = {
                move: (appeal > 0, appeal >= 0, appeal + _MISJUDGES_BY * chance.random())
                for move, appeal in appeals.items()
            }
            for move in sorted(ranks, key=ranks.__getitem__, reverse=True):
                if (then := self.game.after(position, move)) not in visited:
                    break
            else:
                return None
            visited.add(position := then)
            made.append(move)
            setbacks += appeals[move] < 0
        return tuple(made) if position.is_won else None

    def _appeals(self, position: Position) -> dict[Move, int]:
        seen = concealed(position, len(position.stock))
        return {move: self.appeal(seen, move) for move in self.game.legal_moves(seen)}
