"""The interface between a family of games and every picture and text that shows one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from engine import Game, Move, Position
from engine.taps.steps import Step
from render.art.canvas import Box, Canvas
from render.art.cloth import cloth
from render.art.key import KeyItem
from render.board.arrangement import Arrangement
from render.board.highlights import Rings
from render.board.hints import Pointer
from render.board.table import Table
from render.look import Layout

G_co = TypeVar("G_co", bound=Game, covariant=True)


class Callout(NamedTuple):
    subject: Box
    text: str


class Lesson(NamedTuple):
    """What a game's guide shows."""

    last: Step
    """Ends in the position to draw."""
    move: Move | None
    """A typical move, to be marked as a hint is."""
    rings: Rings
    height: int
    """Of the board, if the key leaves room."""
    callouts: Callable[[Arrangement], Iterable[Callout]]
    legend: Sequence[KeyItem]
    """The family's own marks, beside the ring and the blue card that all have."""


@dataclass(frozen=True)
class View(ABC, Generic[G_co]):
    """How a game is shown. No method may look at a hidden card."""

    game: G_co

    @abstractmethod
    def arrange(self, position: Position, layout: Layout, height: int | None = None) -> Arrangement:
        """Where everything goes: at the usual height, or as near to `height` as the cards allow."""

    def backdrop(self, arrangement: Arrangement) -> Canvas:
        """A fresh canvas with all that lies behind the cards."""
        return cloth(arrangement.height, arrangement.rail.height)

    @abstractmethod
    def rings(self, position: Position) -> Rings:
        """The cards worth moving."""

    @abstractmethod
    def draw(self, table: Table, last: Step | None) -> None:
        """Lays the table's position out, marking what the `last` step moved."""

    @abstractmethod
    def pointer(self, position: Position, arrangement: Arrangement, move: Move) -> Pointer:
        """Where the mark for a legal move begins and ends."""

    @abstractmethod
    def in_full(self, position: Position) -> Iterator[str]:
        """How far the game has come, and then a line for each pile."""

    @abstractmethod
    def in_brief(self, position: Position) -> Iterator[str]:
        """How far the game has come, and then the cards in play, the most useful first."""

    @abstractmethod
    def lesson(self, layout: Layout) -> Lesson: ...
