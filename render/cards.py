"""The faces and backs of the cards."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops

from engine import Card
from engine.cards import ACE
from render.canvas import Box, Canvas, Sprite, blank, paint, paint_centred
from render.courts import portrait
from render.inks import SUIT_INKS, Ink, tinted
from render.lettering import rank_lettering
from render.stencil import Stencil, frame, slab
from render.symbols import Symbol, symbol

_EDGE = 1.4
_SHADOW = 5
_TINTED = [int(tinted(entry)) for entry in range(256)]


class CardSize(NamedTuple):
    width: int
    height: int
    rank_height: int

    @property
    def radius(self) -> int:
        return self.width // 10

    @property
    def margin(self) -> int:
        """The space above the rank."""
        return max(4, self.width // 16)

    @property
    def strip(self) -> int:
        """The least of a covered card that shows the whole of its rank and suit."""
        return self.margin + self.rank_height

    def at(self, left: int, top: int) -> Box:
        return Box(left, top, self.width, self.height)


def card_sprite(
    card: Card, size: CardSize, *, just_moved: bool = False, fanned: bool = False
) -> Sprite:
    """A `fanned` card is covered from the right, so its suit goes beneath its rank."""
    if card.face_down:
        return back(size)
    sprite = _face(card, size, fanned)
    return sprite._replace(pixels=sprite.pixels.point(_TINTED)) if just_moved else sprite


@lru_cache(maxsize=1024)
def _face(card: Card, size: CardSize, fanned: bool) -> Sprite:
    stock = _card_stock(size)
    pixels, ink, suit = stock.pixels.copy(), SUIT_INKS[card.suit], Symbol.of(card.suit)
    side = max(4, size.width // 14)
    pip = symbol(suit, min(size.rank_height, round(size.width * 0.37)))
    rank = rank_lettering(card.rank_label, size.rank_height, size.width - 2 * side - pip.width - 1)
    paint(pixels, ink, rank, side, size.margin)
    pip_top = size.margin + (size.rank_height - pip.height) // 2
    paint(pixels, ink, pip, size.width - side - pip.width, pip_top)
    if fanned:
        paint(pixels, ink, pip, side, size.strip + 2 * size.margin)
    else:
        _paint_body(pixels, card, size)
    return Sprite(pixels, stock.outline)


def _paint_body(pixels: Canvas, card: Card, size: CardSize) -> None:
    ink, suit = SUIT_INKS[card.suit], Symbol.of(card.suit)
    room = min(size.height - size.strip - 5, size.width - 8)
    centre = size.width / 2, (size.strip + size.height) / 2
    if layers := portrait(card.rank, ink, room):
        for layer_ink, mask in layers:
            paint(pixels, layer_ink, mask, (size.width - room) // 2, size.height - room - 2)
    elif card.rank == ACE:
        ring = round(room * 0.94)
        paint_centred(pixels, Ink.GOLD, frame(ring, ring, ring / 2, ring / 22), centre)
        paint_centred(pixels, ink, symbol(suit, ring - 2 * round(ring * 0.2)), centre)
    else:
        paint_centred(pixels, ink, symbol(suit, round(room * 0.76)), centre)


@lru_cache(maxsize=32)
def back(size: CardSize) -> Sprite:
    stock = _card_stock(size)
    pixels, (width, height, _) = stock.pixels.copy(), size
    border = max(4, width // 20)
    paint(pixels, Ink.BACK, slab(width, height, size.radius + 1, border))
    lattice, pitch = Stencil(width, height), width / 6
    for step in range(-12, 13):
        x = width / 2 + step * pitch
        for lean in (-height / 2, height / 2):
            lattice.line([(x - lean, 0), (x + lean, height)], width / 90)
    panel = slab(width, height, size.radius + 3, border + 3)
    paint(pixels, Ink.GOLD, ImageChops.multiply(lattice.mask(), panel))
    medal, centre = width // 4 * 2, (width / 2, height / 2)
    paint_centred(pixels, Ink.BACK, slab(medal, medal, medal / 2), centre)
    paint_centred(pixels, Ink.GOLD, frame(medal, medal, medal / 2, width / 45), centre)
    paint_centred(pixels, Ink.GOLD, symbol(Symbol.STAR, medal * 3 // 10 * 2), centre)
    return Sprite(pixels, stock.outline)


@lru_cache(maxsize=32)
def _card_stock(size: CardSize) -> Sprite:
    """A blank card. Its shadow falls down and to the right, where other cards never lie beneath."""
    width, height, _ = size
    shape = slab(width, height, size.radius)
    pixels = blank((width + _SHADOW // 2, height + _SHADOW), Ink.RAIL)
    cover = Image.new("L", pixels.size)
    for offset in ((_SHADOW // 2, _SHADOW), (0, 0)):
        cover.paste(255, offset, shape)
    paint(pixels, Ink.WELL, shape, 1, _SHADOW - 2)
    pixels.paste(Ink.EDGE, (0, 0, width, size.radius))
    paint(pixels, Ink.EDGE, shape)
    paint(pixels, Ink.PAPER, slab(width, height, size.radius, _EDGE))
    return Sprite(pixels, cover.point(lambda value: 255 * (value > 110), "1"))
