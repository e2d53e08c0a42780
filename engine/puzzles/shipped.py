"""The puzzles that ship with the package, so that a first one never waits for a search."""

import json
from importlib.resources import files
from importlib.resources.abc import Traversable

from engine.game import Game
from engine.puzzles.puzzle import Puzzle, puzzle_from_json


def has_supply(game: Game) -> bool:
    return _file(game).is_file()


def shipped_puzzles(game: Game) -> list[Puzzle]:
    rows = _file(game).read_text(encoding="ascii").splitlines()
    return [puzzle_from_json(json.loads(row)) for row in rows]


def _file(game: Game) -> Traversable:
    return files("engine.puzzles") / "data" / f"{game.id}.jsonl"
