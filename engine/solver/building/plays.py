"""The plays worth searching from a state."""

from functools import cache, lru_cache

from engine.cards import ACE
from engine.families.building import BuildingGame
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.states import DOWN, DRAW, REDEAL, RESERVE, UP, WASTE, Packed, Play
from engine.solver.memo import Memo
from engine.solver.packing import RANK, pack_set

_Lift = tuple[int, int, int, int]
"""A card that can be picked up, its source, its index there, and the taps to play it."""
_Sources = list[tuple[int, bytes]]
"""Columns, each with its place."""

_NO_CARD = b"\0"


class Plays:
    """If `thorough`, only plays that provably cannot help are left out.

    Otherwise so are those that seldom help: splitting a run unless that frees a card to go home,
    and taking a card back unless another is waiting to go on it.
    With `pointless`, a whole column may move even where its space will be of no use.
    """

    def __init__(self, game: BuildingGame, *, thorough: bool, pointless: bool = False) -> None:
        self._game = game
        self._packed_game = packed_game = packed_game_for(game)
        self._thorough = thorough
        self._splits_freely = thorough or game.space.refuses_runs
        self._fit_spaces = pack_set(game.space_takes)
        self._fit_reserve = pack_set(game.reserve_takes)
        self._empties_columns = game.spaces_are_useful or pointless
        self._longest_runs = Memo(self._find_longest_runs)
        self._reserve_size = game.reserve.size if game.reserve else 0
        self._most_guests = max(1, *map(len, packed_game.guests))
        self._guests_of = Memo(self._padded_guests).__getitem__
        self._run_of = Memo(self._movable_cards)
        self._foundation_tops = Memo(self._find_foundation_tops)
        self._tops_that_stay_out = Memo(self._find_tops_that_stay_out)

    def __call__(self, state: Packed) -> list[Play]:
        if automatic := self._packed_game.automatic(state):
            return [automatic]
        columns, _, talon, drawn, _, redeals = state
        plays = self._transfers(state, [*enumerate(columns)])
        if self._packed_game.stock_cycles:
            return plays
        if drawn < len(talon):
            plays.append(DRAW)
        elif redeals and (talon or not self._game.stock):
            plays.append(REDEAL)
        return plays

    def of_card(self, state: Packed, card: int) -> list[Play]:
        """Quicker than picking its plays out of all."""
        if automatic := self._packed_game.automatic(state):
            return [automatic] if automatic[0] == card else []
        holders = [(source, column) for source, column in enumerate(state[0]) if card in column]
        return [play for play in self._transfers(state, holders) if play[0] == card]

    def _transfers(self, state: Packed, sources: _Sources) -> list[Play]:
        """From these columns, and from every pile that is no column."""
        columns, _, _, _, _, redeals = state
        spaces = []
        if self._fit_spaces and b"" in columns:
            spaces = [index for index, column in enumerate(columns) if not column]
            # Before a redeal it matters which column a card is in, and not just what it covers.
            spaces = spaces if redeals else spaces[:1]
        welcome = b"".join(map(self._guests_of, columns))
        plays = self._between_columns(state, sources, welcome, spaces)
        plays += self._of_single_cards(state, sources, welcome, spaces)
        if self._packed_game.stock_cycles:
            plays += self._draws_to_safe_card(state)
        return plays

    def _between_columns(
        self, state: Packed, sources: _Sources, welcome: bytes, spaces: list[int]
    ) -> list[Play]:
        columns, wanted, _, _, reserve, redeals = state
        plays: list[Play] = []
        placeable = welcome + self._fit_spaces if spaces else welcome
        longest, longest_to_space = self._longest_runs[len(reserve), columns.count(b"")]
        for source, column in sources:
            for card, index, splits_run in self._run_of[column]:
                if card not in placeable:
                    continue
                if splits_run and not self._splits_freely and column[index - 1] not in wanted:
                    continue
                length = len(column) - index
                if length <= longest and (index or redeals or self._empties_columns):
                    for target in self._hosts(card, welcome):
                        if target != source:
                            plays.append((card, source, target, index, 1))
                if spaces and length <= longest_to_space and card in self._fit_spaces:
                    plays += [(card, source, to, index, 1) for to in spaces if index or redeals]
        return plays

    def _of_single_cards(
        self, state: Packed, sources: _Sources, welcome: bytes, spaces: list[int]
    ) -> list[Play]:
        """Plays to or from anywhere but a column."""
        _, wanted, _, _, reserve, _ = state
        parkable = self._fit_reserve if len(reserve) < self._reserve_size else b""
        leaving = wanted + parkable
        lifts = [
            (column[-1], source, len(column) - 1, 1)
            for source, column in sources
            if column and column[-1] in leaving
        ]
        plays: list[Play] = []
        for card, source, index, taps in lifts + self._lifts_elsewhere(state, welcome, spaces):
            targets = []
            if source < 0 and card in welcome:
                targets += self._hosts(card, welcome)
            if source < 0 and spaces and card in self._fit_spaces:
                targets += spaces
            if card in wanted and source not in (UP, DOWN):
                targets += self._foundations(card, wanted)
            if card in parkable and self._may_park_from(source):
                targets.append(RESERVE)
            for target in targets:
                plays.append((card, source, target, index, taps))
        return plays

    def _lifts_elsewhere(self, state: Packed, welcome: bytes, spaces: list[int]) -> list[_Lift]:
        columns, wanted, talon, drawn, reserve, redeals = state
        packed_game = self._packed_game
        lifts: list[_Lift] = []
        if packed_game.stock_cycles:
            for index, turns in reachable(len(talon), drawn, packed_game.draw):
                card = talon[index]
                if packed_game.draw == 1 and card in wanted and packed_game.is_safe(card, wanted):
                    break
                lifts.append((card, WASTE, index, turns + 1))
        elif drawn:
            lifts.append((talon[drawn - 1], WASTE, drawn - 1, 1))
        if packed_game.has_cells:
            lifts += [(card, RESERVE, reserve.index(card), 1) for card in reserve]
        elif reserve:
            lifts.append((reserve[-1], RESERVE, len(reserve) - 1, 1))
        if not self._game.foundations.take_back:
            return lifts
        if self._thorough:
            return lifts + (self._foundation_tops if redeals else self._tops_that_stay_out)[wanted]
        tops = self._foundation_tops[wanted]
        placeable = welcome + self._fit_spaces if spaces else welcome
        if tops := [top for top in tops if top[0] in placeable]:
            waiting = {self._run_of[column][0][0] for column in columns if column}
            waiting.update(lift[0] for lift in lifts)
            lifts += [top for top in tops if not waiting.isdisjoint(packed_game.guests[top[0]])]
        return lifts

    def _draws_to_safe_card(self, state: Packed) -> list[Play]:
        """Autoplay takes such a card as it turns up, so no other play can reach past it."""
        _, wanted, talon, drawn, _, _ = state
        if self._packed_game.draw == 1:
            for index, turns in reachable(len(talon), drawn, 1):
                card = talon[index]
                if card in wanted and self._packed_game.is_safe(card, wanted):
                    return [(card, WASTE, self._foundations(card, wanted)[0], index, turns)]
        return []

    def _find_foundation_tops(self, wanted: bytes) -> list[_Lift]:
        lifts = []
        for pile, card in enumerate(wanted):
            # Of equal foundations, the one chosen keeps `wanted` in order.
            if pile < self._packed_game.ascending:
                if card & RANK > ACE and wanted.index(card) == pile:
                    lifts.append((card - 1, UP, pile, 1))
            elif card & RANK < self._game.pack.king and wanted.rindex(card) == pile:
                lifts.append((card + 1, DOWN, pile, 1))
        return lifts

    def _find_tops_that_stay_out(self, wanted: bytes) -> list[_Lift]:
        """Those that would not be safe to send straight home again."""
        return [
            (card, source, pile, taps)
            for card, source, pile, taps in self._foundation_tops[wanted]
            if not self._packed_game.is_safe(
                card, wanted[:pile] + bytes([card]) + wanted[pile + 1 :]
            )
        ]

    def _hosts(self, card: int, welcome: bytes) -> list[int]:
        """`welcome` lists the cards that each column takes, in fields of equal width."""
        hosts = []
        found = welcome.find(card)
        while found >= 0:
            hosts.append(found // self._most_guests)
            found = welcome.find(card, found + 1)
        return hosts

    def _foundations(self, card: int, wanted: bytes) -> list[int]:
        ascending = self._packed_game.ascending
        return [UP] * (card in wanted[:ascending]) + [DOWN] * (card in wanted[ascending:])

    def _find_longest_runs(self, room: tuple[int, int]) -> tuple[float, float]:
        """The longest that can move onto a card, and the longest that can move to a space."""
        in_reserve, spaces = room
        longest = self._game.longest_run(in_reserve, spaces)
        if self._game.space.refuses_runs or not spaces:
            return longest, 1
        return longest, self._game.longest_run(in_reserve, spaces - 1)

    def _may_park_from(self, source: int) -> bool:
        if source in (UP, DOWN):
            return self._game.reserve is not None and self._game.reserve.takes_from_foundations
        return source != RESERVE

    def _padded_guests(self, column: bytes) -> bytes:
        guests = self._packed_game.guests[column[-1]] if column else b""
        return guests.ljust(self._most_guests, _NO_CARD)

    def _movable_cards(self, column: bytes) -> list[tuple[int, int, bool]]:
        """Each card that can be picked up, its index, and whether that would split a run."""
        guests, riders = self._packed_game.guests, self._packed_game.riders
        start = max(len(column) - 1, 0)
        while start and column[start] in riders[column[start - 1]]:
            start -= 1
        return [
            (card, index, index > start and card in guests[column[index - 1]])
            for index, card in enumerate(column[start:], start)
        ]


@lru_cache(maxsize=8)
def plays_for(game: BuildingGame, *, thorough: bool) -> Plays:
    return Plays(game, thorough=thorough)


@cache
def reachable(size: int, drawn: int, draw: int) -> list[tuple[int, int]]:
    """Each card of a talon that turning it can bring to the top, with the turns that takes."""
    turns: dict[int, int] = {}
    while drawn not in turns:
        turns[drawn] = len(turns)
        drawn = 0 if drawn == size else min(drawn + draw, size)
    return [(drawn - 1, count) for drawn, count in turns.items() if drawn]
