"""How promising a state looks. Lower is better."""

from functools import lru_cache

from engine.game import Game
from engine.solver.memo import Memo
from engine.solver.packing import FACE_DOWN, RANK, SEPARATOR, SUIT, State
from engine.solver.strategies import Strategy
from engine.solver.table import table_for


class Scorer:
    def __init__(self, game: Game, strategy: Strategy) -> None:
        self._weights = strategy
        self._guests = table_for(game).guests
        self._column_score = Memo(self._score_column).__getitem__

    def score(self, state: State) -> float:
        columns, wanted, talon, drawn, reserve, _ = state
        weights = self._weights
        score = sum(map(self._column_score, columns))
        if talon:
            score += weights.talon * len(talon) + weights.waste * drawn
        if reserve:
            score += weights.reserve * len(reserve)
        if weights.over_wanted:
            find = (SEPARATOR.join(columns) + SEPARATOR).find
            covering = 0
            for card in wanted:
                if (index := find(card)) >= 0:
                    covering += find(SEPARATOR, index) - index - 1
            score += weights.over_wanted * covering
        return score

    def _score_column(self, column: bytes) -> float:
        weights = self._weights
        if not column:
            return weights.space
        score = weights.card * len(column)
        lowest = RANK
        lowest_of_suit: dict[int, int] = {}
        beneath = 0
        for card in column:
            rank, suit = card & RANK, card & SUIT
            if card & FACE_DOWN:
                score += weights.face_down
            if rank > lowest:
                score += weights.over_lower
            else:
                lowest = rank
            if rank > lowest_of_suit.get(suit, RANK):
                score += weights.over_own_suit
            else:
                lowest_of_suit[suit] = rank
            if beneath and card not in self._guests[beneath]:
                score += weights.unbuilt
            beneath = card
        return score


@lru_cache(maxsize=16)
def scorer_for(game: Game, strategy: Strategy) -> Scorer:
    return Scorer(game, strategy)
