"""The piles on the rail: stock, waste, reserve, redeals and foundations."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from engine import Position, Suit
from engine.cards import Pile
from engine.families.building import BuildingGame
from engine.moves import Place, Turn, Zone
from engine.taps.steps import Step
from render.art.canvas import Box
from render.art.cards import Showing, back
from render.art.inks import Ink
from render.art.lettering import Words
from render.art.symbols import Symbol
from render.board.arrangement import Plan
from render.board.highlights import arrivals
from render.board.rail import Group, Part
from render.board.table import Table
from render.families.building.foundations import Foundation, foundations

_WASTE, _RESERVE = Place(Zone.WASTE), Place(Zone.RESERVE)


@lru_cache(maxsize=32)
def plan(game: BuildingGame) -> Plan:
    groups = []
    if game.stock:
        groups += [Group(Part.STOCK, 1), Group(Part.WASTE, 1, fanned=game.stock.draw - 1)]
    elif game.redeal:
        groups.append(Group(Part.REDEALS, 1))
    if reserve := game.reserve:
        places = 1 if reserve.stacked else reserve.size
        groups.append(Group(Part.RESERVE, places, fanned=reserve.size - places))
    for part, piles in ((Part.UP, game.foundations.up), (Part.DOWN, game.foundations.down)):
        if piles:
            groups.append(Group(part, piles * len(Suit)))
    covered = len(game.layout.rows) - 1
    usual_overlap = covered * 0.4 + 7 if game.stock else max(covered + 3, 8)
    return Plan(game.layout.width, covered + 1, usual_overlap, tuple(groups))


class Changes(NamedTuple):
    arrived: Counter[Place]
    """How many of the cards on top of each column, the waste or the reserve have just come."""
    sent_home: Counter[int]
    """How many cards each foundation has just gained, by its index in `foundations`."""


def changes(game: BuildingGame, position: Position, last: Step | None) -> Changes:
    if not last:
        return Changes(Counter(), Counter())
    found = Changes(arrivals(last.moves, drawn_to=[_WASTE]), Counter())
    newcomers = Counter(last.after.reserve) - Counter(last.before.reserve)
    found.arrived[_RESERVE] = min(found.arrived[_RESERVE], newcomers.total())
    pairs = zip(foundations(game, last.before), foundations(game, position), strict=True)
    for index, (before, now) in enumerate(pairs):
        found.sent_home[index] = max(now.cards - before.cards, 0)
    return found


def wanted_sign(pile: Foundation) -> Words:
    """Which way a foundation builds and the rank it takes next, or that it is finished."""
    if not pile.wants:
        return (Symbol.TICK,)
    return Symbol.UP if pile.zone is Zone.UP else Symbol.DOWN, pile.wants.rank_label


@dataclass(frozen=True)
class RailPainter:
    table: Table
    game: BuildingGame
    changed: Changes

    def draw(self) -> None:
        slots = self.table.arrangement.rail.slots
        if Part.STOCK in slots:
            self._stock(slots[Part.STOCK][0])
            top = self._fan(Part.WASTE, self.table.position.waste, _WASTE)
            self.table.emblem(top, Symbol.WASTE, _WASTE)
        if Part.REDEALS in slots:
            self._redeals(slots[Part.REDEALS][0])
        if (reserve := self.game.reserve) and reserve.stacked:
            self._stacked_reserve(slots[Part.RESERVE], ("K",) if reserve.kings_only else ())
        elif reserve:
            self._cells(slots[Part.RESERVE])
        self._foundations()

    def _stock(self, box: Box) -> None:
        table = self.table
        if count := len(table.position.stock):
            back(table.arrangement.rail.size).stamp(table.canvas, box.left, box.top)
            table.caption(box, (str(count),))
        elif self.game.redeal:
            self._redeals(box)
        else:
            table.slot(box, (Symbol.CROSS,))
            table.caption(box, ("0",), Ink.FAINT)

    def _redeals(self, box: Box) -> None:
        position = self.table.position
        available = self.game.refusal(position, Turn.REDEAL) is None
        self.table.slot(box, (Symbol.AGAIN if available else Symbol.CROSS,))
        left = str(position.redeals) if self.game.redeal_limit else Symbol.ENDLESS
        self.table.caption(box, (Symbol.AGAIN, left), Ink.CHALK if available else Ink.FAINT)

    def _stacked_reserve(self, boxes: list[Box], takes: Words) -> None:
        cards = self.table.position.reserve
        # The places still free peep out from behind the cards.
        for box in reversed(boxes[max(len(cards), 1) :]):
            self.table.slot(box)
        self._fan(Part.RESERVE, cards, _RESERVE, takes)
        self.table.emblem(boxes[len(boxes) // 2], Symbol.RESERVE, _RESERVE)

    def _fan(self, part: Part, cards: Pile, source: Place, takes: Words = ()) -> Box:
        """Returns where its top card lies."""
        rail = self.table.arrangement.rail
        for card, box in rail.fan(part, cards)[:-1]:
            self.table.card(box, card, showing=Showing.SIDE)
        top = rail.top(part, cards)
        if cards:
            self.table.card(top, cards[-1], Ink.TINT if self.changed.arrived[source] else Ink.PAPER)
            self.table.ring(top, source)
        else:
            self.table.slot(top, takes)
        return top

    def _cells(self, boxes: list[Box]) -> None:
        table, cards = self.table, self.table.position.reserve
        settled = len(cards) - self.changed.arrived[_RESERVE]
        for index, (box, card) in enumerate(zip_longest(boxes, cards)):
            source = Place(Zone.RESERVE, card=card)
            if card:
                table.card(box, card, Ink.TINT if index >= settled else Ink.PAPER)
                table.ring(box, source)
            else:
                table.slot(box)
            table.emblem(box, Symbol.CELL, source)

    def _foundations(self) -> None:
        table, piles = self.table, foundations(self.game, self.table.position)
        boxes = table.arrangement.rail.foundations
        for index, (pile, box) in enumerate(zip(piles, boxes, strict=True)):
            gained, suit = self.changed.sent_home[index], Symbol.of(pile.suit)
            if pile.top:
                table.card(box, pile.top, Ink.TINT if gained else Ink.PAPER)
            else:
                table.slot(box, (pile.wants.rank_label, suit) if pile.wants else (suit,))
            table.caption(box, wanted_sign(pile), Ink.CHALK if pile.wants else Ink.ACCENT)
            if gained:
                table.gain(box, gained)
