"""The jobs that run in worker processes. Games cross over by id, and puzzles as JSON."""

import secrets
import time
from typing import Any

from engine import Position
from engine.puzzles import MOVES, OPEN_GAMES, find_puzzles, puzzle_at, puzzle_to_json
from engine.solver import shortest

Found = dict[str, Any]


def find_more(game_id: str, ratings: range, count: int, seconds: float) -> list[Found]:
    """Until there are `count` with an estimate among `ratings`, or time is up."""
    found, deadline = list[Found](), time.monotonic() + seconds
    for puzzle in find_puzzles(OPEN_GAMES[game_id], secrets.randbits(64)):
        if puzzle.estimate in ratings:
            found.append(puzzle_to_json(puzzle))
        if len(found) == count or time.monotonic() > deadline:
            break
    return found


def make_from(game_id: str, position: Position, seconds: float) -> Found | None:
    game = OPEN_GAMES[game_id]
    # Most are far too long, which the solver can tell much sooner than a search of everything.
    best = shortest(game, position, seconds / 2)
    if best.is_shortest and len(best.line) - position.cards_left not in MOVES:
        return None
    puzzle = puzzle_at(game, position)
    return puzzle_to_json(puzzle) if puzzle else None
