"""Drawing the piles on the rail: stock, waste, reserve, redeals and foundations."""

from dataclasses import dataclass
from itertools import zip_longest

from engine import Card, Game, Position
from engine.cards import Pile
from engine.moves import Place, Turn, Zone
from engine.referee import refusal
from render.art.canvas import Box, Canvas, Point
from render.art.cards import Showing, back, card_sprite
from render.art.inks import Ink
from render.art.lettering import Words
from render.art.symbols import Symbol
from render.board.highlights import Highlights
from render.board.marks import caption, draw_ring, emblem, empty_slot, gain_badge
from render.board.rail import CAPTION, Part, Rail
from render.foundations import Foundation, foundations


def wanted_sign(pile: Foundation) -> Words:
    """Which way a foundation builds and the rank it takes next, or that it is finished."""
    if not pile.wants:
        return (Symbol.TICK,)
    return Symbol.UP if pile.zone is Zone.UP else Symbol.DOWN, pile.wants.rank_label


@dataclass(frozen=True)
class RailPainter:
    canvas: Canvas
    game: Game
    position: Position
    rail: Rail
    marked: Highlights

    def draw(self) -> None:
        slots = self.rail.slots
        if Part.STOCK in slots:
            self._stock(slots[Part.STOCK][0])
            self._waste()
        if Part.REDEALS in slots:
            self._redeals(slots[Part.REDEALS][0])
        if self.game.reserve and self.game.reserve.stacked:
            self._stacked_reserve()
        elif self.game.reserve:
            self._cells(slots[Part.RESERVE])
        self._foundations()

    def _stock(self, box: Box) -> None:
        if count := len(self.position.stock):
            back(self.rail.size).stamp(self.canvas, box.left, box.top)
            self._caption(box, (str(count),))
        elif self.game.redeal:
            self._redeals(box)
        else:
            self._empty(box, (Symbol.CROSS,))
            self._caption(box, ("0",), Ink.FAINT)

    def _redeals(self, box: Box) -> None:
        available = refusal(self.game, self.position, Turn.REDEAL) is None
        self._empty(box, (Symbol.AGAIN if available else Symbol.CROSS,))
        left = str(self.position.redeals) if self.game.redeal_limit else Symbol.ENDLESS
        self._caption(box, (Symbol.AGAIN, left), Ink.CHALK if available else Ink.FAINT)

    def _waste(self) -> None:
        waste, source = self.position.waste, Place(Zone.WASTE)
        self._fan(Part.WASTE, waste, source)
        self._emblem(self.rail.top(Part.WASTE, waste), Symbol.WASTE, source)

    def _stacked_reserve(self) -> None:
        reserve, cards, source = self.game.reserve, self.position.reserve, Place(Zone.RESERVE)
        assert reserve is not None
        # The places still free peep out from behind the cards.
        for box in reversed(self.rail.slots[Part.RESERVE][max(len(cards), 1) :]):
            self._empty(box)
        self._fan(Part.RESERVE, cards, source, ("K",) if reserve.kings_only else ())
        middle = self.rail.slots[Part.RESERVE][reserve.size // 2]
        top = self.rail.top(Part.RESERVE, cards)
        self._emblem(top, Symbol.RESERVE, source, under=middle)

    def _fan(self, part: Part, cards: Pile, source: Place, takes: Words = ()) -> None:
        for card, box in self.rail.fan(part, cards)[:-1]:
            card_sprite(card, self.rail.size, Showing.SIDE).stamp(self.canvas, box.left, box.top)
        top = self.rail.top(part, cards)
        if cards:
            self._card(top, cards[-1], just_moved=self.marked.arrived[source] > 0)
        else:
            self._empty(top, takes)

    def _cells(self, boxes: list[Box]) -> None:
        cards = self.position.reserve
        settled = len(cards) - self.marked.arrived[Place(Zone.RESERVE)]
        for index, (box, card) in enumerate(zip_longest(boxes, cards)):
            if card:
                self._card(box, card, just_moved=index >= settled)
            else:
                self._empty(box)
            self._emblem(box, Symbol.CELL, Place(Zone.RESERVE, card=card))

    def _foundations(self) -> None:
        piles = foundations(self.game, self.position)
        for index, (pile, box) in enumerate(zip(piles, self.rail.foundations, strict=True)):
            gained, suit = self.marked.sent_home[index], Symbol.of(pile.suit)
            if pile.top:
                self._card(box, pile.top, just_moved=gained > 0)
            else:
                self._empty(box, (pile.wants.rank_label, suit) if pile.wants else (suit,))
            self._caption(box, wanted_sign(pile), Ink.CHALK if pile.wants else Ink.ACCENT)
            if gained:
                tag = gain_badge(gained)
                tag.stamp(self.canvas, box.right + 2 - tag.width, box.bottom + 2 - tag.height)

    def _card(self, box: Box, card: Card, *, just_moved: bool) -> None:
        sprite = card_sprite(card, self.rail.size, just_moved=just_moved)
        sprite.stamp(self.canvas, box.left, box.top)

    def _empty(self, box: Box, words: Words = ()) -> None:
        empty_slot(self.rail.size, Ink.RAIL, words).stamp(self.canvas, box.left, box.top)

    def _emblem(self, box: Box, sign: Symbol, source: Place, under: Box | None = None) -> None:
        """Like a column's number, it lights up when the card can move."""
        if can_move := source in self.marked.movable:
            draw_ring(self.canvas, box, tab=False)
        emblem(sign, lit=can_move).stamp_centred(self.canvas, _beneath(under or box))

    def _caption(self, box: Box, words: Words, ink: Ink = Ink.CHALK) -> None:
        caption(words, ink, Ink.RAIL, 23).stamp_centred(self.canvas, _beneath(box))


def _beneath(box: Box) -> Point:
    return box.centre[0], box.bottom + CAPTION / 2 + 1
