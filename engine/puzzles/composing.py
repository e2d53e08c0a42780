"""Finding puzzles, by laying a few cards out at random and keeping the endings that need thought.

None comes from a deal, so none can give a deal away.
"""

import random
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import TypeVar

from engine.cards import ACE, Card, Pile, Suit
from engine.families.building import BuildingGame
from engine.position import Position, foundation_order
from engine.puzzles.graph import Columns, Graph, has_a_shortcut, table_for
from engine.puzzles.odds import greed, luck
from engine.puzzles.proving import proven
from engine.puzzles.puzzle import MOVES, Puzzle
from engine.solver.packing import pack_pile, unpack_pile

T = TypeVar("T")

WIDTH = 7
"""The columns used: one row of a phone's picture."""
MOST_LUCK = 0.10
_LENGTHS = (2, 3, 4, 5, 2, 3, 4, 6, 3, 7)
"""The moves of the puzzles found, in turn."""
_CARDS = range(10, 23)
_DEPTH = 4
_MOST_POSITIONS = 800


def find_puzzles(game: BuildingGame, seed: int) -> Iterator[Puzzle]:
    """Without end or repeat. The same seed gives the same puzzles."""
    chance, seen = random.Random(f"{game.id} {seed}"), set[Columns]()
    found: dict[int, deque[Graph]] = defaultdict(lambda: deque(maxlen=len(_LENGTHS)))

    def next_of(moves: int) -> Graph:
        while not found[moves]:
            graph = Graph(game, _lay_out(game, chance), MOVES[-1], _MOST_POSITIONS)
            if _needs_thought(graph) and (shape := tuple(sorted(graph.start))) not in seen:
                seen.add(shape)
                found[graph.to_win[graph.start]].append(graph)
        return found[moves].popleft()

    for moves in cycle(_LENGTHS):
        graph = next_of(moves)
        while not game.home_is_always_safe and has_a_shortcut(game, graph.start, moves - 1):
            graph = next_of(moves)
        yield proven(game, ending(game, list(map(unpack_pile, graph.start))), graph)


def ending(game: BuildingGame, columns: Sequence[Pile]) -> Position:
    """The position with these first columns, and every other card home."""
    up, down, king = [], [], game.pack.king
    for suit in Suit:
        ranks = [card.rank for pile in columns for card in pile if card.suit is suit] or [king + 1]
        up += [Card(min(ranks) - 1, suit)] * (min(ranks) > ACE)
        down += [Card(max(ranks) + 1, suit)] * (max(ranks) < king)
    spaces = ((),) * (game.layout.width - len(columns))
    return Position((*columns, *spaces), foundation_order(tuple(up)), foundation_order(tuple(down)))


def _needs_thought(graph: Graph) -> bool:
    moves = graph.to_win.get(graph.start, 0)
    if not graph.is_whole or moves not in MOVES or sum(map(len, graph.start)) > 10 + 2 * moves:
        return False
    # Some of the shortest may be just what they look like: beginners need those.
    return luck(graph) <= MOST_LUCK and (moves == MOVES[0] or greed(graph) <= 0.5)


def _lay_out(game: BuildingGame, chance: random.Random) -> Columns:
    suits = [_pick(chance, list(Suit)) for _ in range(4)]
    sizes = Counter(_pick(chance, suits) for _ in range(_pick(chance, _CARDS)))
    king, middle = game.pack.king, _pick(chance, range(5, 11))
    cards = []
    for suit, size in sizes.items():
        # The suits overlap in rank, so that one can be built on another.
        highest = min(max(middle + size // 2, size + 1), king) if game.foundations_meet else king
        cards += [Card(rank, suit) for rank in range(max(highest - size, ACE) + 1, highest + 1)]
    piles: list[list[Card]] = [[] for _ in range(WIDTH)]
    for card in sorted(cards, key=lambda _card: chance.random()):
        _pick(chance, [pile for pile in piles if len(pile) < _DEPTH]).append(card)
    dealt = tuple(pack_pile(game.layout.arrange_column(tuple(pile))) for pile in piles)
    return tuple(filter(None, table_for(game).settled(dealt)))


def _pick(chance: random.Random, options: Sequence[T]) -> T:
    """Only `random()` is guaranteed to repeat across Python versions."""
    return options[int(chance.random() * len(options))]
