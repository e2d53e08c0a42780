"""What can follow an outline.

Each card goes home as soon as it could come back again. Coming back, or leaving a stock that is
always in reach, is put off until it gives a host to a move that cannot be undone.
"""

from functools import partial
from typing import NamedTuple

from engine.families.building import BuildingGame
from engine.solver.building.outlines.counts import SCORE, Counts, Face, Kind, Lift, Shift
from engine.solver.building.outlines.piles import Column, Reserve, Talon
from engine.solver.building.outlines.weights import Weights
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.states import Packed
from engine.solver.memo import Memo


class _Wanted(NamedTuple):
    faces: list[Face]
    """The highest first."""
    cards: bytes


class Outlines:
    def __init__(self, game: BuildingGame, start: Packed, weights: Weights) -> None:
        columns, wanted, talon, drawn, reserve, _ = start
        packed_game = packed_game_for(game)
        self._is_safe = packed_game.is_safe
        in_reach = game.stock_goes_round and packed_game.draw == 1
        has_spares = in_reach and not game.reserve
        self._counts = counts = Counts(game, weights, has_spares=has_spares)
        piles = [Column(game, counts, number, cards) for number, cards in enumerate(columns)]
        self._columns = [(pile.mask, pile.lifts.get) for pile in piles]
        self._talon = Talon(game, counts, *((b"", 0) if has_spares else (talon, drawn)))
        self._reserve = Reserve(game, counts, reserve)
        self._reaches = Memo(self._talon.reach)
        self._wanted_mask = sum(count.mask for count in counts.wanted.values())
        # A bound method here would make a cycle, and keep the caches alive after a search.
        self._wanted = Memo(partial(_find_wanted, counts))
        self.start = SCORE // 2 + sum(pile.start for pile in piles)
        self.start += self._talon.start + self._reserve.start
        self.start += sum(counts.wanted[card].one for card in wanted)
        if has_spares:
            self.start += sum(counts.spare[card].one + weights.talon for card in talon)

    def after(self, outline: int) -> list[int]:
        """The results of each move that cannot be undone, once `settled`."""
        wanted = self._wanted[outline & self._wanted_mask]
        stuck = [lift for mask, lifts in self._columns if (lift := lifts(outline & mask))]
        for face, _, to_home, _ in stuck:
            can_go = outline & face.wanted and outline & face.kind.open
            if can_go and self._is_safe(face.code, wanted.cards):
                return [outline + to_home]
        found = self._on_the_table(outline, stuck, wanted.faces)
        lifts, draw = self._reaches[outline & self._talon.mask]
        if self._reserve.mask:
            found += self._parked(outline, stuck, lifts)
            if lift := self._reserve.lifts.get(outline & self._reserve.mask):
                lifts = [*lifts, (0, lift)]
        for turns, (face, to_table, to_home, _) in lifts:
            seat = face.seat
            if outline & face.wanted:
                found.append(outline + turns + to_home)
            elif outline & seat.open:
                found.append(outline + turns + to_table)
            elif outline & seat.elsewhere:
                found += [way + turns + to_table for way in self._opening(outline, seat)]
        if draw:
            found.append(outline + draw)
        return found

    def settled(self, outline: int) -> int:
        """With every card home that could come straight back."""
        while True:
            for face in self._wanted[outline & self._wanted_mask].faces:
                if outline & face.built and outline & face.kind.open:
                    outline += face.up
                    break
            else:
                return outline

    def shifts_along(self, outlines: list[int]) -> list[Shift]:
        """The moves that lead from the start through each of these settled outlines."""
        traced = self.settled(_Traced(self.start))
        for outline in outlines[1:]:
            ways = (way for way in self.after(traced) if self.settled(int(way)) == outline)
            traced = self.settled(next(ways))
        assert isinstance(traced, _Traced)
        shifts = self._counts.shifts
        return [shifts[change] for change in traced.changes if change in shifts]

    def _on_the_table(self, outline: int, stuck: list[Lift], wanted: list[Face]) -> list[int]:
        """A stuck run moves, or a card goes home once what lies on it has been given a host."""
        found: list[int] = []
        ready = self._ready_for_home(outline, wanted)
        for face, to_table, to_home, _ in stuck:
            seat = face.seat
            if outline & seat.open:
                found.append(outline + to_table)
            elif outline & seat.elsewhere:
                found += [way + to_table for way in self._opening(outline, seat)]
            if face.code in ready:
                found += [way + to_home for way in self._opening(ready[face.code], face.kind)]
        faces = self._counts.faces
        for code, there in ready.items():
            face = faces[code]
            if outline & face.built:
                found += [way + face.up for way in self._opening(there, face.kind)]
        return found

    def _ready_for_home(self, outline: int, wanted: list[Face]) -> dict[int, int]:
        """Each card that is wanted, or would be after some spares, with the outline then."""
        ready: dict[int, int] = {}
        for face in wanted:
            there = ready[face.code] = outline
            while there & face.spare and face.next and face.next.code not in ready:
                there += face.spare_to_home
                face = face.next
                ready[face.code] = there
        return ready

    def _opening(self, outline: int, kind: Kind) -> list[int]:
        """Each way to have an open host of this kind, by spares and by cards that come back."""
        if outline & kind.open:
            return [outline]
        ways: list[int] = []
        for host in kind.hosts:
            if outline & host.spare:
                ways += [way + host.spare_to_table for way in self._opening(outline, host.seat)]
            if outline & host.home:
                ways += self._taking_back(outline, host)
        return ways

    def _taking_back(self, outline: int, face: Face) -> list[int]:
        if outline & face.on_top or not face.next:
            on_top = [outline]
        else:
            on_top = self._taking_back(outline, face.next)
        return [way + face.down for each in {*on_top} for way in self._opening(each, face.seat)]

    def _parked(self, outline: int, stuck: list[Lift], lifts: list[tuple[int, Lift]]) -> list[int]:
        found = []
        for face, arrival in self._reserve.arrivals.get(outline & self._reserve.mask, ()):
            moves = [lift.to_reserve for lift in stuck if lift.face is face]
            if outline & face.built:
                moves.append(face.to_reserve)
            for move in moves:
                found += [way + move + arrival for way in self._opening(outline, face.kind)]
            if outline & face.home:
                ways = self._taking_back(outline, face)
                found += [way + face.to_reserve + arrival for way in ways]
            for turns, lift in lifts:
                if lift.face is face:
                    found.append(outline + turns + lift.to_reserve + arrival)
        return found


def _find_wanted(counts: Counts, part: int) -> _Wanted:
    cards = [
        code
        for code, (one, mask) in counts.wanted.items()
        if part & mask
        for _ in range((part & mask) // one)
    ]
    return _Wanted([face for face in counts.faces.values() if part & face.wanted], bytes(cards))


class _Traced(int):
    """An outline that remembers what was added to it, which the search is too hurried to do."""

    changes: tuple[int, ...] = ()

    def __add__(self, change: int) -> "_Traced":
        result = _Traced(int(self) + change)
        result.changes = (*self.changes, change)
        return result
