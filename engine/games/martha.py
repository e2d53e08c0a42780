"""Martha."""

from engine.dealing import Deal, Row
from engine.game import Game
from engine.rules import Build, Ranks, Runs, Space, Suits

MARTHA = Game(
    id="martha",
    name="Martha",
    pitch="Twelve columns with every other card face down, and no stock.",
    layout=Deal((Row(range(12), face_down=True), Row(range(12))) * 2, aces_up=True),
    build=Build(Ranks.DOWN, Suits.ALTERNATE),
    runs=Runs.ALWAYS,
    space=Space.ONE_CARD,
    tips=("A run can't move to a space, so move a king there before you build on it.",),
)
