"""Taking the detours out of a winning line, and ordering it so that shortcuts apply."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import itemgetter

from engine.families.building import BuildingGame
from engine.solver.budget import Budget
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.plays import plays_for
from engine.solver.building.states import DOWN, DRAW, STOCK, UP, WASTE, Packed, Play
from engine.solver.building.writing_out import is_decided
from engine.solver.memo import Memo

_MISSES_ALLOWED = 3
# What a tap is worth in moves. Only turns of a stock that goes round make the two differ.
_TAP = 8


def shorten(game: BuildingGame, start: Packed, plays: Sequence[Play], budget: Budget) -> list[Play]:
    """Plays that decide the game in fewer taps, found by leaving plays out and by changing them."""
    route = _Route(game, start, list(plays))
    tried: set[tuple[Packed, Play]] = set()
    improved = True
    while improved:
        improved = False
        index = len(route.plays) - 1
        while index >= 0 and not budget.is_spent:
            if (edge := (route.states[index], route.plays[index])) not in tried:
                tried.add(edge)
                changes = route.changes(index)
                improved |= any(route.try_instead(*change, budget) for change in changes)
            index = min(index, len(route.plays)) - 1
    return route.plays


class _Route:
    def __init__(self, game: BuildingGame, start: Packed, plays: list[Play]) -> None:
        self._packed_game = packed_game_for(game)
        self._all_plays = plays_for(game, thorough=True)
        self._options = Memo(self._all_plays).__getitem__
        self._adopt(plays, list(accumulate(plays, self._packed_game.step, initial=start)))

    def _adopt(self, plays: list[Play], states: list[Packed]) -> None:
        """Take `plays` as the route, less any circles and whatever follows the deciding play."""
        last_visit = {state: index for index, state in enumerate(states)}
        self.plays: list[Play] = []
        self.states = states[:1]
        while (index := last_visit[self.states[-1]]) < len(plays):
            if is_decided(self._packed_game, states[index]):
                break
            self.plays.append(plays[index])
            self.states.append(states[index + 1])
        self._taps = self._taps_in(self.plays, self.states, 0, len(self.plays))
        self._cost = _cost_of(self.plays, self._taps)
        self._places = {state: index for index, state in enumerate(self.states)}

    def changes(self, index: int) -> Iterator[tuple[int, list[Play]]]:
        """Other ways to go on from `index`: without its play, with another, or in another order."""
        play, *rest = self.plays[index:]
        card, source, target, _, _ = play
        # To leave a card in a stock that is drawn in packets shifts all that come after it.
        if source != WASTE or self._packed_game.draw == 1:
            yield index, rest
        if source == STOCK or target in (UP, DOWN):
            yield from _two_taps_made_one(index, [play, *rest])
        else:
            others = self._all_plays.of_card(self.states[index], card)
            yield from ((index, [other, *rest]) for other in others if other != play)

    def try_instead(self, index: int, wishes: Sequence[Play], budget: Budget) -> bool:
        """Follow `wishes` from `index` as far as they can be, and keep any saving they make."""
        plays, states = self.plays[:index], self.states[: index + 1]
        misses = 0
        for wish in wishes:
            budget.spent += 1
            play = self._nearest(states[-1], wish)
            if play is None:
                misses += 1
                if misses > _MISSES_ALLOWED:
                    return False
                continue
            state = self._packed_game.step(states[-1], play)
            plays.append(play)
            states.append(state)
            is_over = is_decided(self._packed_game, state)
            place = len(self.plays) if is_over else self._places.get(state, 0)
            if place > index:
                rejoins = len(plays)
                plays += self.plays[place:]
                states += self.states[place + 1 :]
                taps = self._taps_in(plays, states, index, min(rejoins + 1, len(plays)))
                if (
                    _cost_of(plays, self._taps[:index] + taps + self._taps[place + 1 :])
                    >= self._cost
                ):
                    return False
                self._adopt(plays, states)
                return True
        return False

    def _taps_in(
        self, plays: list[Play], states: list[Packed], start: int, stop: int
    ) -> list[bool]:
        """For each of these plays but the route's first, whether it takes a tap of its own."""
        return [
            at > 0 and not self._is_free(plays[at - 1], plays[at], states[at])
            for at in range(start, stop)
        ]

    def _is_free(self, before: Play, play: Play, state: Packed) -> bool:
        """Whether the tap that made the play `before` makes this one too, from `state`."""
        if play != DRAW:
            return _continues(before, play)
        options = self._options(state)
        return len(options) == 1 or (before == DRAW and all(o[1] != WASTE for o in options))

    def _nearest(self, state: Packed, wish: Play) -> Play | None:
        """The play that takes the same card to the same place, or else to another column."""
        card, source, target, _, _ = wish
        if source == STOCK:
            return wish if self._can_turn(state, wish) else None
        if play := self._as_wished(state, wish):
            return play
        if target in (UP, DOWN) and card not in state[1]:
            return None
        matches = [
            play
            for play in self._all_plays.of_card(state, card)
            if play[2] == target or min(play[2], target) >= 0
        ]
        return min(matches, key=lambda play: (play[2] != target, play[1] != source), default=None)

    def _can_turn(self, state: Packed, turn: Play) -> bool:
        return state[3] < len(state[2]) if turn == DRAW else turn in self._options(state)

    def _as_wished(self, state: Packed, wish: Play) -> Play | None:
        """Most wishes are for one card between the same piles, which is quick to check."""
        card, source, target, _, taps = wish
        columns, wanted, talon, drawn, _, _ = state
        if source >= 0:
            pile = columns[source]
        elif source == WASTE and not self._packed_game.stock_cycles:
            pile = talon[:drawn]
        else:
            return None
        if not pile or pile[-1] != card:
            return None
        if target >= 0:
            fits = columns[target] and card in self._packed_game.guests[columns[target][-1]]
        else:
            fits = target == UP and card in wanted[: self._packed_game.ascending]
        return (card, source, target, len(pile) - 1, taps) if fits else None


def _two_taps_made_one(index: int, rest: list[Play]) -> Iterator[tuple[int, list[Play]]]:
    """The first plays put off until those that continue them, and those brought forward."""
    end = 1
    while end < len(rest) and _continues(rest[end - 1], rest[end]):
        end += 1
    join = next((at for at in range(end, len(rest)) if _continues(rest[end - 1], rest[at])), None)
    # Two draws can seldom be joined past a play from the waste.
    if not join or (rest[0] == DRAW and any(play[1] == WASTE for play in rest[end:join])):
        return
    stop = join + 1
    while stop < len(rest) and _continues(rest[stop - 1], rest[stop]):
        stop += 1
    yield index, rest[end:join] + rest[:end] + rest[join:]
    yield index + end, rest[join:stop] + rest[end:join] + rest[stop:]


def _cost_of(plays: list[Play], taps: list[bool]) -> int:
    """The moves and, roughly, the taps. The last cards go home by themselves."""
    end = len(plays)
    while end and plays[end - 1][2] in (UP, DOWN):
        end -= 1
    return _TAP * sum(taps[:end]) + sum(map(itemgetter(4), plays))


def _continues(first: Play, second: Play) -> bool:
    """Whether one shortcut could make both: two draws, or a card and its follower going home."""
    if first[2] != second[2]:
        return False
    if first[2] in (UP, DOWN):
        return second[4] == 1 and second[0] - first[0] == (1 if first[2] == UP else -1)
    return first == second == DRAW
