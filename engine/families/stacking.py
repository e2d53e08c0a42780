"""What the games have in common whose cards are carried from column to column."""

from abc import abstractmethod
from dataclasses import dataclass

from engine.cards import Card, Pile
from engine.errors import PositionError
from engine.game import Game
from engine.moves import Move, Place, Transfer
from engine.position import Position, fills_space
from engine.reason import Reason
from engine.rules.vocabulary import Build


@dataclass(frozen=True, kw_only=True, eq=False)
class StackingGame(Game):
    """A move is a source and a target, so one notation serves them all."""

    build: Build

    @property
    def cells(self) -> int:
        return 0

    @property
    def has_cells(self) -> bool:
        return self.cells > 0

    @property
    def foundations_meet(self) -> bool:
        """Whether a suit's two foundations share one set of cards, and so meet in the middle."""
        return False

    def has_two_homes(self, position: Position, card: Card) -> bool:
        """Whether it could go up or down, and it matters which."""
        return False

    @abstractmethod
    def run_length(self, column: Pile) -> int:
        """How many of a column's cards can be picked up together."""

    @abstractmethod
    def lifting_refusal(self, position: Position, source: Place, length: int) -> Reason | None:
        """Why `length` cards cannot be picked up from `source`, or None if they can."""

    @abstractmethod
    def targets(self, position: Position) -> list[Place]:
        """Every place where a card could ever be set down."""

    def stand_in(self, position: Position, move: Move) -> Move:
        # A redeal gathers the columns in order, so until the last one each space is different.
        if isinstance(move, Transfer) and fills_space(position, move) and not position.redeals:
            return move._replace(target=move.target._replace(column=position.columns.index(())))
        return move

    def check(self, position: Position) -> None:
        for number, column in enumerate(position.columns, 1):
            if column and column[-1].face_down:
                raise PositionError(
                    f"Column {number} ends in a face-down card, which would have turned up."
                )
