"""The counts of the piles that cards leave for good: stuck runs, the talon and the reserve."""

from itertools import pairwise, product
from typing import NamedTuple

from engine.families.building import BuildingGame
from engine.solver.building.outlines.counts import TABLE, TO_DO, Counts, Face, Lift, Shift
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.plays import reachable
from engine.solver.building.scoring import over_lower
from engine.solver.building.states import RESERVE, WASTE
from engine.solver.memo import Memo
from engine.solver.packing import FACE_DOWN, pack_set


class Column:
    """A pile of runs. Only the uppermost is in play, and it is stuck until its first card moves."""

    def __init__(self, game: BuildingGame, counts: Counts, number: int, cards: bytes) -> None:
        guests, weights = packed_game_for(game).guests, counts.weights
        starts = [
            index
            for index, card in enumerate(cards)
            if not index or card % FACE_DOWN not in guests[cards[index - 1]]
        ]
        stuck = counts.count(len(starts))
        self.mask = stuck.mask
        self.lifts: dict[int, Lift] = {}
        """By the part of an outline under `mask`."""
        in_play, held = counts.spaces.one, 0
        for start, end in pairwise([*starts, len(cards)]):
            first, *others = (counts.faces[card % FACE_DOWN] for card in cards[start:end])
            run = first.kind.one + sum(face.placing for face in others)
            if not start and first.seat is counts.spaces:
                in_play += first.building + run
                continue
            hold = stuck.one + TO_DO + weights.stuck + weights.under_stuck * len(self.lifts)
            shift = Shift(first.code, TABLE, TABLE, column=number)
            held += hold
            self.lifts[held & stuck.mask] = counts.lift(in_play - hold - first.kind.one, shift)
            in_play = run
        self.start = held + in_play
        """What the column adds to the first outline."""


class Reach(NamedTuple):
    """What can be done with a talon."""

    lifts: list[tuple[int, Lift]]
    """Each after the turns that bring its card up."""
    draw: int = 0


class Talon:
    """A bit for each card still there, and a count of those drawn."""

    def __init__(self, game: BuildingGame, counts: Counts, cards: bytes, drawn: int) -> None:
        self._weights = counts.weights
        self._goes_round, self._draw = game.stock_goes_round, packed_game_for(game).draw
        self._drawn, self._there = counts.count(len(cards)), counts.count((1 << len(cards)) - 1)
        self.mask = self._drawn.mask | self._there.mask
        hold = TO_DO + counts.weights.talon
        self._lifts = [
            counts.lift(-hold - (self._there.one << index), Shift(card, WASTE, TABLE, place=index))
            for index, card in enumerate(cards)
        ]
        self.start = self._there.mask + hold * len(cards)
        self.start += self._place(len(cards), drawn) + self._covering(cards[:drawn])
        self._turns = Memo(self._find_turns)

    def reach(self, part: int) -> Reach:
        """For the part of an outline under `mask`."""
        there, drawn = part // self._there.one, (part & self._drawn.mask) // self._drawn.one
        lifts = [lift for index, lift in enumerate(self._lifts) if there >> index & 1]
        size = len(lifts)
        if self._goes_round:
            return Reach([(change, lifts[top]) for top, change in self._turns[size, drawn]])
        cards = bytes([lift.face.code for lift in lifts])

        def change(left: int, waste: int) -> int:
            covering = self._covering(cards[:waste]) - self._covering(cards[:drawn])
            return self._place(left, waste) - self._place(size, drawn) + covering

        return Reach(
            [(change(size - 1, drawn - 1), lifts[drawn - 1])] if drawn else [],
            change(size, min(drawn + self._draw, size)),
        )

    def _find_turns(self, place: tuple[int, int]) -> list[tuple[int, int]]:
        size, here = place[0], self._place(*place)
        return [
            (top, self._place(size - 1, top) - here) for top, _ in reachable(*place, self._draw)
        ]

    def _place(self, size: int, drawn: int) -> int:
        weights = self._weights
        if not self._goes_round:
            return self._drawn.one * drawn + (TO_DO + weights.undrawn) * (size - drawn)
        # From here, turning brings up the same cards as it does from the start.
        if drawn % self._draw == 0 or drawn == size:
            return 0
        return self._drawn.one * drawn + weights.undrawn * (size - drawn)

    def _covering(self, waste: bytes) -> int:
        return 0 if self._goes_round else self._weights.waste_over_lower * over_lower(waste)


class Reserve:
    """One count, which numbers the stacks that the reserve can hold."""

    def __init__(self, game: BuildingGame, counts: Counts, cards: bytes) -> None:
        takes, size = pack_set(game.reserve_takes), game.reserve.size if game.reserve else 0
        stacks = [bytes(stack) for held in range(size + 1) for stack in product(takes, repeat=held)]
        number, weights = counts.count(len(stacks) - 1), counts.weights
        values = {
            stack: number.one * index + weights.reserve * len(stack)
            for index, stack in enumerate(stacks)
        }
        self.mask, self.start = number.mask, values[cards]
        self.lifts: dict[int, Lift] = {}
        """By the part of an outline under `mask`, as are `arrivals`."""
        self.arrivals: dict[int, list[tuple[Face, int]]] = {}
        for stack in stacks[1:]:
            face, before, after = counts.faces[stack[-1]], values[stack[:-1]], values[stack]
            lift = counts.lift(before - after, Shift(face.code, RESERVE, TABLE))
            self.lifts[after & self.mask] = lift
            self.arrivals.setdefault(before & self.mask, []).append((face, after - before))
