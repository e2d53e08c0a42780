"""The plays worth searching from a state."""

from collections.abc import Iterator
from functools import cache, lru_cache

from engine.cards import ACE
from engine.game import Game
from engine.rules import Runs, Space
from engine.solver.memo import Memo
from engine.solver.packing import DOWN, DRAW, RANK, REDEAL, RESERVE, UP, WASTE, Play, State
from engine.solver.table import table_for

Lift = tuple[int, int, int, int]
"""A card that can be picked up, its source, its index there, and the taps to play it."""


class Plays:
    """If `thorough`, only plays that provably cannot help are left out.

    Otherwise so are those that seldom help: take-backs, and splitting a run to no purpose.
    """

    def __init__(self, game: Game, *, thorough: bool) -> None:
        self._game = game
        self._table = table_for(game)
        self._thorough = thorough
        self._run_start = Memo(self._find_run_start)
        self._fills_spaces = game.space is not Space.NOTHING
        self._gathers_columns = game.redeal is not None and not self._table.stock_cycles

    def __call__(self, state: State) -> list[Play]:
        if automatic := self._table.automatic(state):
            return [automatic]
        columns, wanted, talon, drawn, reserve, redeals = state
        may_redeal = self._gathers_columns and (redeals > 0 or not self._game.redeal_limit)
        hosts: dict[int, tuple[int, ...]] = {}
        spaces: list[int] = []
        guests = self._table.guests
        for target, column in enumerate(columns):
            if column:
                for guest in guests[column[-1]]:
                    hosts[guest] = (*hosts[guest], target) if guest in hosts else (target,)
            elif self._fills_spaces:
                spaces.append(target)
        plays = self._between_columns(state, hosts, spaces, may_redeal)
        for card, source, index, taps in self._single_cards(state):
            if source < 0:
                for target in hosts.get(card, ()):
                    plays.append((card, source, target, index, taps))
                if spaces and self._space_takes(card, 1):
                    chosen = spaces if may_redeal else spaces[:1]
                    plays += [(card, source, target, index, taps) for target in chosen]
            if card in wanted and source not in (UP, DOWN):
                plays += [(card, source, end, index, taps) for end in self._ends(card, wanted)]
            if self._game.reserve and self._reserve_takes(card, source, reserve):
                plays.append((card, source, RESERVE, index, taps))
        if self._table.stock_cycles:
            plays += self._draws_to_safe_card(state)
        elif drawn < len(talon):
            plays.append(DRAW)
        elif may_redeal and (talon or not self._game.stock):
            plays.append(REDEAL)
        return plays

    def _between_columns(
        self, state: State, hosts: dict[int, tuple[int, ...]], spaces: list[int], may_redeal: bool
    ) -> list[Play]:
        columns, wanted, _, _, reserve, _ = state
        plays: list[Play] = []
        # Until the last redeal it matters which column a card is in, and not just what it covers.
        open_spaces = spaces if may_redeal else spaces[:1]
        whole_columns_move = self._fills_spaces or may_redeal
        room = self._room(reserve, columns.count(b""))
        for source, column in enumerate(columns):
            start, height = self._run_start[column], len(column)
            for index in range(start, height):
                card = column[index]
                if not (spaces or card in hosts) or not (index or whole_columns_move):
                    continue
                length = height - index
                if index > start and not self._thorough and column[index - 1] not in wanted:
                    if not (spaces and self._game.space is Space.ONE_CARD):
                        continue
                if length <= room:
                    for target in hosts.get(card, ()):
                        if target != source:
                            plays.append((card, source, target, index, 1))
                fits_space = spaces and length <= max(room // 2, 1)
                if fits_space and (index or may_redeal) and self._space_takes(card, length):
                    plays += [(card, source, target, index, 1) for target in open_spaces]
        return plays

    def _single_cards(self, state: State) -> Iterator[Lift]:
        columns, wanted, talon, drawn, reserve, redeals = state
        table = self._table
        for source, column in enumerate(columns):
            if column and (column[-1] in wanted or self._game.reserve):
                yield column[-1], source, len(column) - 1, 1
        if table.stock_cycles:
            for index, turns in _reachable(len(talon), drawn, table.draw):
                card = talon[index]
                if table.draw == 1 and card in wanted and table.is_safe(card, wanted):
                    break
                yield card, WASTE, index, turns + 1
        elif drawn:
            yield talon[drawn - 1], WASTE, drawn - 1, 1
        for index, card in enumerate(reserve):
            if reserve.index(card) == index if table.has_cells else index == len(reserve) - 1:
                yield card, RESERVE, index, 1
        if self._thorough and self._game.foundations.take_back:
            yield from self._foundation_tops(wanted)

    def _draws_to_safe_card(self, state: State) -> list[Play]:
        """Autoplay takes such a card as it turns up, so no other play can reach past it."""
        _, wanted, talon, drawn, _, _ = state
        if self._table.draw == 1:
            for index, turns in _reachable(len(talon), drawn, 1):
                card = talon[index]
                if card in wanted and self._table.is_safe(card, wanted):
                    return [(card, WASTE, self._ends(card, wanted)[0], index, turns)]
        return []

    def _foundation_tops(self, wanted: bytes) -> Iterator[Lift]:
        ascending = self._table.ascending
        for pile, card in enumerate(wanted):
            # Of equal foundations, the one chosen keeps `wanted` in order.
            if pile < ascending:
                if card & RANK > ACE and wanted.index(card) == pile:
                    yield card - 1, UP, pile, 1
            elif card & RANK < self._game.pack.king and wanted.rindex(card) == pile:
                yield card + 1, DOWN, pile, 1

    def _ends(self, card: int, wanted: bytes) -> list[int]:
        ascending = self._table.ascending
        return [UP] * (card in wanted[:ascending]) + [DOWN] * (card in wanted[ascending:])

    def _room(self, reserve: bytes, spaces: int) -> int:
        """The longest run that can move onto a card. Half of it can move to a space."""
        if self._game.runs is not Runs.AS_ROOM_ALLOWS:
            return 2 * self._game.pack.size
        cells = self._game.reserve.size if self._game.reserve else 0
        return (cells - len(reserve) + 1) << spaces

    def _space_takes(self, card: int, length: int) -> bool:
        if self._game.space is Space.KING:
            return card & RANK == self._game.pack.king
        return length == 1 or self._game.space is Space.ANYTHING

    def _reserve_takes(self, card: int, source: int, reserve: bytes) -> bool:
        rule = self._game.reserve
        assert rule is not None
        return (
            len(reserve) < rule.size
            and (not rule.kings_only or card & RANK == self._game.pack.king)
            and source != RESERVE
            and (source >= WASTE or rule.takes_from_foundations)
        )

    def _find_run_start(self, column: bytes) -> int:
        start = max(len(column) - 1, 0)
        if self._game.runs is not Runs.NEVER:
            while start and column[start] in self._table.guests[column[start - 1]]:
                start -= 1
        return start


@lru_cache(maxsize=64)
def plays_for(game: Game, *, thorough: bool) -> Plays:
    return Plays(game, thorough=thorough)


@cache
def _reachable(size: int, drawn: int, draw: int) -> list[tuple[int, int]]:
    """Each card of a talon that turning it can bring to the top, with the turns that takes."""
    turns: dict[int, int] = {}
    while drawn not in turns:
        turns[drawn] = len(turns)
        drawn = 0 if drawn == size else min(drawn + draw, size)
    return [(drawn - 1, count) for drawn, count in turns.items() if drawn]
