"""The suits and other small signs, each drawn in a square of 100 units."""

from enum import Enum
from functools import lru_cache
from math import cos, sin, tau

from engine import Suit
from render.art.canvas import Mask
from render.art.stencil import Stencil


class Symbol(Enum):
    SPADES = "M50 0 C38 22 7 42 7 64 C7 86 34 90 46 74 C45 86 40 94 31 100 L50 100|"
    HEARTS = "M50 24 C43 -5 2 -3 2 31 C2 56 35 75 50 99|"
    DIAMONDS = "M50 0 C39 19 25 36 9 50 C25 64 39 81 50 100|"
    CLUBS = (
        "O 50 21.5 21.5; O 21.5 60 21.5; O 78.5 60 21.5;"
        "M50 30 L43 40 L44 50 L36 52 L40 62 L46 62 C46 82 42 93 34 100 L50 100|"
    )
    UP = "M50 10 L3 90 L50 90|"
    DOWN = "M50 90 L3 10 L50 10|"
    TICK = "M2 56 L17 41 L37 61 L84 12 L99 27 L37 91"
    CROSS = "M50 35 L22 7 L7 22 L35 50 L7 78 L22 93 L50 65|"
    STAR = "M50 2 L36 34 L1 38 L27 62 L20 96 L50 79|"
    CROWN = (
        "M50 76 L14 76 L6 30 L31 52 L50 16|; M50 82 L14 82 L14 92 L50 92|;"
        "O 7 28 7; O 93 28 7; O 50 14 8"
    )
    FLAME = (
        "M46 0 C52 26 14 38 14 66 C14 84 26 96 42 100 C26 84 44 72 50 58 C58 72 74 84 58 100"
        "C74 96 86 84 86 66 C86 52 80 42 74 34 C73 42 70 46 66 48 C70 28 62 10 46 0"
    )
    HALO = "; ".join(
        f"O {50 + 45 * sin(tau * bead / 20):.2f} {50 + 45 * cos(tau * bead / 20):.2f} "
        f"{4.4 if bead % 2 else 2.8}"
        for bead in range(20)
    )
    AGAIN = (
        "M50 12 C26 12 7 31 7 55 C7 79 26 98 50 98 C74 98 93 79 93 55 L78 55"
        "C78 71 66 83 50 83 C34 83 22 71 22 55 C22 39 34 27 50 27 L50 41 L80 20 L50 0"
    )

    @staticmethod
    def of(suit: Suit) -> "Symbol":
        return Symbol[suit.name]


@lru_cache(maxsize=256)
def symbol(which: Symbol, size: int) -> Mask:
    return Stencil(size, size, unit=size / 100).figure(which.value).mask()
