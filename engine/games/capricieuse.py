"""Capricieuse."""

from engine.cards import Pack
from engine.families.building import BuildingGame
from engine.language import N_
from engine.position import Position
from engine.rules.dealing import DealPattern, rows
from engine.rules.vocabulary import Build, Foundations, Ranks, Redeal, Runs, Space, Suits


def _gather_from_the_right(position: Position) -> Position:
    cards = tuple(card for column in reversed(position.columns) for card in column)
    width = len(position.columns)
    return position._replace(columns=tuple(cards[index::width] for index in range(width)))


CAPRICIEUSE = BuildingGame(
    id="capricieuse",
    name=N_("Capricieuse"),
    pitch=N_("Bisley's two-deck cousin: each suit runs all the way up and all the way down."),
    pack=Pack(decks=2),
    layout=DealPattern(rows(8, columns=12), aces_up=True, kings_down=True),
    build=Build(Ranks.UP_OR_DOWN, Suits.SAME),
    runs=Runs.NEVER,
    space=Space.ONE_CARD,
    foundations=Foundations(up=1, down=1),
    redeal=Redeal(
        N_(
            "Twice, at any time, Redeal gathers the columns from the right and deals them round "
            "again, unshuffled."
        ),
        _gather_from_the_right,
        limit=2,
    ),
    tips=(
        N_("Send home all you can before a redeal, and work for an empty column after the last."),
    ),
)
