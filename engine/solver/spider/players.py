"""How Spider is played by eye: plan a few moves among the cards in view, and deal when stuck."""

import math
import random
from itertools import islice
from typing import NamedTuple

from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.packing import FACE_DOWN, HIDE_FACES
from engine.solver.spider.scoring import Weights, faults_for
from engine.solver.spider.states import DEAL, Columns, Play, dealt, moved, pack
from engine.solver.spider.walks import Node, Walk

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

# Of two suits, the usual deal has 16.
_KIND_JOINS = 22


class Planner(NamedTuple):
    weights: Weights
    king: int
    foresight: int
    """How many tables the player pictures before moving."""
    misjudges_by: int = 8
    most_face_down: float = math.inf
    """With more than this when it is time to deal, the player gives up."""

    def guesses(self, position: Position, *, drawing_first: bool = False) -> list[Play]:
        """The first play of each plan, the best first."""
        columns, rows = pack(position)
        plans = sorted(self._plans(columns), key=lambda node: node.score)
        gains = [node.plays()[0] for node in plans if node.score < 0]
        others = [node.plays()[0] for node in plans if node.score >= 0]
        to_draw = self._next_row(columns)[:1] if rows else []
        return (to_draw + gains if drawing_first else gains + to_draw) + others

    def win(self, position: Position, chance: random.Random) -> list[Play] | None:
        """The plays of one game, if it is won."""
        columns, rows = pack(position)
        made: list[Play] = []
        while rows or any(columns):
            if gains := [node for node in self._plans(columns) if node.score < 0]:
                best = min(gains, key=lambda node: node.score + self.misjudges_by * chance.random())
                plays = _until_a_card_turns_up(columns, best.plays())
            elif not (rows and self._has_heart(columns) and (plays := self._next_row(columns))):
                return None
            for play in plays:
                columns = dealt(columns, rows.pop()) if play == DEAL else moved(columns, play)
            made += plays
        return made

    def _has_heart(self, columns: Columns) -> bool:
        return sum(card >= FACE_DOWN for card in b"".join(columns)) <= self.most_face_down

    def _plans(self, columns: Columns) -> list[Node]:
        tables = self._walk().best_first([_as_seen(columns)], Budget())
        return [node for node in islice(tables, self.foresight) if node.trail]

    def _next_row(self, columns: Columns) -> list[Play]:
        """Plays that fill any spaces, and then the deal."""
        ready = self._walk().fill_spaces(_as_seen(columns))
        return [*ready.plays(), DEAL] if ready else []

    def _walk(self) -> Walk:
        return Walk((), faults_for(self.weights, self.king))


def careless_player(king: int) -> Planner:
    """Takes any gain, large or small, and soon loses heart."""
    weights = Weights(move=1, face_down=7, off_suit=7, over_lower=0, column=20, king_column=7)
    return Planner(weights, king, foresight=12, misjudges_by=40, most_face_down=20)


def has_kind_rows(start: Position) -> bool:
    """Whether the cards that come face up together often join in suit, whatever was played."""
    columns, rows = pack(start)
    rows.append(bytes(column[-1] for column in columns))
    joins = sum(min(row.count(card), row.count(card + 1)) for row in rows for card in set(row))
    return joins >= _KIND_JOINS


def _as_seen(columns: Columns) -> Node:
    return Node(0, tuple([column.translate(HIDE_FACES) for column in columns]), 0, None)


def _until_a_card_turns_up(columns: Columns, plays: list[Play]) -> list[Play]:
    for count, play in enumerate(plays, 1):
        source, _, length = play
        left = columns[source][:-length]
        columns = moved(columns, play)
        if columns[source] != left:
            return plays[:count]
    return plays
