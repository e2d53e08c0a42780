"""One suit of Bisley, played with the other three taken away.

They can only get in its way, so whatever it cannot do alone it cannot do among them. A lone suit
is its piles joined by `SEPARATOR`, and its lowest and highest cards are the ones wanted.
"""

import math
from collections.abc import Iterator

from engine.solver.building.states import Packed
from engine.solver.packing import FACE_DOWN, SEPARATOR, SUIT, SUITS

_OTHER_SUITS = [bytes(card for card in range(FACE_DOWN) if card & SUIT != suit) for suit in SUITS]

_Piles = frozenset[bytes]


def lone_suits(state: Packed) -> list[bytes]:
    cards = SEPARATOR.join(state[0])
    return [cards.translate(None, others) for others in _OTHER_SUITS]


def suit_is_lost(suit: bytes) -> bool:
    """Depth first, since any win will do."""
    waiting = [_send_ends_home(suit.split(SEPARATOR))]
    seen: set[_Piles] = set()
    while waiting:
        piles = waiting.pop()
        if not piles:
            return False
        if piles not in seen:
            seen.add(piles)
            waiting += _following(piles)
    return True


def builds_for_suit(suit: bytes) -> float:
    """The fewest moves between columns that get the suit home: infinite if none do."""
    seen = {_send_ends_home(suit.split(SEPARATOR))}
    latest, builds = set(seen), 0
    while all(latest):
        if not latest:
            return math.inf
        latest = {then for piles in latest for then in _following(piles)} - seen
        seen |= latest
        builds += 1
    return builds


def _following(piles: _Piles) -> Iterator[_Piles]:
    tops = {pile[-1]: pile for pile in piles}
    for card, source in tops.items():
        for host in (card - 1, card + 1):
            if host in tops and len(source) > 1:
                others = piles - {source, tops[host]}
                yield _send_ends_home([*others, source[:-1], tops[host] + source[-1:]])


def _send_ends_home(piles: list[bytes]) -> _Piles:
    tops = {pile[-1]: pile for pile in piles if pile}
    cards = b"".join(piles)
    low, high = (min(cards), max(cards)) if cards else (0, 0)
    while True:
        if low in tops:
            rest = tops.pop(low)[:-1]
            low += 1
        elif high in tops:
            rest = tops.pop(high)[:-1]
            high -= 1
        else:
            return frozenset(tops.values())
        if rest:
            tops[rest[-1]] = rest
