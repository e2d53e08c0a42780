"""Baker's Dozen."""

from engine.cards import KING, Pile
from engine.families.building import BuildingGame
from engine.language import N_
from engine.rules.dealing import DealPattern, rows
from engine.rules.vocabulary import Build, Ranks, Runs, Space, Suits


def _sink_kings(column: Pile) -> Pile:
    """Each king changes places with the deepest other card beneath it."""
    cards = list(column)
    for index, card in enumerate(column):
        deepest = next((i for i in range(index) if cards[i].rank != KING), None)
        if card.rank == KING and deepest is not None:
            cards[index], cards[deepest] = cards[deepest], card
    return tuple(cards)


BAKERS_DOZEN = BuildingGame(
    id="bakers-dozen",
    name=N_("Baker's Dozen"),
    pitch=N_("Thirteen open columns, with the kings sunk to the bottom."),
    layout=DealPattern(rows(4, columns=13), from_bottom=True, arrange_column=_sink_kings),
    build=Build(Ranks.DOWN, Suits.ANY),
    runs=Runs.NEVER,
    space=Space.NOTHING,
    tips=(N_("A column's only card is a place to build. Once it leaves, that column is gone."),),
)
