"""A board while it is being drawn, with the strokes that every family uses."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine import Card, Position
from engine.moves import Place, Zone
from render.art.canvas import Box, Canvas, Point
from render.art.cards import CardSize, Showing, card_sprite
from render.art.inks import Ink
from render.art.lettering import Words
from render.art.symbols import Symbol
from render.board.arrangement import NUMBER_BAND, Arrangement
from render.board.highlights import Rings
from render.board.marks import badge, caption, draw_ring, emblem, empty_slot, gain_badge
from render.board.rail import CAPTION


class Laid(NamedTuple):
    card: Card
    box: Box
    size: CardSize
    showing: Showing


@dataclass(frozen=True)
class Table:
    canvas: Canvas
    position: Position
    arrangement: Arrangement
    rings: Rings
    laid: list[Laid] = field(default_factory=list)
    """Every card drawn so far, which a hint must keep clear of."""

    def column(self, index: int, arrived: int = 0, stuck: int = 0) -> None:
        """Its last `arrived` cards have just come, and its first `stuck` are out of play."""
        pile, size = self.position.columns[index], self.arrangement.size
        _slot, boxes, showings = self.arrangement.columns[index]
        settled = len(pile) - arrived
        for depth, (card, box, showing) in enumerate(zip(pile, boxes, showings, strict=True)):
            paper = Ink.TINT if depth >= settled else Ink.SHADE if depth < stuck else Ink.PAPER
            self._lay(Laid(card, box, size, showing), paper)
        if run := self.rings.get(Place(Zone.COLUMN, index)):
            lead = boxes[-run]
            draw_ring(self.canvas, lead._replace(height=boxes[-1].bottom - lead.top))

    def column_head(self, index: int, takes: Words | None) -> None:
        """Its number, and its space if it is empty. `takes` is None if a space stays empty."""
        slot, boxes, _showings = self.arrangement.columns[index]
        number, in_use = (str(index + 1),), bool(boxes) or takes is not None
        if Place(Zone.COLUMN, index) in self.rings:
            label = badge(number)
        else:
            label = caption(number, Ink.CHALK if in_use else Ink.FAINT, Ink.TABLE)
        label.stamp_centred(self.canvas, (slot.centre[0], slot.top - NUMBER_BAND / 2 + 1))
        if not boxes:
            space = empty_slot(self.arrangement.size, Ink.TABLE, takes or (), open_=in_use)
            space.stamp(self.canvas, slot.left, slot.top)

    def card(
        self, box: Box, card: Card, paper: Ink = Ink.PAPER, showing: Showing = Showing.WHOLE
    ) -> None:
        """On the rail, as are all the strokes below."""
        self._lay(Laid(card, box, self.arrangement.rail.size, showing), paper)

    def slot(self, box: Box, takes: Words = ()) -> None:
        sprite = empty_slot(self.arrangement.rail.size, Ink.RAIL, takes)
        sprite.stamp(self.canvas, box.left, box.top)

    def caption(self, box: Box, words: Words, ink: Ink = Ink.CHALK) -> None:
        caption(words, ink, Ink.RAIL, 23).stamp_centred(self.canvas, _beneath(box))

    def emblem(self, box: Box, sign: Symbol, source: Place) -> None:
        """Like a column's number, it lights up when the card can move."""
        emblem(sign, lit=source in self.rings).stamp_centred(self.canvas, _beneath(box))

    def ring(self, box: Box, source: Place) -> None:
        """If the card can move."""
        if source in self.rings:
            draw_ring(self.canvas, box, tab=False)

    def gain(self, box: Box, cards: int) -> None:
        tag = gain_badge(cards)
        tag.stamp(self.canvas, box.right + 2 - tag.width, box.bottom + 2 - tag.height)

    def _lay(self, laid: Laid, paper: Ink) -> None:
        card, box, size, showing = laid
        card_sprite(card, size, showing, paper).stamp(self.canvas, box.left, box.top)
        self.laid.append(laid)


def _beneath(box: Box) -> Point:
    return box.centre[0], box.bottom + CAPTION / 2 + 1
