"""Simulated players. Each looks one move ahead, judges it roughly, and never peeks or undoes."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from engine.families.building import BuildingGame
from engine.position import Position
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.plays import Plays
from engine.solver.building.scoring import Scorer
from engine.solver.building.states import DOWN, REDEAL, STOCK, UP, Packed, Play, is_won, pack
from engine.solver.building.weights import Weights
from engine.solver.packing import HIDE_FACES, UNKNOWN

_MISJUDGES_BY = 300
_PATIENCE = 12
"""Plays in a row that gain nothing, draws aside, after which a player gives up."""

_PLAIN = Weights(
    card=100, over_lower=0, over_own_suit=0, unbuilt=0, space=-50, reserve=200, talon=300
)
_CARELESS = replace(_PLAIN, card=200, face_down=100, space=0)
_PLAYERS_WEIGHTS = (
    # Turns up the deepest pile first.
    replace(_PLAIN, face_down=600, under_face_down=150),
    # Hurries cards home.
    replace(_PLAIN, card=600, face_down=200, reserve=700, talon=800),
    # Plays from the waste whenever it can.
    replace(_PLAIN, face_down=200, talon=900),
    # Builds long runs and makes spaces.
    replace(_PLAIN, unbuilt=300, space=-300, reserve=450, talon=600),
    # Digs for the cards that the foundations want.
    replace(_PLAIN, face_down=900, over_wanted=30),
)


class Player:
    def __init__(self, game: BuildingGame, weights: Weights, *, pointless: bool = False) -> None:
        self._packed_game = packed_game_for(game)
        self._score = Scorer(game, weights).score
        # Listed as if there were one pass, so that only the waste's top card is in reach.
        one_pass = replace(game, redeal=None) if self._packed_game.stock_cycles else game
        self._plays = Plays(one_pass, thorough=False, pointless=pointless)

    def win(self, position: Position, chance: random.Random) -> list[Play] | None:
        """The plays of one game, if it is won."""
        plays = []
        for play, state in self.play(pack(self._packed_game.game, position), chance):
            plays.append(play)
            if is_won(state):
                return plays
        return None

    def play(self, state: Packed, chance: random.Random) -> Iterator[tuple[Play, Packed]]:
        """Each play of one game, and the state after it."""
        visited: set[Packed] = set()
        idle = 0
        while idle < _PATIENCE and (choice := self._choose(_as_seen(state), visited, chance)):
            gain, play = choice
            idle = 0 if gain > 0 else idle + (play[1] != STOCK)
            state = self._packed_game.step(state, play)
            yield play, state

    def _choose(
        self, seen: Packed, visited: set[Packed], chance: random.Random
    ) -> tuple[int, Play] | None:
        """A play that does no harm, or else a turn of the stock, or else any. With its gain."""
        is_new = seen not in visited
        visited.add(seen)
        plays = self._plays(seen)
        if self._packed_game.stock_cycles and 0 < seen[3] == len(seen[2]):
            plays.append(REDEAL)
        score = self._score(seen)
        options = []
        for play in plays:
            if play[1] == STOCK and is_new:
                options.append((1, 0.0, 0, play))
            elif play[1] not in (STOCK, UP, DOWN):
                then = self._packed_game.step(seen, play)
                if then not in visited:
                    gain = score - self._score(then)
                    appeal = gain + _MISJUDGES_BY * chance.random()
                    options.append((2 if gain >= 0 else 0, appeal, gain, play))
        return max(options)[2:] if options else None


def _as_seen(state: Packed) -> Packed:
    """The state with every card that is face down or undrawn made unknown."""
    columns, wanted, talon, drawn, reserve, redeals = state
    columns = tuple([column.translate(HIDE_FACES) for column in columns])
    talon = talon[:drawn].ljust(len(talon), bytes([UNKNOWN]))
    return columns, wanted, talon, drawn, reserve, redeals


@lru_cache(maxsize=4)
def players_for(game: BuildingGame) -> list[Player]:
    return [Player(game, weights) for weights in _PLAYERS_WEIGHTS]


def careless_player(game: BuildingGame) -> Player:
    """Has no habit but to like cards going home, and makes even pointless moves."""
    return Player(game, _CARELESS, pointless=True)
