"""Where the cards of a clearing game lie, and the backdrop behind them."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from engine.families.clearing import ClearingGame
from render.art.canvas import Box, Canvas, Stored, paint
from render.art.cards import CardSize, Showing
from render.art.cloth import WIDTH, cloth, shaded
from render.art.inks import Ink
from render.art.stencil import faint_border, slab
from render.board.arrangement import FOOTER, NUMBER_BAND, Arrangement, fanned_down
from render.board.rail import MARGIN, SMALL_RANK, Rail
from render.families.clearing.tray import TRAY_CARD, TRAY_HEIGHT, TrayPlan

_WIDEST_CARD = 114
_SKY = 78
"""Room above the top cards for the summits behind them."""
_SQUAT = 100
_ROW_STEP = 68
_ABOVE_TRAY = 30
_BELOW_TRAY = FOOTER + 8


def arrange(
    game: ClearingGame, lengths: Sequence[int], tray: TrayPlan, height: int | None
) -> Arrangement:
    """Rows close up and cards shorten to near `height`. Clearing a card moves no other."""
    size, slots, step, height = _spread(game, max(lengths), height)
    columns = [
        fanned_down((False,) * length, size, slot, step, step)
        for slot, length in zip(slots, lengths, strict=True)
    ]
    for index, spot in enumerate(game.shape.spots):
        # Scraps of a face would show between two cards that cover it, and clutter their ranks.
        if lengths[index] and sum(lengths[cover] for cover in spot.covered_by) > 1:
            columns[index] = columns[index]._replace(showings=(Showing.BARE,))
    rail = Rail(TRAY_CARD, tray.slots(_tray(height).top), height=0)
    return Arrangement(height, rail, size, columns)


@lru_cache(maxsize=64)
def _spread(
    game: ClearingGame, longest: int, height: int | None
) -> tuple[CardSize, list[Box], int, int]:
    """The cards' size, each column's place, the step from row to row, and the picture's height."""
    spots, overlaps = game.shape.spots, game.shape.overlaps
    abreast = max(spot.x for spot in spots) / 2 + 1
    width = min(int((WIDTH - 2 * MARGIN) / abreast) - 7, _WIDEST_CARD)
    pitch = min((WIDTH - 2 * MARGIN) / abreast, width + 12)
    rank_height = max(round(width * 0.32), SMALL_RANK)
    size = CardSize(width, min(round(width * 1.45), 144), rank_height, max(5, width // 16))
    # Only JSON input can give a column longer than those dealt.
    longest = max(longest, *map(len, game.deal(1).columns))
    steps = max(spot.row for spot in spots) + longest - 1
    top = _SKY if overlaps else NUMBER_BAND + MARGIN
    beneath = _ABOVE_TRAY + TRAY_HEIGHT + _BELOW_TRAY
    if height and top + steps * size.loose_strip + size.height + beneath > height:
        size, top = size._replace(height=min(size.height, _SQUAT)), NUMBER_BAND
    fixed = top + size.height + beneath
    step = _ROW_STEP if overlaps else size.loose_strip + 6
    if height:
        step = min(max((height - fixed) // max(steps, 1), size.tight_strip + 1), step)
    left = (WIDTH - pitch * (abreast - 1) - width) / 2
    slots = [size.at(round(left + spot.x * pitch / 2), top + spot.row * step) for spot in spots]
    return size, slots, step, fixed + steps * step


def _tray(height: int) -> Box:
    return Box(MARGIN, height - _BELOW_TRAY - TRAY_HEIGHT, WIDTH - 2 * MARGIN, TRAY_HEIGHT)


@lru_cache(maxsize=8)
def backdrop(game: ClearingGame, height: int) -> Stored:
    """The cloth, the hills and the tray."""
    canvas, tray = cloth(height), _tray(height)
    _size, slots, _step, _height = _spread(game, 1, height)
    for spot, slot in zip(game.shape.spots, slots, strict=True):
        if spot.covered_by and not spot.row:
            _draw_hill(canvas, slot, slots[spot.covered_by[-1]], height)
    paint(canvas, Ink.RAIL, slab(tray.width, tray.height, 22), tray.left, tray.top)
    paint(canvas, Ink.FAINT, faint_border(tray.width, tray.height, 22, 1), tray.left, tray.top)
    return Stored(canvas)


def _draw_hill(canvas: Canvas, top_card: Box, next_card: Box, foot: int) -> None:
    """Lit from the left, it keeps the deal's outline in view as the cards go."""
    x, y = summit = top_card.centre[0], MARGIN
    reach = (foot - y) * abs(next_card.left - top_card.left) / (next_card.top - top_card.top)
    plain = cloth(canvas.height)
    for darker, left in ((9, x - reach), (19, x + reach / 6)):
        face = Image.new("1", canvas.size)
        ImageDraw.Draw(face).polygon([summit, (left, foot), (x + reach, foot)], fill=1)
        canvas.paste(shaded(plain, darker), mask=face)
