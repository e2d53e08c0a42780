"""A newcomer's first puzzles, which teach one idea each."""

from typing import NamedTuple

from engine.cards import Card
from engine.games.bisley import BISLEY
from engine.language import N_
from engine.puzzles.composing import ending
from engine.puzzles.graph import Graph, packed
from engine.puzzles.proving import proven
from engine.puzzles.puzzle import MOVES, Puzzle

_MOST_POSITIONS = 100


class Lesson(NamedTuple):
    idea: str
    """In English, marked with `N_`."""
    columns: str

    def puzzle(self) -> Puzzle:
        piles = [tuple(map(Card.parse, pile.split())) for pile in self.columns.split(",")]
        position = ending(BISLEY, piles)
        return proven(BISLEY, position, Graph(BISLEY, packed(position), MOVES[-1], _MOST_POSITIONS))


LESSONS = (
    Lesson(
        N_(
            "Get every card home, to the piles at the top. A column's last card can move onto the "
            "next higher or lower card of its suit. Tap a move: cards go home by themselves."
        ),
        "5H 6H, 8H 7H, 9S TS, QS JS",
    ),
    Lesson(
        N_(
            "Each suit goes home from both ends. Find its lowest and highest cards on the table, "
            "and dig one out."
        ),
        "9D 7D 6D, 4D 8D, 5D",
    ),
    Lesson(
        N_(
            "An empty column stays empty, so moving a column's only card gains nothing. "
            "Build on it instead."
        ),
        "6C, 7C, 8C 2C 5C, TC 9C, 3C 4C",
    ),
    Lesson(
        N_("Before you cover a card, check that you won't need it, or what lies under it, first."),
        "3S 7S 5S, 8S 4S, 6S",
    ),
)
