"""Quick proofs that a state is lost. Each solves an easier game, and finds even that one lost."""

from functools import lru_cache

from engine.cards import ACE
from engine.game import Game
from engine.rules import Ranks, Runs, Space
from engine.solver.memo import Memo
from engine.solver.packing import FACE_DOWN, RANK, SEPARATOR, SUIT, SUITS, State
from engine.solver.table import table_for

_OTHER_SUITS = [bytes(card for card in range(FACE_DOWN) if card & SUIT != suit) for suit in SUITS]


def is_closed(game: Game) -> bool:
    """Whether a card can only ever go home or onto another card, once no redeal is left."""
    return (
        game.space is Space.NOTHING
        and game.pack.decks == 1
        and not (game.stock or game.reserve or game.deals_face_down)
        and (game.redeal is None or game.redeal.limit is not None)
    )


class Proofs:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._table = table = table_for(game)
        self._applies = is_closed(game)
        self._suits_stand_alone = (
            table.home_is_always_safe
            and game.foundations_meet
            and game.build.ranks is Ranks.UP_OR_DOWN
            and game.runs is Runs.NEVER
        )
        self._guest_masks = [sum(1 << guest for guest in guests) for guests in table.guests]
        self._suit_is_lost = Memo(_suit_is_lost)

    def is_lost(self, state: State) -> bool:
        if not self._applies or state[5]:
            return False
        return (self._suits_stand_alone and self.has_lost_suit(state)) or self.is_jammed(state)

    def has_lost_suit(self, state: State) -> bool:
        """Whether some suit could not get home even with the other three taken away."""
        cards = SEPARATOR.join(state[0])
        return any(self._suit_is_lost[cards.translate(None, others)] for others in _OTHER_SUITS)

    def is_jammed(self, state: State) -> bool:
        """Whether some card could never move even if cards, once moved, were in nobody's way."""
        columns, wanted = state[:2]
        guest_masks = self._guest_masks
        runs_move = self._game.runs is not Runs.NEVER
        rising = sum(1 << card for card in wanted[: self._table.ascending])
        falling = sum(1 << card for card in wanted[self._table.ascending :])
        home = self._cards_home(wanted) if self._game.foundations.take_back else []
        exposed = movable = 0
        piles = [column for column in columns if column]
        while piles:
            before = exposed, movable
            while reached := rising & exposed:
                movable |= reached
                rising ^= reached | reached << 1
            while reached := falling & exposed:
                movable |= reached
                falling ^= reached | reached >> 1
            for card in home:
                if movable >> card & 1:
                    movable |= guest_masks[card]
            stuck = []
            for pile in piles:
                for index in range(len(pile) - 1, -1, -1):
                    card = pile[index]
                    exposed |= 1 << card
                    movable |= guest_masks[card]
                    if (movable | rising | falling) >> card & 1:
                        continue
                    if not (runs_move and index and guest_masks[pile[index - 1]] >> card & 1):
                        stuck.append(pile[: index + 1])
                        break
            if (exposed, movable) == before:
                return True
            piles = stuck
        return False

    def _cards_home(self, wanted: bytes) -> list[int]:
        ascending, king = self._table.ascending, self._game.pack.king
        cards: list[int] = []
        for card in wanted[:ascending]:
            cards += range(card - 1, (card & SUIT) + ACE - 1, -1)
        for card in wanted[ascending:]:
            cards += range(card + 1, card - (card & RANK) + king + 1)
        return cards


def _suit_is_lost(cards: bytes) -> bool:
    """Play one suit of Bisley in full. Its lowest and highest cards are the ones wanted."""
    waiting = [[pile for pile in cards.split(SEPARATOR) if pile]]
    seen: set[frozenset[bytes]] = set()
    while waiting:
        piles = _send_ends_home(waiting.pop())
        if not piles:
            return False
        if (key := frozenset(piles)) not in seen:
            seen.add(key)
            tops = {pile[-1]: pile for pile in piles}
            for card, source in tops.items():
                for host in (card - 1, card + 1):
                    if host in tops and len(source) > 1:
                        others = [pile for pile in piles if pile not in (source, tops[host])]
                        waiting.append([*others, source[:-1], tops[host] + source[-1:]])
    return True


def _send_ends_home(piles: list[bytes]) -> list[bytes]:
    if not piles:
        return []
    cards = b"".join(piles)
    low, high = min(cards), max(cards)
    tops = {pile[-1]: pile for pile in piles}
    while True:
        if low in tops:
            rest = tops.pop(low)[:-1]
            low += 1
        elif high in tops:
            rest = tops.pop(high)[:-1]
            high -= 1
        else:
            return list(tops.values())
        if rest:
            tops[rest[-1]] = rest


@lru_cache(maxsize=32)
def proofs_for(game: Game) -> Proofs:
    return Proofs(game)
