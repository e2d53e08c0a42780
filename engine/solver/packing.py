"""Cards as the searches hold them: a byte of suit times 16, plus rank, plus `FACE_DOWN`."""

from collections.abc import Set
from functools import lru_cache

from engine.cards import ACE, Card, Pack, Pile, Suit

RANK = 0x0F
SUIT = 0x30
FACE_DOWN = 0x40
SEPARATOR = b"\xff"

CODES = {
    Card(rank, suit, face_down): index * 16 + rank + face_down * FACE_DOWN
    for index, suit in enumerate(Suit)
    for rank in range(ACE, Pack().king + 1)
    for face_down in (False, True)
}
CARDS = {code: card for card, code in CODES.items()}
SUITS = range(0, FACE_DOWN, 16)

UNKNOWN = RANK
"""A card that a player has not seen. Its rank is above a king's, so no rule applies to it."""
HIDE_FACES = bytes(FACE_DOWN + UNKNOWN if card & FACE_DOWN else card for card in range(256))


def pack_pile(pile: Pile) -> bytes:
    return bytes(map(CODES.__getitem__, pile))


def pack_set(cards: Set[Card]) -> bytes:
    return bytes(sorted(map(CODES.__getitem__, cards)))


# A redeal is made by the engine, so a search unpacks the same few piles again and again.
@lru_cache(maxsize=1024)
def unpack_pile(pile: bytes) -> Pile:
    return tuple(map(CARDS.__getitem__, pile))
