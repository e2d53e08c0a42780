"""The jobs that run in worker processes. Games cross over by id, and puzzles as JSON."""

import secrets
import time
from typing import Any

from engine.puzzles import OPEN_GAMES, find_puzzles, puzzle_to_json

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
