"""Positions and moves in the compact form that the search works on.

They are plain tuples, because a search makes a hundred thousand of each a second.
"""

from functools import lru_cache

from engine.cards import ACE, Pile
from engine.families.building import BuildingGame
from engine.position import Position, foundation_order
from engine.solver.packing import CODES, FACE_DOWN, RANK, SUIT, SUITS, pack_pile, unpack_pile

Packed = tuple[tuple[bytes, ...], bytes, bytes, int, bytes, int]
"""Columns, wanted, talon, drawn, reserve, redeals.

`wanted` is the card that each foundation takes next: the ascending ones in order, then the
descending. `talon` is the waste followed by the stock, and its first `drawn` cards are the waste.
"""

Play = tuple[int, int, int, int, int]
"""Card, source, target, the card's index in its source, and the taps it takes, draws included."""

# Sources and targets other than columns, which count from 0.
WASTE, RESERVE, UP, DOWN, STOCK = range(-1, -6, -1)

DRAW: Play = (0, STOCK, WASTE, 0, 1)
REDEAL: Play = (0, STOCK, STOCK, 0, 1)

# A redeal is made by the engine, so a search unpacks the same foundations again and again.
_remembered = lru_cache(maxsize=1024)


def pack(game: BuildingGame, position: Position) -> Packed:
    ascending = _wanted(position.up, game.foundations.up, base=ACE, step=1)
    descending = _wanted(position.down, game.foundations.down, base=game.pack.king, step=-1)
    return (
        tuple(map(pack_pile, position.columns)),
        ascending + descending,
        pack_pile(position.waste + position.stock[::-1]),
        len(position.waste),
        pack_pile(position.reserve),
        position.redeals,
    )


def unpack(game: BuildingGame, state: Packed) -> Position:
    columns, wanted, talon, drawn, reserve, redeals = state
    up, down = _tops(game, wanted)
    return Position(
        columns=tuple(map(unpack_pile, columns)),
        up=up,
        down=down,
        stock=unpack_pile(talon[drawn:][::-1]),
        waste=unpack_pile(talon[:drawn]),
        reserve=unpack_pile(reserve),
        redeals=redeals,
    )


def is_won(state: Packed) -> bool:
    return not (any(state[0]) or state[2] or state[4])


def cards_left(state: Packed) -> int:
    return sum(map(len, state[0])) + len(state[2]) + len(state[4])


def turns_card_up(state: Packed, play: Play) -> bool:
    _, source, _, index, _ = play
    return source >= 0 and index > 0 and state[0][source][index - 1] >= FACE_DOWN


@_remembered
def _tops(game: BuildingGame, wanted: bytes) -> tuple[Pile, Pile]:
    ascending = game.foundations.up * len(SUITS)
    up = bytes(card - 1 for card in wanted[:ascending] if card & RANK > ACE)
    down = bytes(card + 1 for card in wanted[ascending:] if card & RANK < game.pack.king)
    return foundation_order(unpack_pile(up)), foundation_order(unpack_pile(down))


@_remembered
def _wanted(tops: Pile, piles: int, *, base: int, step: int) -> bytes:
    cards = [CODES[top] + step for top in tops]
    for suit in SUITS:
        started = sum(card & SUIT == suit for card in cards)
        cards += [suit + base] * (piles - started)
    return bytes(sorted(cards))
