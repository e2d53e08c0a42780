"""A move, shown as an arrow."""

from PIL import ImageFilter, ImageOps

from engine import Card, Game, Move, Position
from engine.moves import Place, Transfer, Turn, Zone
from render.art.arrows import draw_arrow
from render.art.canvas import Box, Canvas, Point, outline_of
from render.board.arrangement import Arrangement
from render.board.indices import indices
from render.board.rail import Part
from render.foundations import foundations

_HALO = 2


def draw_hint(
    canvas: Canvas, game: Game, position: Position, arrangement: Arrangement, move: Move
) -> None:
    """The arrow avoids the cards' ranks and suits if it can, and passes behind the rest."""
    signs = [sign for _, *signs in indices(game, position, arrangement) for sign in signs]
    plain = canvas.copy()
    near = draw_arrow(
        canvas, *arrow_ends(game, position, arrangement, move), [box for box, _ in signs]
    )
    for box, mask in signs:
        if box in near and canvas.crop(box.corners).tobytes() != plain.crop(box.corners).tobytes():
            halo = ImageOps.expand(mask, _HALO).filter(ImageFilter.MaxFilter(2 * _HALO + 1))
            corners = Box(box.left - _HALO, box.top - _HALO, *halo.size).corners
            canvas.paste(plain.crop(corners), corners, outline_of(halo))


def arrow_ends(
    game: Game, position: Position, arrangement: Arrangement, move: Move
) -> tuple[Point, Point]:
    slots = arrangement.rail.slots
    if isinstance(move, Transfer):
        return _start(game, position, arrangement, move), _body(
            _target(game, position, arrangement, move)
        )
    if not game.stock:
        x, y = _body(slots[Part.REDEALS][0])
        return (x + 130, y + 110), (x + 12, y)
    stock, waste = _body(slots[Part.STOCK][0]), _body(slots[Part.WASTE][0])
    return (stock, waste) if move is Turn.DRAW else (waste, stock)


def _body(box: Box) -> Point:
    """A point on a card that is clear of its rank."""
    return box.centre[0], box.top + box.height * 0.7


def _start(game: Game, position: Position, arrangement: Arrangement, move: Transfer) -> Point:
    source = move.source
    if source.zone is Zone.COLUMN:
        boxes = arrangement.columns[source.column].cards
        if move.length == 1:
            return _body(boxes[-1])
        lead = boxes[-move.length]
        return lead.centre[0] + 4, lead.top + arrangement.size.strip * 0.6
    if source.zone is Zone.WASTE:
        return _body(arrangement.rail.top(Part.WASTE, position.waste))
    if source.zone is Zone.RESERVE:
        cell = position.reserve.index(source.card) if source.card else len(position.reserve) - 1
        return _body(arrangement.rail.slots[Part.RESERVE][cell])
    # Of twin foundations it is the later that gives up its card, as they are kept highest first.
    homes = _homes(game, position, arrangement, source)
    return _body([box for box, top, _ in homes if top == source.card][-1])


def _target(game: Game, position: Position, arrangement: Arrangement, move: Transfer) -> Box:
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
    game: Game, position: Position, arrangement: Arrangement, place: Place
) -> list[tuple[Box, Card | None, Card | None]]:
    piles = zip(foundations(game, position), arrangement.rail.foundations, strict=True)
    return [(box, pile.top, pile.wants) for pile, box in piles if pile.zone is place.zone]
