"""How Spider is played by eye: plan a few moves among the cards in view, and deal when stuck."""

import random
from itertools import islice
from typing import NamedTuple

from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.packing import HIDE_FACES
from engine.solver.spider.scoring import Weights, faults_for
from engine.solver.spider.states import DEAL, Columns, Play, dealt, moved, pack
from engine.solver.spider.walks import Node, Walk

_MISJUDGES_BY = 8
PLAYERS_WEIGHTS = (
    Weights(move=1),
    # Turns cards up.
    Weights(move=1, face_down=25),
    # Keeps to suit.
    Weights(move=1, off_suit=14),
    # Fills spaces freely.
    Weights(move=1, column=15, king_column=0),
    # Digs out low cards.
    Weights(move=1, over_lower=12),
)


class Planner(NamedTuple):
    weights: Weights
    king: int
    foresight: int
    """How many tables the player pictures before moving."""

    def guesses(self, position: Position, *, drawing_first: bool = False) -> list[Play]:
        """The first play of each plan, the best first."""
        columns, rows = pack(position)
        plans = sorted(self._plans(columns), key=lambda node: node.score)
        gains = [node.plays()[0] for node in plans if node.score < 0]
        others = [node.plays()[0] for node in plans if node.score >= 0]
        to_draw = self._next_row(columns)[:1] if rows else []
        return (to_draw + gains if drawing_first else gains + to_draw) + others

    def wins(self, position: Position, chance: random.Random) -> bool:
        columns, rows = pack(position)
        while rows or any(columns):
            if gains := [node for node in self._plans(columns) if node.score < 0]:
                best = min(gains, key=lambda node: node.score + _MISJUDGES_BY * chance.random())
                columns = _until_a_card_turns_up(columns, best.plays())
            elif rows and (plays := self._next_row(columns)):
                for play in plays[:-1]:
                    columns = moved(columns, play)
                columns = dealt(columns, rows.pop())
            else:
                return False
        return True

    def _plans(self, columns: Columns) -> list[Node]:
        tables = self._walk().best_first([_as_seen(columns)], Budget())
        return [node for node in islice(tables, self.foresight) if node.trail]

    def _next_row(self, columns: Columns) -> list[Play]:
        """Plays that fill any spaces, and then the deal."""
        ready = self._walk().fill_spaces(_as_seen(columns))
        return [*ready.plays(), DEAL] if ready else []

    def _walk(self) -> Walk:
        return Walk((), faults_for(self.weights, self.king))


def _as_seen(columns: Columns) -> Node:
    return Node(0, tuple([column.translate(HIDE_FACES) for column in columns]), 0, None)


def _until_a_card_turns_up(columns: Columns, plays: list[Play]) -> Columns:
    for play in plays:
        source, _, length = play
        left = columns[source][:-length]
        columns = moved(columns, play)
        if columns[source] != left:
            break
    return columns
