"""Best-first search of Pyramid. Kings are left out, since taking one at once never does harm."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import combinations, count
from typing import NamedTuple

from engine.families.clearing import PairingGame
from engine.moves import Place, Transfer, Turn, Zone
from engine.position import Position
from engine.solver.budget import MOST_STATES_HELD, Budget
from engine.solver.clearing.states import table_cards
from engine.solver.lines import Line
from engine.solver.memo import Memo
from engine.solver.method import Verdict

_STOCK, _WASTE = Place(Zone.STOCK), Place(Zone.WASTE)


class _State(NamedTuple):
    table: int
    talon: bytes
    """The ranks in the waste, followed by those in the stock."""
    drawn: int
    redeals: int


class _Openings(NamedTuple):
    """What can leave a table, each with the table that it leaves behind."""

    pairs: list[tuple[Transfer, int]]
    partners: dict[int, list[tuple[Place, int]]]
    """By the rank that they need from the talon."""


class PairSearch:
    def __init__(self, game: PairingGame, position: Position) -> None:
        self._partner = partner = {card.rank: game.partner(card.rank) for card in game.pack.faces()}
        self._cards = table_cards(game, position)
        self._kings = sum(bit for bit, each in self._cards.items() if not partner[each.card.rank])
        self._openings = Memo(self._find_openings)
        self._hopes: dict[tuple[int, bytes], bool] = {}
        waste, stock = (
            bytes(card.rank for card in pile if partner[card.rank])
            for pile in (position.waste, position.stock[::-1])
        )
        self._least_pairs = Memo(self._count_pairs)
        is_king = [not partner[card.rank] for card in position.stock]
        self._stock_kings = sum(is_king)
        self._kings_over = [sum(is_king[at:]) for at, king in enumerate(is_king) if not king] + [0]
        """By the other cards left in the stock: the kings over the last one that has gone."""
        table = self._without_kings(sum(self._cards))
        self._start = _State(table, waste + stock, len(waste), position.redeals)

    def run(self, budget: Budget, card_weight: int) -> tuple[Verdict, Line]:
        """The less that a card on the table weighs against a move, the shorter the win."""
        order = count(0, -1)
        queue: list[tuple[int, int, _State, Line]] = [(0, 0, self._start, ())]
        # Turning the stock reaches any later place in it, so only the earliest counts.
        earliest: dict[tuple[int, bytes], tuple[int, int]] = {}
        while queue:
            _, _, state, moves = heappop(queue)
            if not state.table:
                return Verdict.WINNABLE, moves
            if budget.is_spent or len(earliest) > MOST_STATES_HELD:
                return Verdict.UNKNOWN, ()
            if moves and earliest[state[:2]] < (-state.redeals, state.drawn):
                continue
            if not self._has_hope(state.table, bytes(sorted(state.talon))):
                continue
            for play, child in self._plays(state):
                budget.spent += 1
                key, time = child[:2], (-child.redeals, child.drawn)
                if key not in earliest or time < earliest[key]:
                    earliest[key] = time
                    score = card_weight * child.table.bit_count() + len(moves) + len(play)
                    heappush(queue, (score, next(order), child, moves + play))
        return Verdict.LOST, ()

    def fewest_moves(self, budget: Budget, width: int, most: int) -> tuple[Line, int]:
        """A*, on so many states of each promise. A win within `most`, and what none can beat.

        Both count the kings, but a king in the stock only once it is in the way.
        """
        layers: defaultdict[int, list[tuple[int, int, _State, Line]]] = defaultdict(list)
        layers[0].append((0, 0, self._start, ()))
        fewest, floor = {self._start: 0}, most + 1
        for promise in range(most + 1):
            layer, room = layers[promise], width
            while layer and room:
                _, _, state, moves = heappop(layer)
                if not state.table:
                    return moves, min(floor, promise)
                if len(moves) > fewest[state]:
                    continue
                if not self._has_hope(state.table, bytes(sorted(state.talon))):
                    continue
                room -= 1
                for play, child in self._plays(state):
                    budget.spent += 1
                    if len(way := moves + play) < fewest.get(child, most + 1):
                        fewest[child] = len(way)
                        entry = child.table.bit_count(), -budget.spent, child, way
                        heappush(layers[len(way) + self._least_besides(child)], entry)
            if layers.pop(promise):
                floor = min(floor, promise)
        return (), floor

    def _least_besides(self, state: _State) -> int:
        """The kings that a win from here must take, and the fewest pairs."""
        is_first_pass = state.redeals == self._start.redeals
        kings = (
            self._kings_over[len(state.talon) - state.drawn] if is_first_pass else self._stock_kings
        )
        return self._kings.bit_count() + kings + self._least_pairs[state.table]

    def _count_pairs(self, table: int) -> int:
        ranks = Counter(each.card.rank for bit, each in self._cards.items() if table & bit)
        return sum(
            max(ranks[rank], ranks[partner])
            for rank, partner in self._partner.items()
            if partner and rank < partner
        )

    def _plays(self, state: _State) -> Iterator[tuple[Line, _State]]:
        """Each pair that one round of the stock brings up, with the turns that lead to it."""
        table, talon, drawn, redeals = state
        pairs, partners = self._openings[table]
        for move, rest in pairs:
            yield (move,), _State(rest, talon, drawn, redeals)
        # Later cards of the waste are on top of the stock first, and are played from there.
        for place, rest in partners.get(talon[drawn - 1], ()) if drawn else ():
            left = talon[: drawn - 1] + talon[drawn:]
            yield (Transfer(_WASTE, place),), _State(rest, left, drawn - 1, redeals)
        turns: Line = ()
        for _ in range(len(talon) + 1):
            if drawn == len(talon):
                if not redeals:
                    return
                turns, drawn, redeals = (*turns, Turn.REDEAL), 0, redeals - 1
                continue
            for place, rest in partners.get(talon[drawn], ()):
                left = talon[:drawn] + talon[drawn + 1 :]
                yield (*turns, Transfer(_STOCK, place)), _State(rest, left, drawn, redeals)
            if drawn and self._partner[talon[drawn - 1]] == talon[drawn]:
                left = talon[: drawn - 1] + talon[drawn + 1 :]
                yield (*turns, Transfer(_STOCK, _WASTE)), _State(table, left, drawn - 1, redeals)
            turns, drawn = (*turns, Turn.DRAW), drawn + 1

    def _has_hope(self, table: int, ranks: bytes) -> bool:
        """Whether the table could be cleared if every card of the talon were always in reach."""
        if not table:
            return True
        if (hope := self._hopes.get((table, ranks))) is None:
            pairs, partners = self._openings[table]
            hope = any(self._has_hope(rest, ranks) for _, rest in pairs) or any(
                self._has_hope(rest, ranks.replace(bytes([rank]), b"", 1))
                for rank, options in partners.items()
                if rank in ranks
                for _, rest in options
            )
            self._hopes[table, ranks] = hope
        return hope

    def _find_openings(self, table: int) -> _Openings:
        free = [(bit, self._cards[bit]) for bit in self._free(table)]
        pairs = [
            (Transfer(first.place, second.place), self._without_kings(table ^ bit ^ other))
            for (bit, first), (other, second) in combinations(free, 2)
            if self._partner[first.card.rank] == second.card.rank
        ]
        partners: dict[int, list[tuple[Place, int]]] = {}
        for bit, each in free:
            if rank := self._partner[each.card.rank]:
                partners.setdefault(rank, []).append((each.place, self._without_kings(table ^ bit)))
        return _Openings(pairs, partners)

    def _without_kings(self, table: int) -> int:
        kings = sum(self._free(table)) & self._kings
        return self._without_kings(table ^ kings) if kings else table

    def _free(self, table: int) -> list[int]:
        return [bit for bit, each in self._cards.items() if table & bit and not table & each.covers]
