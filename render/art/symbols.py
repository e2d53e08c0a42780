"""The suits and other small signs, each drawn in a square of 100 units."""

from enum import Enum
from functools import lru_cache
from math import cos, sin, tau

from engine import Suit
from render.art.canvas import Mask
from render.art.stencil import Stencil

_TRAY = "M50 97 L12 97 C5 97 0 92 0 85 L0 44 L13 44 L13 84 L50 84|"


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
    ENDLESS = (
        "M50 40 C42 30 35 24 25 24 C10 24 0 36 0 50 C0 64 10 76 25 76 C35 76 42 70 50 60|;"
        "-M41 50 C35 42 31 37 25 37 C9 37 9 63 25 63 C31 63 35 58 41 50;"
        "-M59 50 C65 42 69 37 75 37 C91 37 91 63 75 63 C69 63 65 58 59 50"
    )
    WASTE = (
        "M0 22 L46 6 L70 76 L24 92; -M44 -3 L100 14 L80 100 L20 84;"
        "M51 8 L100 21 L81 96 L32 83; -M71 32 L79 55 L61 72 L53 49"
    )
    """Cards dropped one on another."""
    CELL = f"{_TRAY}; M50 4 L27 4 L27 73 L50 73|; -M50 18 L37 38 L50 58|"
    """One card in a tray."""
    RESERVE = (
        f"{_TRAY}; M50 60 L23 60 L23 75 L50 75|; M50 36 L23 36 L23 51 L50 51|;"
        "M50 12 L23 12 L23 27 L50 27|"
    )
    """A stack in a tray."""
    SPIDER = (
        "O 50 64 17; O 50 38 11;"
        "M50 44 L31 27 L35 3 L30 3 L24 30 L50 52|; M50 47 L17 40 L8 17 L3 19 L12 45 L50 54|;"
        "M50 50 L12 54 L1 77 L6 79 L17 59 L50 57|; M50 52 L22 69 L25 98 L30 98 L29 72 L50 60|"
    )
    TROPHY = (
        "M50 12 L4 12 C2 42 16 56 36 58 L50 58|; -M50 20 L12 20 C13 38 20 47 34 50 L50 50|;"
        "M50 2 L22 2 C22 40 28 60 44 67 C45 78 42 83 33 85 L33 89 L26 89 L26 100 L50 100|;"
        "-M50 14 L45.5 25 L34 26 L42.5 34 L40 45 L50 39|"
    )

    @staticmethod
    def of(suit: Suit) -> "Symbol":
        return Symbol[suit.name]


@lru_cache(maxsize=256)
def symbol(which: Symbol, size: int) -> Mask:
    return Stencil(size, size, unit=size / 100).figure(which.value).mask()
