"""Making a line's plays again with autoplay on, which takes some cards home sooner."""

from collections.abc import Sequence
from operator import itemgetter

from engine.families.building import BuildingGame
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.plays import plays_for, reachable
from engine.solver.building.states import DRAW, RESERVE, UP, WASTE, Packed, Play, is_won


def with_autoplay(game: BuildingGame, start: Packed, plays: Sequence[Play]) -> tuple[Play, ...]:
    """`plays` turn no stock, and end where cards need only go home. The result wins."""
    replay = _Replay(game, start)
    for play in plays:
        replay.follow(play)
    replay.finish()
    return tuple(replay.plays)


class _Replay:
    """Each column here is the same as without autoplay, less any cards at its end."""

    def __init__(self, game: BuildingGame, start: Packed) -> None:
        self.plays: list[Play] = []
        self._packed_game = packed_game_for(game)
        self._state = self._by_hand = start
        self._talon = list(range(len(start[2])))
        self._talon_by_hand = self._talon.copy()
        self._reserve = list(range(len(start[4])))
        if automatic := self._packed_game.automatic(start):
            self._play(automatic)

    def follow(self, play: Play) -> None:
        card, source, target, _, _ = play
        found, columns = self._find(play), self._by_hand[0]
        self._by_hand = self._packed_game.move(self._by_hand, play)
        if found:
            # A host goes home only when its guests can follow.
            if target >= 0 and len(self._state[0][target]) < len(columns[target]):
                target = UP
            if target == RESERVE:
                self._reserve.append(len(self._by_hand[4]) - 1)
            self._play((card, source, target, *found))

    def finish(self) -> None:
        plays_from = plays_for(self._packed_game.game, thorough=False)
        while not is_won(self._state):
            homeward = [play for play in plays_from(self._state) if play[2] == UP]
            self._play(min(homeward, key=itemgetter(4)))

    def _find(self, play: Play) -> tuple[int, int] | None:
        """The card's index here and the taps that play it, unless it is home for good."""
        card, source, _, index, _ = play
        columns, wanted, _, _, reserve, _ = self._state
        if source == WASTE:
            return self._draw_to(self._talon_by_hand.pop(index))
        if source == UP:
            return None if self._packed_game.is_safe(card, wanted) else (wanted.index(card + 1), 1)
        if source == RESERVE:
            return (len(reserve) - 1, 1) if index in self._reserve else None
        return (index, 1) if index < len(columns[source]) else None

    def _draw_to(self, place: int) -> tuple[int, int] | None:
        packed_game = self._packed_game
        while place in self._talon:
            _, wanted, talon, drawn, _, _ = self._state
            goal = self._talon.index(place)
            if not packed_game.stock_cycles:
                if drawn == goal + 1:
                    return goal, 1
                self._play(DRAW)
                continue
            for index, turns in reachable(len(talon), drawn, packed_game.draw):
                card = talon[index]
                if packed_game.draw == 1 and card in wanted and packed_game.is_safe(card, wanted):
                    self._play((card, WASTE, UP, index, turns))
                    break
                if index == goal:
                    return goal, turns + 1
        return None

    def _play(self, play: Play) -> None:
        self.plays.append(play)
        following: Play | None = play
        while following:
            if following[1] == WASTE:
                del self._talon[following[3]]
            elif following[1] == RESERVE:
                self._reserve.pop()
            self._state = self._packed_game.move(self._state, following)
            following = None if play[1] == UP else self._packed_game.automatic(self._state)
