"""Martha."""

from engine.families.building import BuildingGame
from engine.language import N_
from engine.rules.dealing import DealPattern, Row
from engine.rules.vocabulary import Build, Ranks, Runs, Space, Suits

MARTHA = BuildingGame(
    id="martha",
    name=N_("Martha"),
    pitch=N_("Twelve columns with every other card face down, and no stock."),
    layout=DealPattern((Row(range(12), face_down=True), Row(range(12))) * 2, aces_up=True),
    build=Build(Ranks.DOWN, Suits.ALTERNATE),
    runs=Runs.ALWAYS,
    space=Space.ONE_CARD,
    tips=(N_("A run can't move to a space, so move a king there before you build on it."),),
)
