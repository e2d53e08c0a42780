"""A `View` for each family of games. Nothing else in `render` asks what kind of game it has."""

from engine import Game
from engine.families.building import BuildingGame
from engine.families.clearing import ChainGame, PairingGame
from engine.families.spider import SpiderGame
from render.board.view import View
from render.families.building import BuildingView
from render.families.clearing.chains import ChainView
from render.families.clearing.pairs import PairingView
from render.families.spider import SpiderView


def view_of(game: Game) -> View[Game]:
    match game:
        case BuildingGame():
            return BuildingView(game)
        case ChainGame():
            return ChainView(game)
        case PairingGame():
            return PairingView(game)
        case SpiderGame():
            return SpiderView(game)
    raise TypeError(f"{type(game).__name__} is a family of games that has no view")
