"""What each family of games is searched for, chosen from a game's declaration."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.game import Game
from engine.rules import TURN_WASTE_OVER, Space, Suits
from engine.solver.packing import State


def cards_left(state: State) -> int:
    columns, _, talon, _, reserve, redeals = state
    return sum(map(len, columns)) + len(talon) + len(reserve) + 1000 * redeals


def stock_left(state: State) -> int:
    _, _, talon, drawn, _, redeals = state
    return len(talon) - drawn + 1000 * redeals


@dataclass(frozen=True, kw_only=True)
class Strategy:
    """The weights are what each thing adds to a state's score. Lower scores are searched first."""

    stage: Callable[[State], int] = cards_left
    """How far a state is from the end. States compete only with others of their stage."""
    card: float = 2
    """A card in a column."""
    face_down: float = 4
    over_lower: float = 1
    """A card that covers a lower one."""
    over_own_suit: float = 1
    """A card that covers a lower one of its suit."""
    unbuilt: float = 1
    """A card that lies on one it could not be built on."""
    over_wanted: float = 0
    """A card that covers one that a foundation wants."""
    space: float = -1
    talon: float = 3
    waste: float = 0
    reserve: float = 4
    tap: float = 0.1
    hard_from: tuple[float, float] = (1.5, 6)
    """The values of the difficulty measure at which medium and hard begin."""


GENERAL = Strategy()
BOTH_ENDS_IN_SUIT = Strategy(
    over_lower=0, over_own_suit=0, unbuilt=1, over_wanted=0.5, space=0, hard_from=(0.4, 0.85)
)
BOTH_ENDS = replace(BOTH_ENDS_IN_SUIT)
ONE_PASS = Strategy(
    stage=stock_left,
    card=1,
    face_down=6,
    over_own_suit=0,
    unbuilt=0,
    talon=0,
    waste=5,
    reserve=1,
    space=0,
)
CYCLING_STOCK = Strategy()
CELLS = Strategy(over_wanted=0.5)
NO_SPACES = Strategy(space=3, unbuilt=0, over_own_suit=2)
REDEALS = Strategy(over_lower=0)
REDEALS_BOTH_ENDS = Strategy(over_lower=0, over_own_suit=0, over_wanted=0.3, space=-4)


def strategy_for(game: Game) -> Strategy:
    if game.stock:
        return CYCLING_STOCK if game.redeal == TURN_WASTE_OVER else ONE_PASS
    if game.redeal:
        return REDEALS_BOTH_ENDS if game.foundations.down else REDEALS
    if game.foundations.down:
        return BOTH_ENDS_IN_SUIT if game.build.suits is Suits.SAME else BOTH_ENDS
    if game.reserve:
        return CELLS
    return NO_SPACES if game.space is Space.NOTHING else GENERAL
