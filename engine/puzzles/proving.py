"""Making a puzzle of a position."""

from engine.families.building import BuildingGame
from engine.moves import Place, Transfer, Zone
from engine.position import Position
from engine.puzzles.graph import Graph, packed
from engine.puzzles.odds import estimate, luck
from engine.puzzles.puzzle import MOVES, Fork, Puzzle, send_home

_MOST_POSITIONS = 30_000


def puzzle_at(game: BuildingGame, position: Position) -> Puzzle | None:
    """If, once all that can has gone home, the win is short enough and can be missed."""
    _, position = send_home(game, position)
    graph = Graph(game, packed(position), MOVES[-1], _MOST_POSITIONS)
    if graph.to_win.get(graph.start) in MOVES and luck(graph) < 1:
        return proven(game, position, graph)
    return None


def proven(game: BuildingGame, position: Position, graph: Graph) -> Puzzle:
    indexes, order, forks = {graph.start: 0}, [graph.start], []
    for here in order:
        forks.append(fork := Fork({}, {}))
        for (source, target), there in graph.moves.get(here, {}).items():
            move = str(Transfer(Place(Zone.COLUMN, source), Place(Zone.COLUMN, target)))
            if graph.is_right(here, there):
                if there not in indexes:
                    indexes[there] = len(order)
                    order.append(there)
                fork.right[move] = indexes[there]
            elif graph.is_whole and there in graph.to_win:
                fork.slow[move] = graph.to_win[there] + 1 - graph.to_win[here]
    return Puzzle(game, position, graph.to_win[graph.start], estimate(graph), forks, graph.is_whole)
