"""Every position that moves between columns can lead to, and how far each is from a win.

Nothing is pruned: a puzzle has few cards, and needs a verdict on every move.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from engine.families.building import BuildingGame
from engine.position import Position
from engine.puzzles.open_games import is_open
from engine.solver.packing import CODES, pack_pile

Columns = tuple[bytes, ...]
"""Packed cards. Those that are not here are home, so this is the whole position."""
ColumnMove = tuple[int, int]
"""A move, from one column to another."""


class Table:
    """The rules of a puzzle, on packed columns."""

    def __init__(self, game: BuildingGame) -> None:
        if not is_open(game):
            raise ValueError(f"'{game.id}' has moves that a puzzle cannot have.")
        self._hosts = {
            CODES[card]: [
                CODES[host] for host in game.pack.faces() if game.build.allows(card, host)
            ]
            for card in game.pack.faces()
        }
        self._from_both_ends = game.foundations_meet
        self._gives_cards_back = game.foundations.take_back

    def builds(self, columns: Columns) -> Iterator[tuple[ColumnMove, Columns]]:
        """Each with what it leads to, before any card has gone home."""
        tops = {pile[-1]: index for index, pile in enumerate(columns) if pile}
        for card, source in tops.items():
            for target in sorted(tops[host] for host in self._hosts[card] if host in tops):
                then = [*columns]
                then[source], then[target] = then[source][:-1], then[target] + then[source][-1:]
                yield (source, target), tuple(then)

    def homeward(self, columns: Columns) -> Iterator[Columns]:
        """The result of each move home."""
        out = b"".join(columns)
        for index, pile in enumerate(columns):
            if pile and (
                pile[-1] - 1 not in out or (self._from_both_ends and pile[-1] + 1 not in out)
            ):
                yield (*columns[:index], pile[:-1], *columns[index + 1 :])

    def take_backs(self, columns: Columns) -> Iterator[Columns]:
        """The result of each, from foundations that build up."""
        out = b"".join(columns) if self._gives_cards_back else b""
        for card in (each - 1 for each in out if each - 1 not in out):
            for index, pile in enumerate(columns):
                if pile and pile[-1] in self._hosts.get(card, ()):
                    yield (*columns[:index], pile + bytes([card]), *columns[index + 1 :])

    def settled(self, columns: Columns) -> Columns:
        while then := next(self.homeward(columns), None):
            columns = then
        return columns


table_for = cache(Table)


def packed(position: Position) -> Columns:
    return tuple(map(pack_pile, position.columns))


class Graph:
    """Breadth first. It stops if no win takes `most_moves` or fewer, or at `most_positions`."""

    def __init__(
        self, game: BuildingGame, start: Columns, most_moves: int, most_positions: int
    ) -> None:
        self.start, self.won = start, (b"",) * len(start)
        self.moves: dict[Columns, dict[ColumnMove, Columns]] = {}
        table, layer, seen, depth = table_for(game), [start], {start}, 0
        # A layer is never left half done, so every shortest win is known once any is.
        while layer and len(seen) <= most_positions and (depth < most_moves or self.won in seen):
            following = []
            for here in layer:
                self.moves[here] = {move: table.settled(to) for move, to in table.builds(here)}
                for there in self.moves[here].values():
                    if there not in seen:
                        seen.add(there)
                        following.append(there)
            layer, depth = following, depth + 1
        self.is_whole = not layer
        self.to_win = self._distances() if self.won in seen else {}
        """The fewest moves from each position. One that is missing is lost, if `is_whole`."""

    def is_right(self, here: Columns, there: Columns) -> bool:
        return self.to_win.get(there) == self.to_win[here] - 1

    def _distances(self) -> dict[Columns, int]:
        sources = defaultdict(list)
        for here, moves in self.moves.items():
            for there in moves.values():
                sources[there].append(here)
        distances, waiting = {self.won: 0}, [self.won]
        for there in waiting:
            for here in sources[there]:
                if here not in distances:
                    distances[here] = distances[there] + 1
                    waiting.append(here)
        return distances


def has_a_shortcut(game: BuildingGame, start: Columns, moves: int) -> bool:
    """Whether so few would win under the game's own rules, by keeping cards from going home.

    Taking one back, where the game allows it, counts as a move.
    """
    table, layer, seen = table_for(game), [start], {start}
    for made in range(moves + 1):
        if made:
            following = {there for here in layer for _, there in table.builds(here)}
            following.update(there for here in layer for there in table.take_backs(here))
            layer = list(following - seen)
            seen |= following
        for here in layer:
            if not any(here):
                return True
            fresh = set(table.homeward(here)) - seen
            seen |= fresh
            layer += fresh
    return False
