"""Batsford."""

from engine.cards import Pack
from engine.families.building import BuildingGame
from engine.language import N_
from engine.rules.dealing import DealPattern, staircase
from engine.rules.vocabulary import Build, Foundations, Ranks, Reserve, Runs, Space, Stock, Suits

BATSFORD = BuildingGame(
    id="batsford",
    name=N_("Batsford"),
    pitch=N_("Two-deck Klondike, with one pass through the stock and a reserve for kings."),
    pack=Pack(decks=2),
    layout=DealPattern(staircase(columns=10)),
    build=Build(Ranks.DOWN, Suits.ALTERNATE),
    runs=Runs.ALWAYS,
    space=Space.KING,
    foundations=Foundations(up=2),
    stock=Stock(draw=1),
    reserve=Reserve(size=3, stacked=True, kings_only=True),
    tips=(
        N_("Turn up face-down cards before anything else, starting with the longest columns."),
        N_(
            "Play what you can before you draw: "
            "a covered waste card may be a long time coming back."
        ),
        N_(
            "Park a king in the reserve when it blocks a column or the waste and there is no space."
        ),
        N_("Keep middle cards in the columns while the other colour still needs them."),
    ),
    questions=(
        (
            N_("Can I go through the stock again?"),
            N_("No, but the waste's top card always stays in play."),
        ),
        (
            N_("How does a king leave the reserve?"),
            N_("From the top, to an empty column or a foundation."),
        ),
        (
            N_("Why didn't that card go home by itself?"),
            N_("It might still be needed, or its twin might need that foundation first."),
        ),
    ),
)
