"""Golf."""

from engine.families.clearing import ChainGame
from engine.families.clearing.shapes import side_by_side
from engine.language import N_
from engine.rules.dealing import DealPattern, rows

GOLF = ChainGame(
    id="golf",
    name=N_("Golf"),
    pitch=N_("Clear seven open columns, one rank up or down at a time."),
    shape=side_by_side(7),
    layout=DealPattern(rows(5, columns=7), starts_waste=True),
    tips=(
        N_("The columns are all face up, so plan the longest chain before you start it."),
        N_("Save queens for the kings and twos for the aces: nothing else takes them."),
        N_("Keep the columns about level. An empty column is one card fewer to choose from."),
    ),
)
