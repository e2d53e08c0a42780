"""Proofs that spare the search work: that a state is lost, or that some of its plays can wait."""

from functools import lru_cache

from engine.cards import ACE, neighbours
from engine.families.building import BuildingGame
from engine.solver.building.lone_suits import lone_suits, suit_is_lost
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.states import Packed, Play
from engine.solver.memo import Memo
from engine.solver.packing import RANK, SUIT

_Layer = tuple[int, int, bool, "_Layer"] | None
"""A card and its guests as bits, whether it can move with the card beneath, and that card."""


def is_closed(game: BuildingGame) -> bool:
    """Whether a card can only ever go home or onto another card, once no redeal is left."""
    return (
        not game.spaces_are_useful
        and game.pack.decks == 1
        and not (game.stock or game.reserve or game.deals_face_down)
    )


def suits_stand_alone(game: BuildingGame) -> bool:
    """Whether the game is Bisley in suit, where one suit can only ever be in another's way."""
    return (
        is_closed(game)
        and game.home_is_always_safe
        and not game.redeal
        and game.foundations_meet
        and not game.has_runs
        and all(
            guests == neighbours(host) & game.guests.keys() for host, guests in game.guests.items()
        )
    )


class Pruner:
    def __init__(self, game: BuildingGame) -> None:
        self._game = game
        self._packed_game = packed_game = packed_game_for(game)
        self._applies = is_closed(game)
        self._suits_stand_alone = suits_stand_alone(game)
        self._guest_masks = [_mask(guests) for guests in packed_game.guests]
        self._foundation_masks = Memo(self._mask_foundations)
        self._layers = Memo(self._peel)
        self._suit_is_lost = Memo(suit_is_lost)

    def is_lost(self, state: Packed) -> bool:
        if not self._applies or state[5]:
            return False
        return (self._suits_stand_alone and self.has_lost_suit(state)) or self.is_jammed(state)

    def needed(self, state: Packed, plays: list[Play]) -> list[Play]:
        """In suit, the plays within one closed group of columns. All others can wait.

        A group is closed if it holds both neighbours of each of its exposed cards. Nothing outside
        can then touch it, so the first of its plays in any win could as well be made now.
        """
        if not self._suits_stand_alone or len(plays) < 2:
            return plays
        columns = state[0]
        column_of = {card: index for index, column in enumerate(columns) for card in column}
        fewest = plays
        for source in dict.fromkeys(play[1] for play in plays):
            group = [source]
            for index in group:
                exposed = columns[index][-1]
                for other in column_of[exposed - 1], column_of[exposed + 1]:
                    if other not in group:
                        group.append(other)
            within = [play for play in plays if play[1] in group]
            if len(within) < len(fewest):
                fewest = within
        return fewest

    def has_lost_suit(self, state: Packed) -> bool:
        """Whether some suit could not get home even with the other three taken away."""
        return any(map(self._suit_is_lost.__getitem__, lone_suits(state)))

    def is_jammed(self, state: Packed) -> bool:
        """Whether some card could never move even if cards, once moved, were in nobody's way."""
        return self.pins(state) != 0

    def pins(self, state: Packed) -> int:
        """The uppermost such card of each column, as bits."""
        rising, falling, home = self._foundation_masks[state[1]]
        exposed, movable = 0, rising | falling
        stuck = [self._layers[column] for column in state[0] if column]
        while stuck:
            before = exposed, movable
            piles, stuck = stuck, []
            for layer in piles:
                while layer:
                    bit, guests, rides_along, beneath = layer
                    exposed |= bit
                    movable |= guests
                    if not (bit & movable or rides_along):
                        stuck.append(layer)
                        break
                    layer = beneath
            while reached := rising & exposed:
                rising ^= reached | reached << 1
                movable |= rising
            while reached := falling & exposed:
                falling ^= reached | reached >> 1
                movable |= falling
            for bit, guests in home:
                if bit & movable:
                    movable |= guests
            if stuck and (exposed, movable) == before:
                return sum(layer[0] for layer in stuck if layer)
        return 0

    def _peel(self, column: bytes) -> _Layer:
        layer: _Layer = None
        beneath = 0
        for card in column:
            in_run = card in self._packed_game.riders[beneath]
            layer, beneath = (1 << card, self._guest_masks[card], in_run, layer), card
        return layer

    def _mask_foundations(self, wanted: bytes) -> tuple[int, int, list[tuple[int, int]]]:
        """The cards wanted going up, those wanted going down, and any that could come back."""
        rising, falling = (
            wanted[: self._packed_game.ascending],
            wanted[self._packed_game.ascending :],
        )
        home: list[int] = []
        if self._game.foundations.take_back:
            for card in rising:
                home += range((card & SUIT) + ACE, card)
            for card in falling:
                home += range(card + 1, (card & SUIT) + self._game.pack.king + 1)
        home.sort(key=lambda card: -(card & RANK))
        return (
            _mask(rising),
            _mask(falling),
            [(1 << card, self._guest_masks[card]) for card in home],
        )


def _mask(cards: bytes) -> int:
    return sum(1 << card for card in set(cards))


@lru_cache(maxsize=4)
def pruner_for(game: BuildingGame) -> Pruner:
    return Pruner(game)
