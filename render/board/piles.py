"""Drawing the piles on the rail: stock, waste, reserve, redeals and foundations."""

from dataclasses import dataclass
from itertools import zip_longest

from engine import Card, Game, Position
from engine.language import ngettext, pgettext
from engine.moves import Place, Turn, Zone
from engine.referee import refusal
from render.art.canvas import Box, Canvas, Point
from render.art.cards import Showing, back, card_sprite
from render.art.inks import Ink
from render.art.lettering import Words
from render.art.symbols import Symbol
from render.board.highlights import Highlights
from render.board.marks import badge, caption, draw_ring, empty_slot
from render.board.rail import CAPTION, FAN_STEP, Part, Rail
from render.foundations import foundations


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
        available = refusal(self.game, self.position, Turn.REDEAL) is None
        self._empty(box, (Symbol.AGAIN if available else Symbol.CROSS,))
        if self.game.redeal_limit:
            words = ngettext("{count} left", "{count} left", self.position.redeals)
        else:
            words = pgettext("picture", "redeal")
        self._caption(box, (words,), Ink.CHALK if available else Ink.FAINT)

    def _waste(self) -> None:
        waste, source = self.position.waste, Place(Zone.WASTE)
        boxes = waste_boxes(self.game, self.position, self.rail)
        for card, box in zip(waste[-len(boxes) : -1], boxes, strict=False):
            card_sprite(card, self.rail.size, Showing.SIDE).stamp(self.canvas, box.left, box.top)
        if waste:
            self._card(boxes[-1], waste[-1], just_moved=self.marked.arrived[source] > 0)
        else:
            self._empty(boxes[-1])
        self._name(boxes[-1], pgettext("picture", "waste"), source)

    def _stacked_reserve(self, box: Box) -> None:
        reserve, cards, source = self.game.reserve, self.position.reserve, Place(Zone.RESERVE)
        assert reserve is not None
        if cards:
            self._card(box, cards[-1], just_moved=self.marked.arrived[source] > 0)
        else:
            self._empty(box, ("K",) if reserve.kings_only else ())
        self._name(box, pgettext("picture", "reserve"), source)
        if cards:
            self._tag(box, f"{len(cards)}/{reserve.size}", Ink.PAPER)

    def _cells(self, boxes: list[Box]) -> None:
        cards = self.position.reserve
        settled = len(cards) - self.marked.arrived[Place(Zone.RESERVE)]
        for index, (box, card) in enumerate(zip_longest(boxes, cards)):
            if card:
                self._card(box, card, just_moved=index >= settled)
            else:
                self._empty(box)
            self._name(box, pgettext("picture", "cell"), Place(Zone.RESERVE, card=card))

    def _foundations(self) -> None:
        piles = foundations(self.game, self.position)
        for index, (pile, box) in enumerate(zip(piles, self.rail.foundations, strict=True)):
            gained, suit = self.marked.sent_home[index], Symbol.of(pile.suit)
            if pile.top:
                self._card(box, pile.top, just_moved=gained > 0)
            else:
                self._empty(box, (pile.wants.rank_label, suit) if pile.wants else (suit,))
            if pile.wants:
                direction = Symbol.UP if pile.zone is Zone.UP else Symbol.DOWN
                self._caption(box, (direction, pile.wants.rank_label))
            else:
                self._caption(box, (Symbol.TICK,), Ink.ACCENT)
            if gained:
                self._tag(box, f"+{gained}", Ink.ARROW)

    def _card(self, box: Box, card: Card, *, just_moved: bool) -> None:
        sprite = card_sprite(card, self.rail.size, just_moved=just_moved)
        sprite.stamp(self.canvas, box.left, box.top)

    def _empty(self, box: Box, words: Words = ()) -> None:
        empty_slot(self.rail.size, Ink.RAIL, words).stamp(self.canvas, box.left, box.top)

    def _name(self, box: Box, name: str, source: Place) -> None:
        """Like a column's number, it lights up when the card can move."""
        if source in self.marked.movable:
            draw_ring(self.canvas, box, tab=False)
            badge((name,), height=30).stamp_centred(self.canvas, _beneath(box))
        else:
            caption((name,), Ink.FAINT, Ink.RAIL, 18).stamp_centred(self.canvas, _beneath(box))

    def _tag(self, box: Box, text: str, fill: Ink) -> None:
        tag = badge((text,), fill, height=30)
        tag.stamp(self.canvas, box.right + 2 - tag.width, box.bottom + 2 - tag.height)

    def _caption(self, box: Box, words: Words, ink: Ink = Ink.CHALK) -> None:
        caption(words, ink, Ink.RAIL, 23).stamp_centred(self.canvas, _beneath(box))


def _beneath(box: Box) -> Point:
    return box.centre[0], box.bottom + CAPTION / 2 + 1
