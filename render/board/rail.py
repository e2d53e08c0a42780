"""Where things go on the rail: the band above the columns that holds every other pile."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from engine import Card
from engine.cards import Pile
from render.art.canvas import Box
from render.art.cards import CardSize
from render.art.cloth import WIDTH

SMALL_RANK = 30
"""Shows as 10 pixels where the picture is 300 wide, as on a phone."""
MARGIN = 12
CAPTION = 42
_GAP = 6
_GROUP_GAP = 14
FAN_STEP = 0.56
"""How much of its width a covered card of the waste, or of a stacked reserve, shows."""


class Part(Enum):
    STOCK = auto()
    WASTE = auto()
    REDEALS = auto()
    RESERVE = auto()
    UP = auto()
    DOWN = auto()
    DISCARDS = auto()
    WANTED = auto()


class Group(NamedTuple):
    part: Part
    places: int
    fanned: int = 0
    """How many more cards of its one pile can show."""


class Rail(NamedTuple):
    size: CardSize
    slots: dict[Part, list[Box]]
    height: int
    """Of the band at the top of the picture; 0 where the piles lie beneath the table instead."""

    def fan(self, part: Part, cards: Pile) -> list[tuple[Card, Box]]:
        """The cards of a fanned pile that show, and where, the playable one last."""
        boxes = self.slots[part]
        return list(zip(cards[-len(boxes) :], boxes, strict=False))

    def top(self, part: Part, cards: Pile) -> Box:
        """Where a fanned pile's playable card lies, or its empty place."""
        return self.fan(part, cards)[-1][1] if cards else self.slots[part][0]

    @property
    def foundations(self) -> list[Box]:
        return self.slots[Part.UP] + self.slots.get(Part.DOWN, [])


@lru_cache(maxsize=64)
def arrange_rail(groups: tuple[Group, ...], column_cards: CardSize) -> Rail:
    """Cards as large as those in the columns, if they fit, with the spare room between groups."""
    slots = sum(group.places for group in groups)
    fan = FAN_STEP * sum(group.fanned for group in groups)
    # The waste lies close to its stock.
    breaks = sum(group.part is not Part.WASTE for group in groups) - 1
    room = WIDTH - 2 * MARGIN - _GAP * (slots - 1)
    width = min(int((room - _GROUP_GAP * breaks) / (slots + fan)), column_cards.width)
    size = column_cards._replace(
        width=width, height=min(column_cards.height, max(round(width * 1.2), 96))
    )
    if width < column_cards.width:
        size = size._replace(
            rank_height=min(size.rank_height, max(round(width * 0.38), SMALL_RANK))
        )
    spare = room - width * (slots + fan)
    between = min(spare / breaks, width) if breaks else 0
    left = MARGIN + (spare - between * breaks) / 2
    boxes: dict[Part, list[Box]] = {}
    for part, count, covered in groups:
        left += between if boxes and part is not Part.WASTE else 0
        boxes[part] = [size.at(round(left + i * (width + _GAP)), MARGIN) for i in range(count)]
        fanned = [left + (i + 1) * FAN_STEP * width for i in range(covered)]
        boxes[part] += [size.at(round(x), MARGIN) for x in fanned]
        left += count * (width + _GAP) + len(fanned) * FAN_STEP * width
    return Rail(size, boxes, MARGIN + size.height + CAPTION)
