"""What the clearing games share: a layout whose cards come free as those on them leave."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.cards import Card
from engine.errors import PositionError
from engine.families.clearing.rules import ClearingRule
from engine.families.clearing.shapes import Shape
from engine.game import Game
from engine.moves import Move, Place, Transfer, Turn, Zone
from engine.offers import DeadEnd, Tap
from engine.position import Position, without_top
from engine.reason import Reason
from engine.rules.progress import Progress, Unit
from engine.rules.refusals import Refusal
from engine.rules.vocabulary import Rule, Stock


class ClearingPosition(Position):
    """Only the columns stand between the player and a win."""

    __slots__ = ()

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))


@dataclass(frozen=True, kw_only=True, eq=False)
class ClearingGame(Game):
    """A subclass says how cards leave."""

    shape: Shape
    stock: Stock | None = field(default_factory=Stock)

    unit = Unit.CARDS_CLEARED
    position_type = ClearingPosition

    def declaration_faults(self) -> Iterator[str]:
        yield from super().declaration_faults()
        if self.stock != Stock(draw=1):
            yield "a clearing game draws one card at a time"
        if len(self.shape.spots) != self.layout.width:
            yield "its shape needs a spot for each column that is dealt"
        dealt_to = [index for row in self.layout.rows for index in row.columns]
        if self.shape.overlaps and len(dealt_to) > self.layout.width:
            yield "spots that overlap hold one card each"
        if self.layout.aces_up or self.layout.kings_down:
            yield "a clearing game has no foundations to deal to"

    @abstractmethod
    def plays(self, position: Position) -> list[Transfer]:
        """The legal moves that take cards away."""

    @abstractmethod
    def play_refusal(self, position: Position, play: Transfer) -> Reason:
        """The rule broken by a move of one free card that is not among `plays`."""

    @abstractmethod
    def after_play(self, position: Position, play: Transfer) -> Position: ...

    @abstractmethod
    def play_rules(self) -> list[Reason]:
        """How cards leave, and what the stock is for. The main rule comes first."""

    @property
    def zones(self) -> tuple[Zone, ...]:
        return Zone.STOCK, Zone.WASTE

    @property
    def goal(self) -> ClearingRule:
        return ClearingRule.CLEAR_LAYOUT if self.shape.overlaps else ClearingRule.CLEAR_COLUMNS

    @property
    def covering_rule(self) -> Reason:
        if self.shape.overlaps:
            return ClearingRule.UNCOVERED_CARDS_PLAY
        return ClearingRule.EXPOSED_CARDS_PLAY

    def is_free(self, position: Position, index: int) -> bool:
        """Whether a column has a card, and no other column lies on it."""
        columns = position.columns
        return bool(columns[index]) and not any(
            columns[cover] for cover in self.shape.spots[index].covered_by
        )

    def in_play(self, position: Position) -> Iterator[tuple[Place, Card]]:
        """The cards that nothing keeps from being played, if they fit."""
        for index, column in enumerate(position.columns):
            if column and self.is_free(position, index):
                yield Place(Zone.COLUMN, index), column[-1]

    def without(self, position: Position, place: Place) -> Position:
        """With a pile's top card gone, and whatever it uncovers turned up."""
        position = position.with_pile(place, without_top(position.pile(place)))
        if self.deals_face_down:
            for beneath, card in self.in_play(position):
                if card.face_down:
                    position = position.with_pile(beneath, (card.turned_up(),))
        return position

    def legal_moves(self, position: Position) -> list[Move]:
        return [*self.plays(position), *self.legal_turns(position)]

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if isinstance(move, Turn):
            return self.turn_refusal(position, move)
        if move in self.plays(position):
            return None
        return self.freedom_refusal(position, move.source, move.length) or self.play_refusal(
            position, move
        )

    def freedom_refusal(self, position: Position, place: Place, length: int = 1) -> Reason | None:
        """Why the card so deep in a pile is not in play."""
        if length == 1 and place in dict(self.in_play(position)):
            return None
        in_layout = place.zone is Zone.COLUMN and place.column < len(position.columns)
        if in_layout and len(position.pile(place)) >= length:
            return self.covering_rule
        return Refusal.NO_SUCH_CARD

    def after(self, position: Position, move: Move) -> Position:
        position = self.position_type(*position)  # a caller's plain one would never be won
        if isinstance(move, Turn):
            return self.after_turn(position, move)
        return self.after_play(position, move)

    def progress(self, position: Position) -> Progress:
        total = self.cards_to_go
        return Progress(total - position.cards_left, total, self.unit)

    def check(self, position: Position) -> None:
        for index, (spot, column) in enumerate(
            zip(self.shape.spots, position.columns, strict=True)
        ):
            name = f"Column {index + 1}"
            if self.shape.overlaps and len(column) > 1:
                raise PositionError(f"{name} holds one card at most.")
            if not column and any(position.columns[cover] for cover in spot.covered_by):
                raise PositionError(f"{name} is empty, though it is still covered.")
            if self.is_free(position, index) and column[-1].face_down:
                raise PositionError(f"{name} ends in a face-down card, which would have turned up.")

    def rule_book(self) -> list[Reason]:
        turning = [Rule.CARDS_TURN_UP] * self.deals_face_down
        passes = self.redeal or Rule.ONE_PASS
        return [self.goal, self.covering_rule, *turning, *self.play_rules(), passes]

    def is_headway(self, tap: Tap) -> bool:
        return bool(tap.cards)

    def dead_end(self, position: Position, unseen: int | None) -> DeadEnd | None:
        if not self.legal_moves(position):
            return DeadEnd.NO_MOVES
        if position.stock and unseen != 0:
            return None
        while not self.plays(position):
            if not (turns := self.legal_turns(position)):
                return DeadEnd.ONLY_CIRCLES
            position = self.after(position, turns[0])
        return None
