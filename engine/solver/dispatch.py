"""The one place where the solver asks which family a game belongs to."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from engine.families.building import BuildingGame
from engine.families.clearing import ChainGame, PairingGame
from engine.families.spider import SpiderGame
from engine.game import Game
from engine.solver.building import BuildingMethod
from engine.solver.clearing import ChainMethod, PairingMethod
from engine.solver.method import Method
from engine.solver.spider import SpiderMethod

_METHODS: dict[type[Game], Callable[[Any], Method]] = {
    BuildingGame: BuildingMethod,
    ChainGame: ChainMethod,
    PairingGame: PairingMethod,
    SpiderGame: SpiderMethod,
}


@lru_cache(maxsize=4)
def method_for(game: Game) -> Method:
    """A subclass does not inherit its family's method, since it may play by other rules."""
    if type(game) not in _METHODS:
        raise TypeError(f"The solver has no method for a {type(game).__name__}.")
    return _METHODS[type(game)](game)
