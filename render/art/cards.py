"""The faces and backs of the cards."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops

from engine import Card
from engine.cards import ACE
from render.art.canvas import Box, Canvas, Mask, Sprite, blank, paint, paint_centred, solid_part
from render.art.courts import portrait
from render.art.inks import SUIT_INKS, Ink, on_paper
from render.art.lettering import rank_lettering
from render.art.stencil import Stencil, border, slab
from render.art.symbols import Symbol, symbol

_EDGE = 1.4
_SHADOW = 5
_PAPERS = {ink: [on_paper(ink, entry) for entry in range(256)] for ink in (Ink.TINT, Ink.SHADE)}


class CardSize(NamedTuple):
    width: int
    height: int
    rank_height: int
    margin: int
    """The space above the rank."""

    @property
    def radius(self) -> int:
        return self.width // 10

    @property
    def strip(self) -> int:
        """The least of a covered card that shows the whole of its rank and suit."""
        return self.margin + self.rank_height

    @property
    def tight_strip(self) -> int:
        """How much of a covered card shows in a crowded column."""
        return self.strip + max(self.margin - 4, 1)

    @property
    def loose_strip(self) -> int:
        """How much of a covered card shows when there is room."""
        return self.strip + self.margin + 2

    def at(self, left: int, top: int) -> Box:
        return Box(left, top, self.width, self.height)


class Showing(IntEnum):
    WHOLE = auto()
    TOP = auto()
    """Covered from below, as in a column."""
    BARE = auto()
    """Covered from below by two cards, as in a pyramid."""
    SIDE = auto()
    """Covered from the right, as in the waste."""
    EDGE = auto()
    """Too little to read: a face-down card in a column, or the middle of a folded run."""


class Imprint(NamedTuple):
    """A shape printed on a card, and where, from the card's corner."""

    mask: Mask
    left: int
    top: int


def card_sprite(
    card: Card, size: CardSize, showing: Showing = Showing.WHOLE, paper: Ink = Ink.PAPER
) -> Sprite:
    """`paper` is `TINT` for a card that has just moved, and `SHADE` for one out of play."""
    if card.face_down:
        return back(size, showing)
    return _face(card, size, showing) if paper is Ink.PAPER else _dyed(card, size, showing, paper)


@lru_cache(maxsize=64)
def _dyed(card: Card, size: CardSize, showing: Showing, paper: Ink) -> Sprite:
    plain = _face(card, size, showing)
    return Sprite(plain.pixels.point(_PAPERS[paper]), plain.outline)


def index_of(card: Card, size: CardSize, showing: Showing) -> tuple[Imprint, Imprint]:
    """The rank and the small suit by which a card is read."""
    side = max(4, size.width // 14)
    pip = symbol(Symbol.of(card.suit), min(size.rank_height, round(size.width * 0.37)))
    widest = size.width - 2 * side - pip.width - 1
    rank = Imprint(rank_lettering(card.rank_label, size.rank_height, widest), side, size.margin)
    if showing is Showing.SIDE:
        return rank, Imprint(pip, side, size.strip + 2 * size.margin)
    pip_top = size.margin + (size.rank_height - pip.height) // 2
    return rank, Imprint(pip, size.width - side - pip.width, pip_top)


@lru_cache(maxsize=1536)
def _face(card: Card, size: CardSize, showing: Showing) -> Sprite:
    plain = _blank_card(size, showing)
    pixels = plain.pixels.copy()
    if showing is Showing.BARE:
        _paint_gap(pixels, size)
    if showing is Showing.EDGE:
        paint_centred(
            pixels, SUIT_INKS[card.suit], slab(size.width // 3, 3, 1), (size.width / 2, 5)
        )
    else:
        for imprint in index_of(card, size, showing):
            paint(pixels, SUIT_INKS[card.suit], *imprint)
    if showing is Showing.WHOLE:
        _paint_body(pixels, card, size)
    return Sprite(pixels, plain.outline)


def _paint_gap(pixels: Canvas, size: CardSize) -> None:
    """Darkens what shows between the two cards that lie on this one, to part them."""
    gap = Box(size.width // 4, size.loose_strip + 2 * size.radius, size.width // 2, size.height)
    pixels.paste(Ink.WELL, gap.corners)


def _paint_body(pixels: Canvas, card: Card, size: CardSize) -> None:
    ink, suit = SUIT_INKS[card.suit], Symbol.of(card.suit)
    room = min(size.height - size.strip - 5, size.width - 8)
    centre = size.width / 2, (size.strip + size.height) / 2
    if layers := portrait(card.rank, ink, room):
        for layer_ink, mask in layers:
            paint(pixels, layer_ink, mask, (size.width - room) // 2, size.height - room - 2)
    elif card.rank == ACE:
        ring = round(room * 0.47) * 2
        paint_centred(pixels, Ink.GOLD, symbol(Symbol.HALO, ring), centre)
        paint_centred(pixels, ink, symbol(suit, round(ring * 0.27) * 2), centre)
    else:
        paint_centred(pixels, ink, symbol(suit, round(room * 0.74)), centre)


@lru_cache(maxsize=64)
def back(size: CardSize, showing: Showing = Showing.WHOLE) -> Sprite:
    plain = _blank_card(size, showing)
    pixels, width, height = plain.pixels.copy(), size.width, size.height
    margin = max(3.5, width / 24)
    paint(pixels, Ink.BACK, slab(width, height, size.radius + 1, margin))
    lattice, pitch = Stencil(width, height), width / 5
    for step in range(-12, 13):
        x = width / 2 + step * pitch
        for lean in (-height / 2, height / 2):
            lattice.line([(x - lean, 0), (x + lean, height)], width / 100)
    panel = slab(width, height, size.radius + 3, margin + 3)
    paint(pixels, Ink.GOLD, ImageChops.multiply(lattice.mask(), panel))
    if showing is Showing.WHOLE:
        medal, centre = width // 4 * 2, (width / 2, height / 2)
        paint_centred(pixels, Ink.BACK, slab(medal, medal, medal / 2), centre)
        paint_centred(pixels, Ink.GOLD, border(medal, medal, medal / 2, width / 45), centre)
        paint_centred(pixels, Ink.GOLD, symbol(Symbol.STAR, medal * 3 // 10 * 2), centre)
    return Sprite(pixels, plain.outline)


@lru_cache(maxsize=96)
def _blank_card(size: CardSize, showing: Showing) -> Sprite:
    """A blank card. Its shadow falls down and to the right, where no other card lies beneath."""
    width, height = size.width, size.height
    shape = slab(width, height, size.radius)
    pixels = blank((width + _SHADOW // 2, height + _SHADOW), Ink.RAIL)
    cover = Image.new("L", pixels.size)
    for offset in ((_SHADOW // 2, _SHADOW), (0, 0)):
        cover.paste(255, offset, shape)
    paint(pixels, Ink.WELL, shape, 1, _SHADOW - 2)
    pixels.paste(Ink.EDGE, (0, 0, width, size.radius))
    paint(pixels, Ink.EDGE, shape)
    paint(pixels, Ink.PAPER, slab(width, height, size.radius, _EDGE))
    # A covered card need only reach behind the corners of the next, which saves stamping the rest.
    reach = size.loose_strip + size.radius + 2 * _SHADOW
    kept = 0, 0, pixels.width, reach if showing in (Showing.TOP, Showing.EDGE) else pixels.height
    return Sprite(pixels.crop(kept), solid_part(cover.crop(kept)))
