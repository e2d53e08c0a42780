"""Filling in what outlines leave out: which host a run lies on, and when a card must go home."""

import math
from collections import defaultdict
from collections.abc import Sequence

from engine.families.building import BuildingGame
from engine.solver.building.outlines.counts import TABLE, Shift
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.states import RESERVE, UP, WASTE, Packed, Play
from engine.solver.packing import pack_set


def fill_in(game: BuildingGame, start: Packed, shifts: Sequence[Shift]) -> list[Play]:
    """The plays that `shifts` stand for, with no autoplay and no turns of the stock."""
    table = _Table(game, start, shifts)
    for shift in shifts:
        table.follow(shift)
    return table.plays


class _Table:
    """An outline sends a card home at once. Here it is only owed, until something needs it gone."""

    def __init__(self, game: BuildingGame, start: Packed, shifts: Sequence[Shift]) -> None:
        self.plays: list[Play] = []
        self._packed_game, self._state = packed_game_for(game), start
        self._fit_spaces = pack_set(game.space_takes)
        self._talon = list(range(len(start[2])))
        self._owed: defaultdict[int, list[int]] = defaultdict(list)
        """Where each such copy of a card still is."""
        self._leaves_at = {each.card: at for at, each in enumerate(shifts) if each.target == UP}

    def follow(self, shift: Shift) -> None:
        card, source, target, column, place = shift
        if target == UP and source != RESERVE and column is None and place is None:
            self._owed[card].append(source)
        elif source != UP or not self._owed[card]:
            self._make(shift)
        elif self._owed[card].pop() == WASTE:
            self._make(Shift(card, WASTE, TABLE))

    def _make(self, shift: Shift) -> None:
        card, target = shift.card, shift.target
        if target == TABLE:
            target = self._host_for(card)
        elif target == UP and card not in self._state[1]:
            self._pay(card - 1)
        source, index = self._find(shift)
        if source >= 0 and target < 0:
            self._uncover(source, index)
        if source == WASTE:
            del self._talon[index]
        self._play((card, source, target, index, 1))

    def _pay(self, card: int, source: int | None = None) -> None:
        sources = self._owed[card]
        source = sources[0] if source is None else source
        sources.remove(source)
        self._make(Shift(card, source, UP))

    def _find(self, shift: Shift) -> tuple[int, int]:
        card, source, _, column, place = shift
        columns, wanted, talon, _, reserve, _ = self._state
        if source == WASTE:
            return WASTE, talon.index(card) if place is None else self._talon.index(place)
        if source == RESERVE:
            return RESERVE, len(reserve) - 1
        if source == UP:
            return UP, wanted.index(card + 1)
        if column is not None:
            return column, self._run_start(columns[column])
        built = [
            (len(pile) - at, number, at)
            for number, pile in enumerate(columns)
            if (at := pile.find(card, self._run_start(pile))) >= 0
            and card in self._takes(pile[:at])
        ]
        return min(built)[1:]

    def _uncover(self, source: int, index: int) -> None:
        while cover := self._state[0][source][index + 1 : index + 2]:
            if TABLE in self._owed[cover[0]]:
                self._pay(cover[0], TABLE)
            else:
                self._play((cover[0], source, self._host_for(cover[0]), index + 1, 1))

    def _host_for(self, card: int) -> int:
        """Of the columns that take it, the one whose last card stays out longest."""
        columns = self._state[0]
        if hosts := [number for number, pile in enumerate(columns) if card in self._takes(pile)]:
            return max(hosts, key=lambda at: self._stay_of(columns[at]))
        seats = (*self._packed_game.guests, self._fit_spaces)
        rivals = next(cards for cards in seats if card in cards)
        self._pay(next(rival for rival in rivals if TABLE in self._owed[rival]), TABLE)
        return self._host_for(card)

    def _stay_of(self, pile: bytes) -> float:
        return self._leaves_at.get(pile[-1], math.inf) if pile else math.inf

    def _takes(self, pile: bytes) -> bytes:
        return self._packed_game.guests[pile[-1]] if pile else self._fit_spaces

    def _run_start(self, pile: bytes) -> int:
        start = len(pile) - 1
        while start > 0 and pile[start] in self._takes(pile[:start]):
            start -= 1
        return start

    def _play(self, play: Play) -> None:
        self.plays.append(play)
        self._state = self._packed_game.move(self._state, play)
