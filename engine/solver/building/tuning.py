"""How each kind of building game is searched and rated, chosen from its declaration."""

from dataclasses import dataclass, replace

from engine.families.building import BuildingGame
from engine.solver.building.states import Packed, cards_left
from engine.solver.building.weights import Weights

_MORE_THAN_A_PACK = 200


@dataclass(frozen=True, kw_only=True)
class Tuning:
    weights: Weights
    thrifty: Weights | None = None
    """For finding a short win, if other weights do that better."""
    cards_per_stage: int = _MORE_THAN_A_PACK
    staged_by_room: bool = False
    """Whether a stage is instead how many cells are full, less the spaces.

    A hard deal is won through a spell with no room, which a score alone would never reach. Such a
    search has one thrifty sortie, then tries every play, and ignores stages on every other turn.
    """
    turn_length: int = 2_000
    """Positions that the main search, and each sortie, looks at in one turn."""
    short_enough: int = 0
    """A win of so few plays is not worth the time that shortening takes."""

    rated_by_players: bool = False
    """Whether difficulty is the games that simulated players lose, or the positions searched."""
    levels: tuple[int, int] = (480, 700)
    """The difficulties at which medium and hard begin."""
    careless_losses: int | None = None
    """The most that an easy deal may cost a careless player, where the others miss its traps."""

    def stage(self, state: Packed) -> int:
        """Falls as the game goes on. States compete only with others of their stage."""
        columns, _, talon, drawn, reserve, redeals = state
        if self.staged_by_room:
            return max(len(reserve) - columns.count(b""), 0)
        if self.weights.waste and drawn < len(talon):
            return (2 * redeals + 1) * _MORE_THAN_A_PACK + len(talon) - drawn
        return 2 * redeals * _MORE_THAN_A_PACK + cards_left(state) // self.cards_per_stage


GENERAL = Tuning(weights=Weights())
FACE_DOWN_CARDS = Tuning(
    weights=Weights(), rated_by_players=True, levels=(4, 14), careless_losses=5
)
BOTH_ENDS = Tuning(
    weights=Weights(
        card=150, over_lower=0, over_own_suit=0, over_wanted=20, space=0, tap=40, whim=400
    ),
    turn_length=1_000,
    rated_by_players=True,
    levels=(8, 14),
    careless_losses=12,
)
BOTH_ENDS_IN_SUIT = replace(
    BOTH_ENDS,
    weights=replace(BOTH_ENDS.weights, card=200, over_wanted=100, tap=20, whim=0),
    levels=(5, 12),
    careless_losses=6,
)
ONE_PASS = Tuning(
    weights=Weights(
        card=50,
        face_down=350,
        under_face_down=30,
        over_lower=120,
        over_own_suit=0,
        unbuilt=0,
        space=-120,
        reserve=360,
        waste=600,
        waste_over_lower=200,
        tap=30,
        whim=500,
    ),
    thrifty=Weights(
        card=90,
        face_down=600,
        under_face_down=90,
        over_own_suit=0,
        unbuilt=40,
        reserve=50,
        talon=700,
    ),
    cards_per_stage=8,
    turn_length=10_000,
    rated_by_players=True,
    levels=(6, 13),
)
CYCLING_STOCK = Tuning(
    weights=Weights(card=120, under_face_down=150, talon=200, tap=80, whim=400),
    thrifty=Weights(
        card=20,
        face_down=300,
        under_face_down=80,
        over_lower=50,
        over_own_suit=40,
        unbuilt=10,
        talon=400,
    ),
    rated_by_players=True,
    levels=(4, 18),
)
CYCLING_IN_PACKETS = replace(
    CYCLING_STOCK, weights=replace(CYCLING_STOCK.weights, tap=40), turn_length=1_000, levels=(4, 17)
)
CELLS = Tuning(
    weights=Weights(over_wanted=50, whim=0),
    thrifty=Weights(
        over_lower=110,
        over_own_suit=30,
        over_wanted=50,
        unbuilt=230,
        space=-230,
        reserve=600,
        tap=130,
    ),
    staged_by_room=True,
    turn_length=700,
    short_enough=55,
    levels=(580, 880),
)
NO_SPACES = Tuning(
    weights=Weights(
        card=300, over_lower=200, over_own_suit=0, over_wanted=100, unbuilt=200, space=100, tap=20
    ),
    levels=(500, 2_500),
)
REDEALS = Tuning(weights=Weights(over_lower=0, tap=20), levels=(330, 700))
REDEALS_BOTH_ENDS = Tuning(
    weights=Weights(card=400, over_lower=0, over_own_suit=0, over_wanted=40, unbuilt=200, tap=40),
    turn_length=15_000,
    levels=(2_800, 6_500),
)


def tuning_for(game: BuildingGame) -> Tuning:
    if game.stock:
        if not game.stock_goes_round:
            return ONE_PASS
        return CYCLING_STOCK if game.stock.draw == 1 else CYCLING_IN_PACKETS
    if game.deals_face_down:
        return FACE_DOWN_CARDS
    if game.redeal:
        return REDEALS_BOTH_ENDS if game.foundations.down else REDEALS
    if game.foundations.down:
        return BOTH_ENDS_IN_SUIT if game.builds_in_suit else BOTH_ENDS
    if game.reserve:
        return CELLS
    return GENERAL if game.space_takes else NO_SPACES
