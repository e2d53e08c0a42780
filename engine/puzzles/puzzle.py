"""A puzzle, and playing one. Moves are judged from its proof, with no search."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.apply import legal_moves
from engine.families.building import BuildingGame
from engine.families.building.referee import home_moves
from engine.moves import Move, Transfer, Zone, parse_move
from engine.position import Position
from engine.position_json import position_from_json, position_to_json
from engine.puzzles.open_games import OPEN_GAMES
from engine.taps.steps import Step

MOVES = range(2, 8)
"""How many a puzzle may take."""


class Fork(NamedTuple):
    """The moves from a position on a shortest win, in canonical text."""

    right: dict[str, int]
    """Each with the index of the fork that it leads to."""
    slow: dict[str, int]
    """Each with the moves that it adds to the win."""


class Miss(NamedTuple):
    """What is known of a wrong move. It may be only that it does not win in time."""

    is_lost: bool
    extra_moves: int | None


@dataclass(frozen=True)
class Puzzle:
    game: BuildingGame
    position: Position
    moves: int
    """The fewest between columns that win."""
    estimate: int
    """A first guess at its rating."""
    forks: Sequence[Fork]
    is_exhausted: bool
    """Whether every position was searched, so that a move which no fork names is lost."""

    def judge(self, made: Sequence[Move], move: Move) -> Miss | None:
        """None if `move` is right after those `made`, which were."""
        fork = self._fork_after(made)
        if str(move) in fork.right:
            return None
        extra = fork.slow.get(str(move))
        return Miss(self.is_exhausted and extra is None, extra)

    def right_moves(self, made: Sequence[Move] = ()) -> list[Move]:
        return list(map(parse_move, self._fork_after(made).right))

    def answer(self, made: Sequence[Move] = ()) -> list[Step]:
        """A whole win that begins with the right moves `made`."""
        moves = list(made)
        while len(moves) < self.moves:
            moves.append(self.right_moves(moves)[0])
        return self.play(moves)

    def play(self, moves: Sequence[Move]) -> list[Step]:
        """Each of these legal moves, with the cards that then go home."""
        steps, position = [], self.position
        for move in moves:
            home, settled = send_home(self.game, self.game.after(position, move))
            steps.append(Step(position, (move, *home), settled))
            position = settled
        return steps

    def _fork_after(self, made: Sequence[Move]) -> Fork:
        fork = self.forks[0]
        for move in made:
            fork = self.forks[fork.right[str(move)]]
        return fork


def builds(game: BuildingGame, position: Position) -> list[Transfer]:
    """The moves between columns, from left to right."""
    legal = (move for move in legal_moves(game, position) if isinstance(move, Transfer))
    return sorted(move for move in legal if move.source.zone is move.target.zone is Zone.COLUMN)


def send_home(game: BuildingGame, position: Position) -> tuple[list[Move], Position]:
    moves: list[Move] = []
    while move := next(iter(home_moves(game, position)), None):
        moves.append(move)
        position = game.after(position, move)
    return moves, position


def puzzle_to_json(puzzle: Puzzle) -> dict[str, object]:
    return {
        "game": puzzle.game.id,
        "position": position_to_json(puzzle.game, puzzle.position),
        "moves": puzzle.moves,
        "estimate": puzzle.estimate,
        "forks": list(map(list, puzzle.forks)),
        "exhausted": puzzle.is_exhausted,
    }


def puzzle_from_json(data: dict[str, Any]) -> Puzzle:
    game, forks = OPEN_GAMES[data["game"]], [Fork(*fork) for fork in data["forks"]]
    position = position_from_json(game, data["position"])
    return Puzzle(game, position, data["moves"], data["estimate"], forks, data["exhausted"])
