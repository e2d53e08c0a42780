"""What a festive picture is made of: rays, confetti, a fanned hand and a banner."""

import random
from math import cos, radians, sin, tau

from PIL import Image, ImageDraw

from engine import Card, Suit
from render.art.canvas import Canvas, Mask, Point, paint, paint_centred
from render.art.cards import CardSize, card_sprite
from render.art.cloth import shaded
from render.art.inks import Ink, share_of
from render.art.lettering import legible
from render.art.stencil import Stencil, slab
from render.art.symbols import Symbol, symbol

_HAND = tuple(map(Card.parse, ("AC", "JD", "KS", "QH", "AS")))
_RAYS = 14
_CONFETTI = (Ink.ACCENT, Ink.CHALK, Ink.FAINT)
_RIBBON = (
    (Ink.GOLD, "M20 6 L0 6 L6 16.5 L0 27 L20 27; M80 6 L100 6 L94 16.5 L100 27 L80 27"),
    (Ink.LINE, "M11 22 L20 22 L20 27; M89 22 L80 22 L80 27"),
    (Ink.ACCENT, "M50 0 L11 0 L11 22 L50 22|"),
    (Ink.GOLD, "M50 1.2 L11 1.2 L11 1.9 L50 1.9|; M50 20.1 L11 20.1 L11 20.8 L50 20.8|"),
)


def draw_rays(canvas: Canvas, centre: Point) -> None:
    rays = Image.new("1", canvas.size)
    for ray in range(_RAYS):
        edges = (tau * (ray + side) / _RAYS for side in (-0.25, 0.25))
        far = [(centre[0] + 2000 * sin(angle), centre[1] + 2000 * cos(angle)) for angle in edges]
        ImageDraw.Draw(rays).polygon([centre, *far], fill=1)
    canvas.paste(shaded(canvas, 5), mask=rays)


def draw_confetti(canvas: Canvas, top: int, bottom: int) -> None:
    chance = random.Random(52)
    shapes = [*map(Symbol.of, Suit), Symbol.STAR]
    # One piece to each square of a loose grid, so that none touch.
    for y in range(top, bottom - 40, 112):
        for x in range(20, canvas.width - 40, 112):
            piece = symbol(chance.choice(shapes), chance.choice((20, 26, 34)))
            piece = piece.rotate(chance.uniform(-40, 40), Image.Resampling.BICUBIC, expand=True)
            centre = x + chance.uniform(5, 70), min(y + chance.uniform(0, 70), bottom)
            paint_centred(canvas, chance.choice(_CONFETTI), piece, centre)


def draw_hand(canvas: Canvas, foot: Point, scale: float) -> None:
    size = CardSize(*(round(length * scale) for length in (168, 250, 40, 12)))
    for index in (0, 4, 1, 3, 2):
        angle = 16 * (index - 2)
        centre = (
            foot[0] + 480 * scale * sin(radians(angle)),
            foot[1] + (292 - 480 * cos(radians(angle))) * scale,
        )
        _draw_tilted(canvas, _HAND[index], size, centre, angle)


def _draw_tilted(canvas: Canvas, card: Card, size: CardSize, centre: Point, angle: float) -> None:
    """Palette entries cannot be averaged, so each ink is turned as a mask and painted afresh."""

    def turned(mask: Mask) -> Mask:
        return mask.rotate(-angle, Image.Resampling.BILINEAR, expand=True)

    width, height = size.width, size.height
    shape = turned(slab(width, height, size.radius, 1))
    paint_centred(canvas, Ink.WELL, shape, (centre[0], centre[1] + 6))
    paint_centred(canvas, Ink.EDGE, shape, centre)
    paint_centred(canvas, Ink.PAPER, turned(slab(width, height, size.radius, 3)), centre)
    face = card_sprite(card, size).pixels.crop((0, 0, width, height))
    for ink in (Ink.GOLD, Ink.SKIN, Ink.SPADES, Ink.HEARTS, Ink.DIAMONDS, Ink.CLUBS, Ink.LINE):
        cover = face.point([round(255 * share_of(ink, entry)) for entry in range(256)])
        if cover.getbbox():
            paint_centred(canvas, ink, turned(cover), centre)


def draw_banner(canvas: Canvas, cheer: str, centre: Point, scale: float) -> None:
    unit = _draw_ribbon(canvas, centre, scale)
    words = legible(cheer, round(11 * unit), round(72 * unit), "Black")
    paint_centred(canvas, Ink.LINE, words, centre)


def draw_prize(canvas: Canvas, centre: Point, scale: float) -> None:
    """A banner that needs no words: a cup on a medal, between stars."""
    unit, (x, y) = _draw_ribbon(canvas, centre, scale), centre
    for away, size in ((22.5, 10), (32.5, 7)):
        star = symbol(Symbol.STAR, round(size * unit))
        for side in (-1, 1):
            paint_centred(canvas, Ink.LINE, star, (x + side * away * unit, y))
    medal = round(15 * unit) * 2
    for ink, inset in ((Ink.GOLD, 0), (Ink.ACCENT, 0.5), (Ink.LINE, 1.5)):
        paint_centred(canvas, ink, slab(medal, medal, medal / 2, inset * unit), centre)
    paint_centred(canvas, Ink.ACCENT, symbol(Symbol.TROPHY, round(17.5 * unit)), (x, y + unit / 2))


def _draw_ribbon(canvas: Canvas, centre: Point, scale: float) -> float:
    """Returns a hundredth of its width."""
    unit = 7.2 * scale
    width, height = round(100 * unit), round(30 * unit)
    left, top = centre[0] - width / 2, centre[1] - 11 * unit
    for ink, shapes in _RIBBON:
        stencil = Stencil(width, height, unit, oversize=2).figure(shapes)
        paint(canvas, ink, stencil.mask(), left, top)
    return unit
