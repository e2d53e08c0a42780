"""An outline: a position as a row of counts in one integer, so that a move is one addition.

It counts the open hosts of each kind, and leaves out which of them a run lies on.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.cards import ACE
from engine.families.building import BuildingGame
from engine.solver.building.outlines.weights import Weights
from engine.solver.building.states import RESERVE, UP, WASTE
from engine.solver.packing import CODES, SUITS, pack_set

SCORE_BITS = 24
SCORE = (1 << SCORE_BITS) - 1
"""The lowest bits say how promising the rest is."""
TO_DO = 1 << SCORE_BITS
"""The first count: steps that a win still needs, and that can never be undone."""
MOST_TO_DO = 511

TABLE = 0
"""As a source or a target: any column."""


class Shift(NamedTuple):
    """A move, as an outline knows it."""

    card: int
    source: int
    target: int
    column: int | None = None
    """Where a stuck run lies."""
    place: int | None = None
    """Where a card lay in the talon as it first was."""


class Count(NamedTuple):
    one: int
    mask: int


@dataclass(slots=True)
class Kind:
    """The hosts that take the same cards, or else the spaces."""

    one: int
    open: int
    hosts: "list[Face]" = field(default_factory=list)
    elsewhere: int = 0
    """The mask for one of the hosts being home or spare."""


@dataclass(slots=True)
class Face:
    """A card, with the masks that say where it is and the moves that it can make from there."""

    code: int
    seat: Kind
    """What it can lie on."""
    kind: Kind
    built: int
    wanted: int
    spare: int
    """In a stock of which every card is always in reach."""
    building: int
    """What it adds to an outline by coming to lie on a host."""
    placing: int
    """The same, as an open host itself."""
    homing: int = 0
    next: "Face | None" = None
    on_top: int = 0
    home: int = 0
    up: int = 0
    down: int = 0
    to_reserve: int = 0
    spare_to_table: int = 0
    spare_to_home: int = 0


class Lift(NamedTuple):
    """A card that leaves its place for good, and the moves by which it can."""

    face: Face
    to_table: int
    to_home: int
    to_reserve: int


class Counts:
    """Where each count lies in an outline, and the moves that depend on the game alone."""

    def __init__(self, game: BuildingGame, weights: Weights, *, has_spares: bool) -> None:
        self.weights = weights
        self.shifts: dict[int, Shift] = {}
        """What each move stands for."""
        self._next_bit = (TO_DO * MOST_TO_DO).bit_length()
        decks, codes = game.pack.decks, sorted(map(CODES.__getitem__, game.guests))
        spaces = self.count(game.pack.size)
        self.spaces = Kind(spaces.one + weights.space, spaces.mask)
        kinds = {
            pack_set(cards): Kind(*self.count(decks * len(SUITS)))
            for cards in sorted(set(game.guests.values()), key=sorted)
        }
        seats = {code: kind for cards, kind in kinds.items() for code in cards}
        seats |= dict.fromkeys(pack_set(game.space_takes), self.spaces)
        ranks = range(ACE, game.pack.king + 2)
        self.wanted = {suit + rank: self.count(decks) for suit in SUITS for rank in ranks}
        self.spare = {code: self.count(decks * has_spares) for code in codes}
        self.faces: dict[int, Face] = {}
        for card in sorted(game.guests, key=lambda card: -card.rank):
            code, kind = CODES[card], kinds[pack_set(game.guests[card])]
            self._add_face(code, seats[code], kind, self.count(decks))

    def count(self, most: int) -> Count:
        one, bits = 1 << self._next_bit, most.bit_length()
        self._next_bit += bits
        return Count(one, (one << bits) - one)

    def move(self, change: int, shift: Shift) -> int:
        self.shifts[change] = shift
        return change

    def lift(self, leaving: int, shift: Shift) -> Lift:
        """For a card that is off the table, and adds `leaving` by giving up its place."""
        face = self.faces[shift.card]
        return Lift(
            face,
            self.move(leaving + face.placing, shift._replace(target=TABLE)),
            self.move(leaving + face.homing, shift._replace(target=UP)),
            self.move(leaving, shift._replace(target=RESERVE)),
        )

    def _add_face(self, code: int, seat: Kind, kind: Kind, built: Count) -> None:
        weights, wanted, spare = self.weights, self.wanted, self.spare[code]
        building = built.one + weights.built - seat.one
        placing = building + kind.one
        face = Face(code, seat, kind, built.mask, wanted[code].mask, spare.mask, building, placing)
        face.homing = wanted[code + 1].one - wanted[code].one
        face.next = self.faces.get(code + 1)
        face.on_top = wanted[code + 1].mask
        face.home = face.on_top | (face.next.home if face.next else 0)
        face.up = self.move(face.homing - placing, Shift(code, TABLE, UP))
        face.to_reserve = self.move(-placing, Shift(code, TABLE, RESERVE))
        face.down = self.move(-face.up, Shift(code, UP, TABLE))
        self.faces[code] = face
        if spare.mask:
            taken = self.lift(-spare.one - weights.talon, Shift(code, WASTE, TABLE))
            face.spare_to_table, face.spare_to_home = taken.to_table, taken.to_home
        kind.hosts.append(face)
        kind.elsewhere |= face.home | face.spare
