"""Short ways to ask the engine about a sketched position."""

import pytest

from engine import GAMES, MoveError, legal_moves, read_moves
from engine.apply import apply_line
from engine.coach import guess_tap
from engine.families.building import BuildingGame
from engine.moves import parse_line

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def every(family):
    """Each listed game of one family of rules."""
    games = {game.id: game for game in GAMES.values() if isinstance(game, family)}
    return pytest.mark.parametrize("game", games.values(), ids=games)


every_building_game = every(BuildingGame)

_SAMPLE = ("bisley", "klondike-3", "tripeaks", "pyramid", "spider-1")

every_game_at_length = pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, id=game.id, marks=() if game.id in _SAMPLE else pytest.mark.slow)
        for game in GAMES.values()
    ],
)
"""For a long check: some games of each family are in the quick run, and the rest in the slow."""


def texts(moves):
    return [str(move) for move in moves]


def legal(game_id, position):
    return set(texts(legal_moves(GAMES[game_id], position)))


def played(game_id, position, line):
    return apply_line(GAMES[game_id], position, parse_line(line))


def meaning(game_id, position, typed):
    """The canonical moves that `typed` stands for, or the kind of error it is."""
    try:
        return ",".join(texts(read_moves(GAMES[game_id], position, typed)))
    except MoveError as error:
        return error.kind


def guess(game, position, avoid=()):
    """The first move of the coach's guess."""
    tap = guess_tap(game, position, len(position.stock), avoid)
    return tap and tap.moves[0]
