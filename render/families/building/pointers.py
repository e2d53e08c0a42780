"""Where a hint's arrow starts and ends."""

from engine import Card, Move, Position
from engine.families.building import BuildingGame
from engine.moves import Place, Transfer, Turn, Zone
from render.art.canvas import Box, Point
from render.board.arrangement import Arrangement
from render.board.hints import Pointer, body, on_run
from render.board.rail import Part
from render.families.building.foundations import foundations


def pointer(
    game: BuildingGame, position: Position, arrangement: Arrangement, move: Move
) -> Pointer:
    slots = arrangement.rail.slots
    if isinstance(move, Transfer):
        target = _target(game, position, arrangement, move)
        return Pointer(_start(game, position, arrangement, move), body(target))
    if not game.stock:
        x, y = body(slots[Part.REDEALS][0])
        return Pointer((x + 130, y + 110), (x + 12, y))
    stock, waste = body(slots[Part.STOCK][0]), body(slots[Part.WASTE][0])
    return Pointer(stock, waste) if move is Turn.DRAW else Pointer(waste, stock)


def _start(
    game: BuildingGame, position: Position, arrangement: Arrangement, move: Transfer
) -> Point:
    source = move.source
    if source.zone is Zone.COLUMN:
        return on_run(arrangement, move)
    if source.zone is Zone.WASTE:
        return body(arrangement.rail.top(Part.WASTE, position.waste))
    if source.zone is Zone.RESERVE:
        cell = position.reserve.index(source.card) if source.card else len(position.reserve) - 1
        return body(arrangement.rail.slots[Part.RESERVE][cell])
    # Of twin foundations it is the later that gives up its card, as they are kept highest first.
    homes = _homes(game, position, arrangement, source)
    return body([box for box, top, _ in homes if top == source.card][-1])


def _target(
    game: BuildingGame, position: Position, arrangement: Arrangement, move: Transfer
) -> Box:
    target = move.target
    if target.zone is Zone.COLUMN:
        return arrangement.columns[target.column].end
    if target.zone is Zone.RESERVE:
        boxes = arrangement.rail.slots[Part.RESERVE]
        free = boxes[len(position.reserve)]
        # In a stacked reserve, only the part beyond the top card shows.
        left = (
            max(free.left, boxes[len(position.reserve) - 1].right)
            if position.reserve
            else free.left
        )
        return free._replace(left=left, width=free.right - left)
    card = position.lead_card(move)
    return next(
        box for box, _, wants in _homes(game, position, arrangement, target) if wants == card
    )


def _homes(
    game: BuildingGame, position: Position, arrangement: Arrangement, place: Place
) -> list[tuple[Box, Card | None, Card | None]]:
    piles = zip(foundations(game, position), arrangement.rail.foundations, strict=True)
    return [(box, pile.top, pile.wants) for pile, box in piles if pile.zone is place.zone]
