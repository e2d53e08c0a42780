"""The tray beneath a clearing game's table, which holds its stock and waste."""

from functools import lru_cache
from typing import NamedTuple

from engine.moves import Place, Zone
from engine.taps.steps import Step
from render.art.canvas import Box, Sprite
from render.art.cards import CardSize, Showing, back
from render.art.inks import Ink
from render.art.symbols import Symbol
from render.board.rail import CAPTION, Part
from render.board.table import Table

TRAY_CARD = CardSize(width=108, height=136, rank_height=36, margin=7)
_PADDING = 16
TRAY_HEIGHT = _PADDING + TRAY_CARD.height + CAPTION + 2
WASTE_SHOWN = 3
_FAN_STEP = 56
_STOCK_LEFT = 32
_STOCK_STEP = 10


class TrayPlan(NamedTuple):
    places: tuple[tuple[Part, int, int], ...]
    """Each pile, the left edge of its top card, and how many of its cards show."""

    def slots(self, top: int) -> dict[Part, list[Box]]:
        """Each pile's top card comes first, and those beneath it peep out to the left."""
        return {
            part: [TRAY_CARD.at(left - depth * _FAN_STEP, top + _PADDING) for depth in range(shown)]
            for part, left, shown in self.places
        }


def beside(box: Box) -> Box:
    """What to call out, so that a guide's letter stands left of the sign in the middle of `box`."""
    return Box(box.left - 30, box.top, box.width, box.height // 2 + 11)


def draw_stock(table: Table, when_empty: Symbol) -> Box:
    """Fanned, so that it is seen to dwindle. Returns where its top card lies."""
    [box], count = table.arrangement.rail.slots[Part.STOCK], len(table.position.stock)
    for depth in range(min(count - 1, (box.left - _STOCK_LEFT) // _STOCK_STEP), 0, -1):
        _sliver().stamp(table.canvas, box.left - depth * _STOCK_STEP, box.top)
    if count:
        back(TRAY_CARD).stamp(table.canvas, box.left, box.top)
    else:
        table.slot(box, (when_empty,))
    table.caption(box, (str(count),), Ink.CHALK if count else Ink.FAINT)
    return box


@lru_cache(maxsize=1)
def _sliver() -> Sprite:
    """As much of a card's back as the next one leaves in view."""
    whole = back(TRAY_CARD)
    kept = 0, 0, _STOCK_STEP + TRAY_CARD.radius, whole.height
    return Sprite(whole.pixels.crop(kept), whole.outline and whole.outline.crop(kept))


def draw_waste(table: Table, last: Step | None) -> None:
    boxes, waste = table.arrangement.rail.slots[Part.WASTE], table.position.waste
    for box, card in reversed(list(zip(boxes, reversed(waste), strict=False))):
        is_top = box is boxes[0]
        paper = Ink.PAPER if is_top else Ink.SHADE
        if last and card not in last.before.waste:
            paper = Ink.TINT
        table.card(box, card, paper, Showing.WHOLE if is_top else Showing.SIDE)
    if not waste:
        table.slot(boxes[0])
    table.ring(boxes[0], Place(Zone.WASTE))
    table.emblem(boxes[0], Symbol.WASTE, Place(Zone.WASTE))
