"""FreeCell."""

from engine.families.building import BuildingGame
from engine.language import N_
from engine.rules.dealing import DealPattern, Row, rows
from engine.rules.vocabulary import Build, Ranks, Reserve, Runs, Space, Suits

FREECELL = BuildingGame(
    id="freecell",
    name=N_("FreeCell"),
    pitch=N_("Every card is face up, with four cells to park in. Nearly every deal can be won."),
    layout=DealPattern((*rows(6, columns=8), Row(range(4)))),
    build=Build(Ranks.DOWN, Suits.ALTERNATE),
    runs=Runs.AS_ROOM_ALLOWS,
    space=Space.ANYTHING,
    reserve=Reserve(size=4, takes_from_foundations=True),
    has_microsoft_numbers=True,
    tips=(
        N_("Free the aces and twos early, and know how a card will leave a cell before it enters."),
    ),
)
