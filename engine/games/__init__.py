"""The list of games, in the order that menus show them."""

from collections.abc import Mapping
from types import MappingProxyType

from engine.game import Game
from engine.games.bakers_dozen import BAKERS_DOZEN
from engine.games.batsford import BATSFORD
from engine.games.bisley import BISLEY, BISLEY_12, PIED_PIPER
from engine.games.capricieuse import CAPRICIEUSE
from engine.games.freecell import FREECELL
from engine.games.golf import GOLF
from engine.games.klondike import KLONDIKE, KLONDIKE_3
from engine.games.martha import MARTHA
from engine.games.perseverance import PERSEVERANCE
from engine.games.pyramid import PYRAMID
from engine.games.spider import SPIDER_1, SPIDER_2
from engine.games.tripeaks import TRIPEAKS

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
    TRIPEAKS,
    PYRAMID,
    GOLF,
    SPIDER_1,
    SPIDER_2,
)

GAMES: Mapping[str, Game] = MappingProxyType({game.id: game for game in _GAMES})
