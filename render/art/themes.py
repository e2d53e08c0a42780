"""The colours of each theme."""

from functools import lru_cache

from render.art.inks import BLENDS, FELT, STEPS, Ink
from render.look import Theme

_CARDS = {
    Ink.CHALK: "f4f7f2",
    Ink.ACCENT: "ffcf40",
    Ink.ARROW: "4fe3ff",
    Ink.LINE: "1b1a22",
    Ink.PAPER: "fffdf7",
    Ink.TINT: "b4dcfa",
    Ink.SHADE: "d4d6d1",
    Ink.EDGE: "8b8a86",
    Ink.SPADES: "1c1e2b",
    Ink.HEARTS: "d01c2e",
    Ink.DIAMONDS: "d01c2e",
    Ink.CLUBS: "1c1e2b",
    Ink.GOLD: "e5ac2e",
    Ink.SKIN: "f9d5b0",
}
_COLOURS = {
    Theme.FELT: _CARDS
    | {
        Ink.TABLE: "17734a",
        Ink.RAIL: "0d4a31",
        Ink.WELL: "093523",
        Ink.FAINT: "8cc4a6",
        Ink.BACK: "9c1f33",
    },
    Theme.MIDNIGHT: _CARDS
    | {
        Ink.TABLE: "222d52",
        Ink.RAIL: "151b36",
        Ink.WELL: "0b0f22",
        Ink.FAINT: "8e9bcb",
        Ink.PAPER: "f1f1f6",
        Ink.BACK: "4a3fa8",
    },
    Theme.CLARET: _CARDS
    | {
        Ink.TABLE: "6c2033",
        Ink.RAIL: "451320",
        Ink.WELL: "2e0b15",
        Ink.FAINT: "d49aa4",
        Ink.PAPER: "fff9ea",
        Ink.BACK: "17565e",
    },
    Theme.CONTRAST: _CARDS
    | {
        Ink.TABLE: "000000",
        Ink.RAIL: "1c1c1c",
        Ink.WELL: "000000",
        Ink.CHALK: "ffffff",
        Ink.FAINT: "d0d0d0",
        Ink.ACCENT: "ffe600",
        Ink.LINE: "000000",
        Ink.PAPER: "ffffff",
        Ink.EDGE: "000000",
        Ink.SPADES: "000000",
        Ink.HEARTS: "bd0010",
        Ink.DIAMONDS: "bd0010",
        Ink.CLUBS: "000000",
        Ink.BACK: "0038b8",
    },
}
# Red suits stay warm and black suits cool, so that alternating colours can still be seen.
_FOUR_COLOURS = {Ink.DIAMONDS: "c75500", Ink.CLUBS: "0f55bd"}
_LAMP, _CORNER = 1.2, 0.72


@lru_cache(maxsize=2 * len(Theme))
def palette(theme: Theme, four_colour: bool) -> bytes:
    """Red, green and blue for each of the 256 entries."""
    codes = _COLOURS[theme] | (_FOUR_COLOURS if four_colour else {})
    colours = {ink: bytes.fromhex(code) for ink, code in codes.items()}
    channels = [
        start + (end - start) * step / STEPS
        for under, over, step in BLENDS
        for start, end in zip(colours[under], colours[over], strict=True)
    ]
    for shade in range(len(FELT)):
        light = _LAMP + (_CORNER - _LAMP) * shade / (len(FELT) - 1)
        channels += [channel * light for channel in colours[Ink.TABLE]]
    return bytes(map(round, channels)).ljust(3 * 256, b"\0")
