"""Completing a half-typed list of a puzzle's moves."""

from engine.errors import MoveError
from engine.families.building import BuildingGame
from engine.notation.labels import label
from engine.notation.lists import read_moves
from engine.notation.splitting import split_moves, split_off_last
from engine.notation.suggesting import suggestions
from engine.position import Position
from engine.puzzles.puzzle import builds, send_home


def puzzle_suggestions(game: BuildingGame, position: Position, typed: str) -> list[str]:
    """Cards go home between the moves. Nothing here knows which moves are right."""
    done, fragment = split_off_last(typed)
    try:
        for part in split_moves(game, done) if done else ():
            for move in read_moves(game, position, part.typed):
                if move not in builds(game, position):
                    return []
                _, position = send_home(game, game.after(position, move))
    except MoveError:
        return []
    allowed = {label(game, position, move) for move in builds(game, position)}
    start = f"{done}, " if done else ""
    return [start + each for each in suggestions(game, position, fragment) if each in allowed]
