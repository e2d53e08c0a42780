"""Drawing the piles on the rail: stock, waste, reserve, redeals and foundations."""

from dataclasses import dataclass

from engine import Card, Game, Position
from engine.cards import ACE
from engine.moves import Place, Zone
from render.canvas import Box, Canvas
from render.cards import back, card_sprite
from render.foundations import foundations
from render.highlights import Highlights
from render.inks import Ink
from render.lettering import Words
from render.marks import badge, draw_ring
from render.rail import CAPTION, FAN_STEP, Part, Rail
from render.symbols import Symbol
from render.table import caption, place


def waste_boxes(game: Game, position: Position, rail: Rail) -> list[Box]:
    """Where the waste's visible cards lie, the playable one last."""
    assert game.stock is not None
    (slot,) = rail.slots[Part.WASTE]
    shown = max(min(game.stock.draw, len(position.waste)), 1)
    return [slot._replace(left=slot.left + round(i * FAN_STEP * slot.width)) for i in range(shown)]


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
            self._stacked_reserve(slots[Part.RESERVE][0])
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
        left = self.position.redeals
        available = left or not self.game.redeal_limit
        self._empty(box, (Symbol.AGAIN if available else Symbol.CROSS,))
        words = f"{left} left" if self.game.redeal_limit else "redeal"
        self._caption(box, (words,), Ink.CHALK if available else Ink.FAINT)

    def _waste(self) -> None:
        waste, source = self.position.waste, Place(Zone.WASTE)
        boxes = waste_boxes(self.game, self.position, self.rail)
        self._name(boxes[-1], "waste")
        if not waste:
            self._empty(boxes[0])
            return
        for card, box in zip(waste[-len(boxes) : -1], boxes, strict=False):
            card_sprite(card, self.rail.size, fanned=True).stamp(self.canvas, box.left, box.top)
        self._card(boxes[-1], waste[-1], source, just_moved=self.marked.arrived[source] > 0)

    def _stacked_reserve(self, box: Box) -> None:
        reserve, cards, source = self.game.reserve, self.position.reserve, Place(Zone.RESERVE)
        assert reserve is not None
        self._caption(box, (f"{len(cards)}/{reserve.size}",), Ink.CHALK if cards else Ink.FAINT)
        if cards:
            self._card(box, cards[-1], source, just_moved=self.marked.arrived[source] > 0)
        else:
            self._empty(box, ("K",) if reserve.kings_only else ())

    def _cells(self, boxes: list[Box]) -> None:
        cards = self.position.reserve
        settled = len(cards) - self.marked.arrived[Place(Zone.RESERVE)]
        for index, box in enumerate(boxes):
            self._name(box, "cell")
            if index < len(cards):
                source = Place(Zone.RESERVE, card=cards[index])
                self._card(box, cards[index], source, just_moved=index >= settled)
            else:
                self._empty(box)

    def _foundations(self) -> None:
        piles = foundations(self.game, self.position)
        for index, (pile, box) in enumerate(zip(piles, self.rail.foundations, strict=True)):
            gained, suit = self.marked.sent_home[index], Symbol.of(pile.suit)
            if pile.top:
                self._card(box, pile.top, None, just_moved=gained > 0)
            else:
                base = Card(ACE if pile.zone is Zone.UP else self.game.pack.king, pile.suit)
                self._empty(box, (base.rank_label, suit))
            if pile.wants:
                direction = Symbol.UP if pile.zone is Zone.UP else Symbol.DOWN
                self._caption(box, (direction, pile.wants.rank_label))
            else:
                self._caption(box, (Symbol.TICK,), Ink.ACCENT)
            if gained:
                gain = badge((f"+{gained}",), Ink.ARROW)
                gain.stamp(self.canvas, box.right - gain.pixels.width + 2, box.bottom - 32)

    def _card(self, box: Box, card: Card, source: Place | None, *, just_moved: bool) -> None:
        sprite = card_sprite(card, self.rail.size, just_moved=just_moved)
        sprite.stamp(self.canvas, box.left, box.top)
        if source in self.marked.movable:
            draw_ring(self.canvas, box)

    def _empty(self, box: Box, words: Words = ()) -> None:
        place(self.rail.size, Ink.RAIL, words).stamp(self.canvas, box.left, box.top)

    def _name(self, box: Box, name: str) -> None:
        self._caption(box, (name,), Ink.FAINT, height=19)

    def _caption(self, box: Box, words: Words, ink: Ink = Ink.CHALK, height: int = 23) -> None:
        centre = box.centre[0], box.bottom + CAPTION / 2 + 1
        caption(words, ink, Ink.RAIL, height).stamp_centred(self.canvas, centre)
