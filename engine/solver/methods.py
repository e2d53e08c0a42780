"""The one place where the solver asks which family a game belongs to."""

from functools import lru_cache

from engine.families.building import BuildingGame
from engine.families.clearing import ChainGame, PairingGame
from engine.families.spider import SpiderGame
from engine.game import Game
from engine.solver.building import BuildingMethod
from engine.solver.chains import ChainMethod
from engine.solver.method import Method
from engine.solver.pairs import PairingMethod
from engine.solver.spider import SpiderMethod


@lru_cache(maxsize=4)
def method_for(game: Game) -> Method:
    match game:
        case BuildingGame():
            return BuildingMethod(game)
        case ChainGame():
            return ChainMethod(game)
        case PairingGame():
            return PairingMethod(game)
        case SpiderGame():
            return SpiderMethod(game)
    raise TypeError(f"The solver has no method for a {type(game).__name__}.")
