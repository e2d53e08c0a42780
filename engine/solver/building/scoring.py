"""How promising a state looks. Lower is better."""

import random
from functools import lru_cache, partial

from engine.families.building import BuildingGame
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.states import Packed
from engine.solver.building.tuning import tuning_for
from engine.solver.building.weights import Weights
from engine.solver.memo import Memo
from engine.solver.packing import FACE_DOWN, RANK, SEPARATOR, SUIT, SUITS


class Scorer:
    """Any `seed` but 0 adds whims: some cards matter more than others when out of place."""

    def __init__(self, game: BuildingGame, weights: Weights, seed: int = 0) -> None:
        self.weights = weights
        chance = random.Random(seed)
        whim = weights.whim if seed else 0
        whims = [round(whim * (2 * chance.random() - 1)) for _ in range(2 * FACE_DOWN)]
        # Bound methods here would make a cycle, and keep the caches alive after a search.
        guests = packed_game_for(game).guests
        self._column_score = Memo(partial(_score_column, weights, whims, guests)).__getitem__
        self._waste_score = Memo(partial(_score_waste, weights, whims))

    def score(self, state: Packed) -> int:
        columns, wanted, talon, drawn, reserve, _ = state
        weights = self.weights
        score = sum(map(self._column_score, columns))
        score += weights.reserve * len(reserve) + weights.talon * len(talon)
        if weights.waste:
            score += self._waste_score[talon[:drawn]]
        if weights.over_wanted:
            find = (SEPARATOR.join(columns) + SEPARATOR).find
            covering = 0
            for card in wanted:
                if (index := find(card)) >= 0:
                    covering += find(SEPARATOR, index) - index - 1
            score += weights.over_wanted * covering
        return score


def _score_column(weights: Weights, whims: list[int], guests: list[bytes], column: bytes) -> int:
    if not column:
        return weights.space
    score = weights.card * len(column)
    takes = column[:1]
    for depth, card in enumerate(column):
        if card & FACE_DOWN:
            score += weights.face_down + weights.under_face_down * depth + whims[card]
        elif card not in takes:
            score += weights.unbuilt + whims[card]
        takes = guests[card]
    if weights.over_lower:
        score += weights.over_lower * over_lower(column)
    if weights.over_own_suit:
        lowest = dict.fromkeys(SUITS, RANK)
        for card in column:
            if card & RANK > lowest[card & SUIT]:
                score += weights.over_own_suit
            else:
                lowest[card & SUIT] = card & RANK
    return score


def _score_waste(weights: Weights, whims: list[int], waste: bytes) -> int:
    score = weights.waste * len(waste) + sum(map(whims.__getitem__, waste))
    return score + weights.waste_over_lower * over_lower(waste)


def over_lower(pile: bytes) -> int:
    """How many cards cover a lower one."""
    count, lowest = 0, RANK
    for card in pile:
        if card & RANK > lowest:
            count += 1
        else:
            lowest = card & RANK
    return count


@lru_cache(maxsize=4)
def scorer_for(game: BuildingGame, *, thrifty: bool = False) -> Scorer:
    tuning = tuning_for(game)
    return Scorer(game, (thrifty and tuning.thrifty) or tuning.weights)
