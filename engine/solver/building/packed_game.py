"""A game's rules, applied to packed states. A play here is a step: the move, then autoplay."""

from functools import lru_cache

from engine.cards import Card
from engine.families.building import BuildingGame
from engine.families.building.safety import Safety
from engine.moves import Turn
from engine.solver.building.states import (
    DOWN,
    DRAW,
    RESERVE,
    STOCK,
    UP,
    WASTE,
    Packed,
    Play,
    pack,
    unpack,
)
from engine.solver.memo import Memo
from engine.solver.packing import CODES, FACE_DOWN, SEPARATOR, SUIT, SUITS, pack_set

_BYTES = [bytes([value]) for value in range(256)]


class PackedGame:
    def __init__(self, game: BuildingGame) -> None:
        self.game = game
        self.guests = _by_code(game.guests)
        """The cards that can be built on each card."""
        self.riders = _by_code(game.riders)
        """The cards that go along with each card, if they lie on it."""
        self.ascending = game.foundations.up * len(SUITS)
        self.draw = game.stock.draw if game.stock else 0
        self.stock_cycles = game.stock_goes_round
        self.has_cells = game.has_cells
        self.home_is_always_safe = game.home_is_always_safe
        self._columns_can_swap = bool(game.space_takes)
        take_back = game.foundations.take_back
        self._safety = Safety(self.guests.__getitem__, self.riders.__getitem__, take_back)
        self._never_needed = Memo(self._is_never_needed)

    def key(self, state: Packed) -> bytes:
        """Equal for states that differ only in ways that cannot matter."""
        columns, wanted, talon, drawn, reserve, redeals = state
        piles = sorted(columns) if self._columns_can_swap and not redeals else [*columns]
        if self.has_cells:
            reserve = bytes(sorted(reserve))
        if self.stock_cycles and self.draw == 1:
            drawn = 0
        piles += (wanted, talon, _BYTES[drawn], reserve, _BYTES[redeals])
        return SEPARATOR.join(piles)

    def is_safe(self, card: int, wanted: bytes) -> bool:
        """Whether autoplay takes this wanted card, once no redeal is left."""
        return self.home_is_always_safe or self._never_needed[card, wanted]

    def automatic(self, state: Packed) -> Play | None:
        """The play that autoplay makes next."""
        columns, wanted, talon, drawn, reserve, redeals = state
        if redeals:
            return None
        for column in columns:
            if column and column[-1] in wanted and self.is_safe(column[-1], wanted):
                return self._homeward(column[-1], columns.index(column), len(column) - 1, wanted)
        if drawn and self.draw == 1:
            card = talon[drawn - 1]
            if card in wanted and self.is_safe(card, wanted):
                return self._homeward(card, WASTE, drawn - 1, wanted)
        for card in reserve if self.has_cells else reserve[-1:]:
            if card in wanted and self.is_safe(card, wanted):
                index = reserve.index(card) if self.has_cells else len(reserve) - 1
                return self._homeward(card, RESERVE, index, wanted)
        return None

    def step(self, state: Packed, play: Play) -> Packed:
        state = self.move(state, play)
        if play[1] != UP and play[1] != DOWN:
            while automatic := self.automatic(state):
                state = self.move(state, automatic)
        return state

    def move(self, state: Packed, play: Play) -> Packed:
        """The state after `play` alone."""
        card, source, target, index, _ = play
        if source == STOCK:
            return self._turn(state, play)
        old_columns, wanted, talon, drawn, reserve, redeals = state
        columns = [*old_columns]
        cards = _BYTES[card]
        if source >= 0:
            rest, cards = columns[source][:index], columns[source][index:]
            if rest and rest[-1] & FACE_DOWN:
                rest = rest[:-1] + _BYTES[rest[-1] - FACE_DOWN]
            columns[source] = rest
        elif source == WASTE:
            talon, drawn = talon[:index] + talon[index + 1 :], index
        elif source == RESERVE:
            reserve = reserve[:index] + reserve[index + 1 :]
        else:
            wanted = wanted[:index] + cards + wanted[index + 1 :]
        if target >= 0:
            columns[target] += cards
        elif target == RESERVE:
            reserve += cards
        elif target == UP:
            # Of equal foundations, the one chosen keeps `wanted` in order.
            pile = wanted.rindex(card, 0, self.ascending)
            wanted = wanted[:pile] + _BYTES[card + 1] + wanted[pile + 1 :]
        else:
            pile = wanted.index(card, self.ascending)
            wanted = wanted[:pile] + _BYTES[card - 1] + wanted[pile + 1 :]
        return tuple(columns), wanted, talon, drawn, reserve, redeals

    def _turn(self, state: Packed, play: Play) -> Packed:
        if play == DRAW:
            columns, wanted, talon, drawn, reserve, redeals = state
            return columns, wanted, talon, min(drawn + self.draw, len(talon)), reserve, redeals
        return pack(self.game, self.game.after(unpack(self.game, state), Turn.REDEAL))

    def _homeward(self, card: int, source: int, index: int, wanted: bytes) -> Play:
        return card, source, UP if wanted.index(card) < self.ascending else DOWN, index, 1

    def _is_never_needed(self, question: tuple[int, bytes]) -> bool:
        card, wanted = question
        decks, ascending = self.game.pack.decks, self.ascending

        def count(face: int) -> tuple[int, int]:
            out, suit = decks, face & SUIT
            for pile, next_card in enumerate(wanted):
                if next_card & SUIT == suit:
                    out -= next_card > face if pile < ascending else next_card < face
            return out, wanted.count(face)

        return self._safety.is_never_needed(card, count)


def _by_code(table: dict[Card, frozenset[Card]]) -> list[bytes]:
    packed = [b""] * (2 * FACE_DOWN)
    for card, others in table.items():
        packed[CODES[card]] = pack_set(others)
    return packed


@lru_cache(maxsize=4)
def packed_game_for(game: BuildingGame) -> PackedGame:
    return PackedGame(game)
