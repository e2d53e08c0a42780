"""Taking the detours out of a winning line."""

from collections.abc import Sequence
from itertools import accumulate

from engine.game import Game
from engine.solver.budget import Budget
from engine.solver.packed_game import packed_game_for
from engine.solver.packing import Packed, Play, is_won
from engine.solver.plays import plays_for

_MISSES_ALLOWED = 3


def shorten(game: Game, start: Packed, plays: Sequence[Play], budget: Budget) -> list[Play]:
    """Leave out each play in turn, and keep the result whenever the rest still wins."""
    route = _Route(game, start, list(plays))
    improved = True
    while improved:
        improved = False
        index = len(route.plays) - 1
        while index >= 0 and not budget.is_spent:
            improved |= route.try_instead(index, route.plays[index + 1 :], budget)
            index = min(index, len(route.plays)) - 1
    return route.plays


class _Route:
    def __init__(self, game: Game, start: Packed, plays: list[Play]) -> None:
        self._packed_game = packed_game_for(game)
        self._options = plays_for(game, thorough=True)
        self._start = start
        self._adopt(plays)

    def _adopt(self, plays: list[Play]) -> None:
        """Take `plays` as the route, less any circles."""
        states = list(accumulate(plays, self._packed_game.step, initial=self._start))
        last_visit = {state: index for index, state in enumerate(states)}
        self.plays: list[Play] = []
        self._states = [self._start]
        while (index := last_visit[self._states[-1]]) < len(plays):
            self.plays.append(plays[index])
            self._states.append(states[index + 1])
        self._taps = list(accumulate((play[4] for play in self.plays), initial=0))
        self._places = {state: index for index, state in enumerate(self._states)}

    def try_instead(self, index: int, wishes: Sequence[Play], budget: Budget) -> bool:
        """Follow `wishes` from `index` as far as they can be, and keep any shortcut they make."""
        state, taps = self._states[index], self._taps[index]
        detour: list[Play] = []
        misses = 0
        for wish in wishes:
            budget.spent += 1
            play = self._nearest(state, wish)
            if play is None:
                misses += 1
                if misses > _MISSES_ALLOWED:
                    return False
                continue
            detour.append(play)
            state, taps = self._packed_game.step(state, play), taps + play[4]
            place = len(self.plays) if is_won(state) else self._places.get(state)
            if place is not None and place > index:
                if taps >= self._taps[place]:
                    return False
                self._adopt(self.plays[:index] + detour + self.plays[place:])
                return True
        return False

    def _nearest(self, state: Packed, wish: Play) -> Play | None:
        """The play that takes the same card to the same place, from wherever it now lies."""
        card, source, target, index, _ = wish
        columns = state[0]
        # Most wishes can be granted as they stand, which is quicker to see than to list all plays.
        if source >= 0 and target >= 0 and columns[target]:
            is_exposed = len(columns[source]) == index + 1 and columns[source][index] == card
            if is_exposed and card in self._packed_game.guests[columns[target][-1]]:
                return wish
        matches = [play for play in self._options(state) if play[0] == card and play[2] == target]
        return min(matches, key=lambda play: play[1] != source, default=None)
