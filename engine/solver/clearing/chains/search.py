"""Depth-first search of Golf and TriPeaks, which finds wins with fewer and fewer draws."""

from contextlib import suppress
from functools import lru_cache
from itertools import accumulate

from engine.cards import ACE, Card, Suit
from engine.families.clearing import ChainGame
from engine.moves import Move, Place, Transfer, Turn, Zone
from engine.position import Position
from engine.solver.budget import MOST_STATES_HELD, Budget
from engine.solver.clearing.states import table_cards
from engine.solver.lines import Line
from engine.solver.method import Verdict

# A state here is one integer, a fraction of the size of other games'.
_MOST_STATES = 3 * MOST_STATES_HELD
_LARGEST_GROUP = 4


class _StoppedError(Exception):
    """The search has what it came for, or may not go on."""


class _Supply:
    """Each card on the table needs a host of its own: a card to be played on.

    For each group of alternate ranks, one byte of a long integer counts the hosts to come, less the
    cards that need them, from 128. A cleared top bit is a shortage, so one `&` tests every group.
    """

    def __init__(self, game: ChainGame) -> None:
        king = game.pack.king
        faces = [Card(rank, Suit.SPADES) for rank in range(ACE, king + 1)]
        groups = [
            {faces[(first + 2 * step) % king] for step in range(size)}
            for first in range(king)
            for size in range(1, _LARGEST_GROUP + 1)
        ]
        self.needs = {face.rank: _in_bytes([face in group for group in groups]) for face in faces}
        self.gives = {
            top.rank: _in_bytes(
                [any(game.joins(card.rank, top.rank) for card in group) for group in groups]
            )
            for top in faces
        }
        self.enough = _in_bytes([128] * len(groups))


def _in_bytes(counts: list[int]) -> int:
    return int.from_bytes(bytes(counts), "little")


_supply_for = lru_cache(maxsize=4)(_Supply)


class ChainSearch:
    """A table met again with no more cards left to draw offers nothing new, so is not searched."""

    def __init__(self, game: ChainGame, position: Position) -> None:
        self.win: Line = ()
        """The shortest found so far."""
        self._cards = cards = table_cards(game, position)
        self._supply = supply = _supply_for(game)
        self._top = position.waste[-1].rank
        self._stock = [card.rank for card in reversed(position.stock)]
        self._most_draws = len(self._stock)
        self._ranks = {bit: each.card.rank for bit, each in cards.items()}
        self._takes = {
            top.rank: sum(
                bit for bit, each in cards.items() if game.joins(each.card.rank, top.rank)
            )
            for top in game.pack.faces()
        }
        self._under = {
            bit: [(other, each.covers) for other, each in cards.items() if each.covers & bit]
            for bit in cards
        }
        self._given_by_draws = [0, *accumulate(supply.gives[rank] for rank in self._stock)]

    def find_any(self, budget: Budget) -> Verdict:
        if not self._cards:
            return Verdict.WINNABLE
        is_complete = self._run(budget, stop_at_win=True)
        return Verdict.WINNABLE if self.win else Verdict.LOST if is_complete else Verdict.UNKNOWN

    def find_shortest(self, budget: Budget) -> Verdict:
        """Winnable only if `win` is proven to be the shortest."""
        if not self._cards:
            return Verdict.WINNABLE
        if not self._run(budget, stop_at_win=False):
            return Verdict.UNKNOWN
        return Verdict.WINNABLE if self.win else Verdict.LOST

    def _run(self, budget: Budget, *, stop_at_win: bool) -> bool:
        """Whether every way to beat `win` was tried."""
        self._budget, self._stop_at_win = budget, stop_at_win
        self._played: dict[int, int] = {}
        """The fewest draws with which each table and top card was reached."""
        self._drawn_from: dict[int, int] = {}
        """The fewest draws after which each table was drawn from."""
        self._path: list[tuple[int, int]] = []
        supply = self._supply
        spare = sum(supply.gives[rank] - supply.needs[rank] for rank in self._ranks.values())
        free = sum(bit for bit, each in self._cards.items() if not each.covers)
        with suppress(_StoppedError):
            self._play(sum(self._cards), free, self._top, 0, supply.enough + spare)
            self._draw(sum(self._cards), free, 0, supply.enough + spare)
            return True
        return False

    def _play(self, table: int, free: int, top: int, draws: int, spare: int) -> None:
        """Try each card that `top` takes. `spare` is the supply from the table alone."""
        self._budget.spent += 1
        if self._budget.is_spent or len(self._played) > _MOST_STATES:
            raise _StoppedError
        supply, given, played = self._supply, self._given_by_draws, self._played
        to_come = supply.gives[top] + given[self._most_draws] - given[draws]
        if (spare + to_come) & supply.enough != supply.enough:
            return
        options = free & self._takes[top]
        while options and draws <= self._most_draws:
            bit = options & -options
            options ^= bit
            rank, rest = self._ranks[bit], table ^ bit
            if played.get(key := rest << 4 | rank, draws + 1) <= draws:
                continue
            played[key] = draws
            self._path.append((bit, draws))
            if rest:
                now_free = free ^ bit
                for other, covers in self._under[bit]:
                    if not rest & covers:
                        now_free |= other
                now_spare = spare + supply.needs[rank] - supply.gives[rank]
                self._play(rest, now_free, rank, draws, now_spare)
                self._draw(rest, now_free, draws, now_spare)
            else:
                self._keep_win(draws)
            self._path.pop()

    def _draw(self, table: int, free: int, draws: int, spare: int) -> None:
        """Draw to each later card that takes one from the table."""
        tried_from = self._drawn_from.get(table, len(self._stock))
        if draws < tried_from:
            self._drawn_from[table] = draws
            for index in range(draws, tried_from):
                if index >= self._most_draws:
                    break
                if free & self._takes[top := self._stock[index]]:
                    self._play(table, free, top, index + 1, spare)

    def _keep_win(self, draws: int) -> None:
        moves: list[Move] = []
        for played, (bit, drawn) in enumerate(self._path):
            moves += [Turn.DRAW] * (drawn + played - len(moves))
            moves.append(Transfer(self._cards[bit].place, Place(Zone.WASTE)))
        self.win, self._most_draws = tuple(moves), draws - 1
        if self._stop_at_win:
            raise _StoppedError
