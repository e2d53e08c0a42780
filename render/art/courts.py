"""Portraits of the jack, queen and king, each in a square of 100 units."""

from functools import lru_cache

from render.art.canvas import Mask
from render.art.inks import Ink
from render.art.stencil import Stencil

_LIVERY = None
"""Stands for the colour of the card's suit."""

_ROBE = "M50 68 L34 68 C14 72 3 82 0 100 L50 100|"
_FACE = "M50 26 L33 26 L33 46 C33 60 42 68 50 68|"
_NECK = "M50 60 L42 60 L41 70 L50 82|"
_EYES = "O 42.5 44 2.3; O 57.5 44 2.3"

_JACK = (
    (Ink.GOLD, "M50 22 L30 26 C25 38 27 48 21 58 C24 66 34 66 40 62 L50 62|"),
    (_LIVERY, _ROBE),
    (Ink.GOLD, "M14 78 L22 73 L30 100 L21 100; M86 78 L78 73 L70 100 L79 100; O 50 93 3"),
    (Ink.PAPER, "M50 68 L37 67 L32 72 L40 88 L50 80|"),
    (Ink.SKIN, f"{_NECK}; {_FACE}"),
    (Ink.GOLD, "M58 20 C62 4 80 -2 95 2 C90 14 78 22 62 25"),
    (_LIVERY, "M27 36 C12 28 22 10 44 9 C62 8 78 16 73 29"),
    (Ink.GOLD, "M28 33 L72 26 L73 31 L29 38"),
    (Ink.LINE, f"{_EYES}; M50 58 L43 55.5 C45 59.5 48 60.5 50 60.5|"),
)
_QUEEN = (
    (Ink.LINE, "M50 18 C30 18 25 32 25 46 C25 56 17 60 18 70 C20 80 36 80 50 78|"),
    (_LIVERY, "M50 72 L34 72 C17 75 7 85 4 100 L50 100|"),
    (Ink.GOLD, "M50 71 L26 73 C30 88 42 95 50 98|"),
    (Ink.SKIN, "M50 60 L43 60 C43 69 40 71 33 73 C36 83 44 88 50 90|"),
    (Ink.SKIN, "M50 29 C46 36 40 39 34 40 C33 57 42 67 50 67|"),
    (
        Ink.GOLD,
        "M50 25 L32 29 L25 12 L36 18 L38 7 L45 15 L50 3|; O 25 11 3; O 75 11 3; O 38 7 2.6;"
        "O 62 7 2.6; O 50 3.5 3.2; O 32 55 2.8; O 68 55 2.8",
    ),
    (_LIVERY, "O 50 19.5 3"),
    (Ink.LINE, "O 42.5 46 2.2; O 57.5 46 2.2"),
    (Ink.HEARTS, "M50 56.5 L47.5 55.5 L44 57.5 C46 61 49 61.5 50 61.5|"),
)
_KING = (
    (Ink.LINE, "M50 26 L29 28 C25 40 27 50 22 60 C25 68 36 68 50 68|"),
    (_LIVERY, _ROBE),
    (Ink.GOLD, "M50 67 L33 67 L19 73 C24 88 34 95 42 100 L50 100|"),
    (_LIVERY, "M50 68 L33 68 C34 82 43 92 50 98|"),
    (Ink.SKIN, _FACE),
    (Ink.LINE, "M50 51 C44 49 40 55 33 50 L31 48 C29 66 34 72 50 72|"),
    (Ink.PAPER, "M50 52 C44 49 40 56 33 49 C31 68 42 80 50 87|"),
    (Ink.GOLD, "M50 33 L28 33 L22 7 L38 19 L50 3|; O 22 7 3.6; O 78 7 3.6; O 50 4 3.8"),
    (_LIVERY, "O 50 25 3.6; O 37 27 2.3; O 63 27 2.3"),
    (Ink.LINE, f"{_EYES}; M50 59 L44 60 C46 62.5 48 63 50 63|"),
)
_PORTRAITS = {11: _JACK, 12: _QUEEN, 13: _KING}


def portrait(rank: int, livery: Ink, size: int) -> list[tuple[Ink, Mask]]:
    """The layers to paint, in order. A rank with no portrait has none."""
    layers = _PORTRAITS.get(rank, ())
    return [(livery if ink is _LIVERY else ink, _layer(shapes, size)) for ink, shapes in layers]


@lru_cache(maxsize=128)
def _layer(shapes: str, size: int) -> Mask:
    return Stencil(size, size, unit=size / 100).figure(shapes).mask()
