"""Where the rank and suit of every face-up card lie in a picture."""

from collections.abc import Iterator
from typing import NamedTuple

from engine import Card, Game, Position
from render.art.canvas import Box, Mask
from render.art.cards import CardSize, Showing, index_of
from render.board.arrangement import Arrangement
from render.board.rail import Part
from render.foundations import foundations


class Sign(NamedTuple):
    box: Box
    mask: Mask


class Index(NamedTuple):
    card: Card
    rank: Sign
    suit: Sign


def indices(game: Game, position: Position, arrangement: Arrangement) -> Iterator[Index]:
    rail = arrangement.rail
    for pile, column in zip(position.columns, arrangement.columns, strict=True):
        for card, box in zip(pile, column.cards, strict=True):
            if not card.face_down:
                yield _index(card, box, arrangement.size)
    for foundation, box in zip(foundations(game, position), rail.foundations, strict=True):
        if foundation.top:
            yield _index(foundation.top, box, rail.size)
    for part, pile in ((Part.WASTE, position.waste), (Part.RESERVE, position.reserve)):
        overlaps = part is Part.WASTE or not game.has_cells
        for depth, (card, box) in enumerate(reversed(rail.fan(part, pile) if pile else [])):
            yield _index(
                card, box, rail.size, Showing.SIDE if depth and overlaps else Showing.WHOLE
            )


def _index(card: Card, box: Box, size: CardSize, showing: Showing = Showing.WHOLE) -> Index:
    signs = (
        Sign(Box(box.left + left, box.top + top, *mask.size), mask)
        for mask, left, top in index_of(card, size, showing)
    )
    return Index(card, *signs)
