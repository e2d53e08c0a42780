"""The picture of a win: the kings bounce across the table, behind a banner."""

from functools import lru_cache
from math import pi, sin

from engine import Card, Game, Suit
from render.canvas import Canvas, Sprite, blank, outline_of, paint, paint_centred
from render.cards import CardSize, card_sprite
from render.inks import Ink
from render.lettering import lettering
from render.plan import FOOTER, Plan
from render.stencil import frame, slab
from render.symbols import Symbol, symbol

_BOUNCING = CardSize(114, 150, 34)
_TRAIL = 9
_BANNER = (620, 170)


def draw_victory(canvas: Canvas, game: Game, plan: Plan) -> None:
    top, floor = plan.rail.height + 24, canvas.height - FOOTER - 16 - _BOUNCING.height
    middle = (canvas.width - _BOUNCING.width) / 2
    # Each suit leaps from behind the banner, and its king lands in a row along the foot.
    for suit, landing in zip(Suit, (-0.95, -0.33, 0.33, 0.95), strict=True):
        rise = (floor - top) * (0.62 if abs(landing) > 0.5 else 0.1)
        for step in range(_TRAIL):
            share = step / (_TRAIL - 1)
            card = Card(max(game.pack.king - (_TRAIL - 1 - step), 1), suit)
            x = middle * (1 + landing * (0.25 + 0.75 * sin(share * pi / 2)))
            y = top + (floor - top) * share**1.5 + rise * 0 * share
            card_sprite(card, _BOUNCING).stamp(canvas, x, y)
    _banner().stamp_centred(canvas, (canvas.width / 2, top + _BANNER[1] / 2 + 10))


@lru_cache(maxsize=1)
def _banner() -> Sprite:
    width, height = _BANNER
    pixels = blank(_BANNER, Ink.WELL)
    paint(pixels, Ink.ACCENT, frame(width, height, 36, 5, inset=6))
    paint_centred(pixels, Ink.ACCENT, lettering("You win!", 72, "Black"), (width / 2, height / 2))
    for x in (66, width - 66):
        paint_centred(pixels, Ink.CHALK, symbol(Symbol.STAR, 52), (x, height / 2))
    return Sprite(pixels, outline_of(slab(width, height, 36)))
