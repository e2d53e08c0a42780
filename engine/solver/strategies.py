"""What each family of games is searched for, chosen from a game's declaration."""

from dataclasses import dataclass, replace

from engine.game import Game
from engine.rules import TURN_WASTE_OVER, Space, Suits
from engine.solver.packing import State


# Larger than any count of cards, so that what it multiplies decides the order of stages.
_AN_ERA = 200


@dataclass(frozen=True, kw_only=True)
class Strategy:
    """From `card` to `tap`, each weight is what one such thing adds to a state's score."""

    card: float = 2
    """A card in a column."""
    face_down: float = 4
    deep_face_down: float = 0
    """A card beneath a face-down one, counted once for each."""
    over_lower: float = 1
    """A card that covers a lower one."""
    over_own_suit: float = 1
    """A card that covers a lower one of its suit."""
    over_wanted: float = 0
    """A card that covers one that a foundation wants."""
    unbuilt: float = 1
    """A face-up card that lies on one it could not be built on."""
    space: float = -1
    reserve: float = 4
    talon: float = 3
    """A card in a stock that goes round, drawn or not."""
    waste: float = 0
    """A drawn card of a stock that does not go round. Each draw then begins a stage."""
    waste_over_lower: float = 0
    tap: float = 0.1

    cards_per_stage: int = 8
    patience: int = 2
    """How many fruitless states a stage may try before the next has its turn."""
    turn_length: int = 5_000
    """Positions that the main search, and each sortie, looks at in one turn."""
    whim: float = 1.5
    """The most that a sortie adds to or takes from a card's weight. With 0 there are no sorties."""
    hard_from: tuple[float, float] = (1.5, 6)
    """The values of the difficulty measure at which medium and hard begin."""

    def stage(self, state: State) -> int:
        """Falls as the game goes on. States compete only with others of their stage."""
        columns, _, talon, drawn, reserve, redeals = state
        if self.waste and drawn < len(talon):
            return (2 * redeals + 1) * _AN_ERA + len(talon) - drawn
        cards = sum(map(len, columns)) + len(talon) + len(reserve)
        return 2 * redeals * _AN_ERA + cards // self.cards_per_stage


GENERAL = Strategy()
BOTH_ENDS = Strategy(over_lower=0, over_own_suit=0, over_wanted=0.5, space=0, hard_from=(0.4, 0.85))
BOTH_ENDS_IN_SUIT = replace(BOTH_ENDS, whim=0, cards_per_stage=100)
ONE_PASS = Strategy(
    card=0.5,
    face_down=3.5,
    deep_face_down=0.9,
    over_lower=1.2,
    over_own_suit=0,
    unbuilt=0,
    waste=6,
    waste_over_lower=2,
    reserve=1,
    space=0,
    tap=0.02,
    whim=5,
    turn_length=15_000,
)
CYCLING_STOCK = Strategy()
CELLS = Strategy(over_wanted=0.5)
NO_SPACES = Strategy(space=3, unbuilt=0, over_own_suit=2)
REDEALS = Strategy(over_lower=0)
REDEALS_BOTH_ENDS = Strategy(
    over_lower=0, over_own_suit=0, over_wanted=0.3, space=-4, cards_per_stage=100
)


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
