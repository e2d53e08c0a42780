"""Batsford."""

from engine.cards import Pack
from engine.dealing import Deal, staircase
from engine.game import Game
from engine.rules import Build, Foundations, Ranks, Reserve, Runs, Space, Stock, Suits

BATSFORD = Game(
    id="batsford",
    name="Batsford",
    pitch="Two-deck Klondike, with one pass through the stock and a reserve for kings.",
    pack=Pack(decks=2),
    layout=Deal(staircase(columns=10)),
    build=Build(Ranks.DOWN, Suits.ALTERNATE),
    runs=Runs.ALWAYS,
    space=Space.KING,
    foundations=Foundations(up=2),
    stock=Stock(draw=1),
    reserve=Reserve(size=3, stacked=True, kings_only=True),
    tips=(
        "Turn up face-down cards before anything else, starting with the longest columns.",
        "Play what you can before you draw: a covered waste card may be a long time coming back.",
        "Park a king in the reserve when it blocks a column or the waste and there is no space.",
        "Keep middle cards in the columns while the other colour still needs them.",
    ),
    questions=(
        ("Can I go through the stock again?", "No, but the waste's top card always stays in play."),
        ("How does a king leave the reserve?", "From the top, to an empty column or a foundation."),
        (
            "Why didn't that card go home by itself?",
            "It might still be needed, or its twin might need that foundation first.",
        ),
    ),
)
