"""Where everything goes in a picture, worked out from the game's declaration and the position."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from engine import Game, Position
from engine.cards import Pile
from render.canvas import Box
from render.cards import CardSize
from render.look import Layout
from render.rail import MARGIN, WIDTH, Rail, plan_rail

TALLEST_SHAPE = 1.25
TALLEST = int(WIDTH * TALLEST_SHAPE)
NUMBER_BAND = 44
FOOTER = 40
_UNDER_ROW = 16
_MOST_ABREAST = 10
_DEEPEST_TO_WRAP = 5
_WIDEST_CARD = 114
_GROWTH = 150
_BACK_TIGHT, _BACK_LOOSE = 9, 17


class Column(NamedTuple):
    slot: Box
    cards: list[Box]

    @property
    def end(self) -> Box:
        """The exposed card, or the space."""
        return self.cards[-1] if self.cards else self.slot


class Plan(NamedTuple):
    height: int
    rail: Rail
    size: CardSize
    columns: list[Column]


def plan_table(game: Game, position: Position, layout: Layout, height: int | None = None) -> Plan:
    """The first arrangement with room for every rank, no shorter than `height` if that is given.

    Columns close up before the picture grows, and it grows in few steps, so its size is steady.
    """
    height = height or usual_height(game, layout)
    for rows in range(row_count(game, layout), 0, -1):
        size = _card_size(game, rows)
        needed = _fixed_height(game, size, rows) + sum(_needs(position, size, rows))
        for candidate in _heights_from(height):
            if needed <= candidate:
                return _arrange(game, position, rows, candidate, candidate)
    # As a last resort the longest column runs over the footer, and its last card off the table.
    overhang = FOOTER + _UNDER_ROW + size.height - size.strip - 2
    return _arrange(game, position, 1, max(TALLEST, height, needed - overhang), needed)


def row_count(game: Game, layout: Layout) -> int:
    return 2 if layout is Layout.PHONE and _wraps(game) else 1


def usual_height(game: Game, layout: Layout, spare_cards: float | None = None) -> int:
    """Room for the deal, and for its columns to grow as far as they do in most games."""
    rows = row_count(game, layout)
    size = _card_size(game, rows)
    if spare_cards is None:
        spare_cards = 1.5 if rows > 1 else 7 if game.stock else 4
    dealt = sum(_BACK_LOOSE if row.face_down else _loose(size) for row in game.layout.rows[:-1])
    height = _fixed_height(game, size, rows) + rows * (dealt + spare_cards * _loose(size))
    return min(round(height), TALLEST)


def _wraps(game: Game) -> bool:
    """Deep columns need the height more than their cards need the width."""
    return game.layout.width > _MOST_ABREAST and len(game.layout.rows) <= _DEEPEST_TO_WRAP


def _card_size(game: Game, rows: int) -> CardSize:
    pitch = (WIDTH - 2 * MARGIN) // ceil(game.layout.width / rows)
    width = min(pitch - max(4, pitch // 12), _WIDEST_CARD)
    height = round(width * (1.14 if rows > 1 else 1.36))
    # The picture is three times a phone's width, so 30 pixels show as 10, and 25 as over 8.
    rank_height = min(max(round(width * 0.36), 30 if _wraps(game) else 25), 32 if rows > 1 else 36)
    return CardSize(width, height, rank_height)


def _loose(size: CardSize) -> int:
    return size.strip + size.margin + 1


def _heights_from(height: int) -> Iterator[int]:
    yield height
    yield from range(height + _GROWTH, TALLEST - _GROWTH // 2, _GROWTH)
    yield max(height, TALLEST)


def _fixed_height(game: Game, size: CardSize, rows: int) -> int:
    """All but the overlapped cards."""
    return plan_rail(game, size).height + rows * (NUMBER_BAND + size.height + _UNDER_ROW) + FOOTER


def _in_rows(position: Position, rows: int) -> list[Sequence[Pile]]:
    abreast = ceil(len(position.columns) / rows)
    return [position.columns[row * abreast : (row + 1) * abreast] for row in range(rows)]


def _needs(position: Position, size: CardSize, rows: int) -> list[int]:
    """The least height that each row's overlapped cards can take."""
    return [
        max(_span(pile, size.strip + (size.margin > 4), _BACK_TIGHT) for pile in row)
        for row in _in_rows(position, rows)
    ]


def _span(pile: Pile, face_step: int, back_step: int) -> int:
    return sum(back_step if card.face_down else face_step for card in pile[:-1])


def _arrange(game: Game, position: Position, rows: int, height: int, extent: int) -> Plan:
    size = _card_size(game, rows)
    rail = plan_rail(game, size)
    rooms = _share(extent - _fixed_height(game, size, rows), _needs(position, size, rows))
    pitch = (WIDTH - 2 * MARGIN) / ceil(game.layout.width / rows)
    columns, top = [], rail.height + NUMBER_BAND
    for piles, room in zip(_in_rows(position, rows), rooms, strict=True):
        left = (WIDTH - pitch * (len(piles) - 1) - size.width) / 2
        for index, pile in enumerate(piles):
            columns.append(_spread(pile, size, size.at(round(left + index * pitch), top), room))
        top += room + size.height + _UNDER_ROW + NUMBER_BAND
    return Plan(height, rail, size, columns)


def _share(room: int, needs: list[int]) -> list[int]:
    """Equal shares, unless one row needs more."""
    if len(needs) == 1:
        return [room]
    upper = min(max(room // 2, needs[0]), room - needs[1])
    return [upper, room - upper]


def _spread(pile: Pile, size: CardSize, slot: Box, room: int) -> Column:
    face_step, back_step = _loose(size), _BACK_LOOSE
    while _span(pile, face_step, back_step) > room:
        if back_step > _BACK_TIGHT:
            back_step -= 1
        else:
            face_step -= 1
    boxes, top = [], slot.top
    for card in pile:
        boxes.append(size.at(slot.left, top))
        top += back_step if card.face_down else face_step
    return Column(slot, boxes)
