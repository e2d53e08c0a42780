"""The games that can have puzzles."""

from collections.abc import Mapping

from engine.families.building import BuildingGame
from engine.game import Game
from engine.games import GAMES
from engine.rules.vocabulary import Runs
from engine.solver.building.pruning import is_closed

OPEN_GAMES: Mapping[str, BuildingGame] = {
    game.id: game
    for game in GAMES.values()
    if isinstance(game, BuildingGame) and is_closed(game)
    if game.runs is Runs.NEVER and not game.redeal
}
"""Every card is in view, and every move takes one card home or onto another."""


def has_puzzles_in_play(game: Game) -> bool:
    """Whether a position from play can be one: sending every card home must never hurt."""
    return game.id in OPEN_GAMES and OPEN_GAMES[game.id].home_is_always_safe
