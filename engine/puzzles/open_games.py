"""The games that can have puzzles."""

from collections.abc import Mapping

from engine.families.building import BuildingGame
from engine.game import Game
from engine.games import GAMES
from engine.solver.building.pruning import is_closed


def is_open(game: BuildingGame) -> bool:
    """Whether every card is in view, and every move takes one card home or onto another."""
    if game.has_runs or game.redeal or not is_closed(game):
        return False
    # A puzzle's graph takes cards back only from foundations that go up, and never takes a king.
    builds_down = all(card.rank < host.rank for host in game.guests for card in game.guests[host])
    return not game.foundations.take_back or (builds_down and not game.foundations.down)


OPEN_GAMES: Mapping[str, BuildingGame] = {
    game.id: game for game in GAMES.values() if isinstance(game, BuildingGame) and is_open(game)
}


def has_puzzles_in_play(game: Game) -> bool:
    """Whether a position from play can be one: sending every card home must never hurt."""
    return game.id in OPEN_GAMES and OPEN_GAMES[game.id].home_is_always_safe
