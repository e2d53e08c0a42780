"""The list of games, in the order that menus show them."""

from collections.abc import Mapping
from types import MappingProxyType

from engine.game import Game
from engine.games.bakers_dozen import BAKERS_DOZEN
from engine.games.batsford import BATSFORD
from engine.games.bisley import BISLEY, BISLEY_12, PIED_PIPER
from engine.games.capricieuse import CAPRICIEUSE
from engine.games.freecell import FREECELL
from engine.games.klondike import KLONDIKE, KLONDIKE_3
from engine.games.martha import MARTHA
from engine.games.perseverance import PERSEVERANCE

_GAMES = (
    BISLEY,
    BISLEY_12,
    PIED_PIPER,
    BATSFORD,
    BAKERS_DOZEN,
    CAPRICIEUSE,
    MARTHA,
    PERSEVERANCE,
    KLONDIKE,
    KLONDIKE_3,
    FREECELL,
)

GAMES: Mapping[str, Game] = MappingProxyType({game.id: game for game in _GAMES})
