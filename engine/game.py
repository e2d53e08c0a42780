"""A game, as all that uses one sees it. Each family of rules is a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from engine.cards import Pack, Pile
from engine.errors import DeclarationError
from engine.moves import FOUNDATIONS, Move, Turn, Zone
from engine.offers import DeadEnd, Doubt, Tap, TapKind, Taps
from engine.position import Position
from engine.reason import Reason
from engine.rules.briefing import Briefing
from engine.rules.dealing import DealPattern
from engine.rules.numbering import (
    DealError,
    NoMicrosoftNumbers,
    Numbering,
    has_microsoft_shuffle,
    key_of,
    number_of,
)
from engine.rules.progress import Progress, Unit
from engine.rules.refusals import Refusal
from engine.rules.vocabulary import Redeal, Stock


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(ABC):
    """Its name, pitch, tips and questions are English marked with `N_`: show them with `_`.

    `unseen` always counts the stock's cards that have never been turned: see `taps/stock.py`.
    """

    id: str
    name: str
    pitch: str
    layout: DealPattern
    pack: Pack = field(default_factory=Pack)
    stock: Stock | None = None
    redeal: Redeal | None = None
    has_microsoft_numbers: bool = False
    variant_of: str | None = None
    """The id of the game whose command offers this one as a variant."""
    tips: tuple[str, ...] = ()
    questions: tuple[tuple[str, str], ...] = ()
    """What newcomers ask, each with its answer."""

    unit: ClassVar[Unit]
    position_type: ClassVar[type[Position]] = Position

    def __post_init__(self) -> None:
        if fault := next(self.declaration_faults(), None):
            raise DeclarationError(f"Cannot declare '{self.id}': {fault}.")

    def declaration_faults(self) -> Iterator[str]:
        """Whatever is declared that some part of the family's code could not handle."""
        if self.stock and self.stock.draw < 1:
            yield "a draw must turn at least one card"
        if self.redeal and self.redeal.turns_waste_over and not self.stock:
            yield "it has no stock, so no waste to turn over"

    # The deal

    def deal(self, number: int) -> Position:
        """The opening position of a numbered deal, or of a `deal_key`. Raises `DealError`."""
        dealt = self.layout.lay_out(self.pack, self.deal_key(*number_of(number)))
        return self.position_type(*dealt)._replace(redeals=self.redeal_limit)

    def deal_key(self, number: int, numbering: Numbering = Numbering.PYSOL) -> int:
        """The one integer by which to store and deal these cards. Raises `DealError`."""
        if numbering is Numbering.MICROSOFT and not self.has_microsoft_numbers:
            raise DealError(NoMicrosoftNumbers(self.name))
        return key_of(number, numbering)

    def is_microsoft_deal(self, key: int) -> bool:
        """Whether Microsoft's game deals the same cards under the same number."""
        return self.has_microsoft_numbers and has_microsoft_shuffle(key)

    @property
    def redeal_limit(self) -> int:
        """The redeals that a position counts down from; 0 if there are none, or no end to them."""
        return (self.redeal.limit or 0) if self.redeal else 0

    @cached_property
    def stock_goes_round(self) -> bool:
        """Whether the waste can be turned over without end."""
        return bool(self.redeal and self.redeal.turns_waste_over and self.redeal.limit is None)

    @cached_property
    def deals_face_down(self) -> bool:
        return any(row.face_down for row in self.layout.rows)

    @property
    def hides_cards(self) -> bool:
        return self.stock is not None or self.deals_face_down

    @cached_property
    def cards_to_go(self) -> int:
        """How many cards must go, between the deal and a win."""
        return self.deal(1).cards_left

    def cards_placed(self, position: Position) -> int:
        """How many of `cards_to_go` a score gives credit for."""
        return self.cards_to_go - position.cards_left

    # The rules

    @property
    @abstractmethod
    def zones(self) -> tuple[Zone, ...]:
        """The piles that a position has, besides its columns."""

    def discards(self, position: Position) -> Pile | None:
        """The cards that have left the table, in a game where cards do."""
        return None

    @abstractmethod
    def check(self, position: Position) -> None:
        """Raises `PositionError` if a card lies where none could."""

    @abstractmethod
    def legal_moves(self, position: Position) -> list[Move]:
        """Every legal move, pointless and equivalent ones included."""

    @abstractmethod
    def refusal(self, position: Position, move: Move) -> Reason | None:
        """The rule that `move` breaks, or None if it is legal."""

    @abstractmethod
    def after(self, position: Position, move: Move) -> Position:
        """The position after a move that is known to be legal."""

    @abstractmethod
    def progress(self, position: Position) -> Progress: ...

    @abstractmethod
    def rule_book(self) -> list[Reason]:
        """The rules in full."""

    @abstractmethod
    def briefing(self) -> Briefing: ...

    def rules(self) -> list[str]:
        """The rule book in English, a sentence each."""
        return [rule.in_english() for rule in self.rule_book()]

    def turn_refusal(self, position: Position, turn: Turn) -> Reason | None:
        if turn is Turn.DRAW:
            if not self.stock:
                return Refusal.NO_STOCK
            return None if position.stock else Refusal.STOCK_EMPTY
        if not self.redeal:
            return Refusal.NO_REDEAL
        if position.stock:
            return Refusal.STOCK_NOT_EMPTY
        if self.redeal.limit is not None and not position.redeals:
            return Refusal.REDEALS_SPENT
        if not (position.waste if self.stock else position.cards_left):
            return Refusal.NOTHING_TO_REDEAL
        return None

    def legal_turns(self, position: Position) -> list[Move]:
        return [turn for turn in Turn if self.turn_refusal(position, turn) is None]

    def after_turn(self, position: Position, turn: Turn) -> Position:
        if turn is Turn.DRAW:
            assert self.stock is not None
            kept, drawn = position.stock[: -self.stock.draw], position.stock[-self.stock.draw :]
            return position._replace(stock=kept, waste=position.waste + drawn[::-1])
        assert self.redeal is not None
        return self.redeal.gather(position)._replace(redeals=max(position.redeals - 1, 0))

    # What the player is offered, and spared. None of it may depend on an unseen card.

    @abstractmethod
    def taps(self, position: Position, unseen: int) -> Taps:
        """The taps on offer, the likely ones first."""

    def shortcuts(self, position: Position, unseen: int) -> Iterator[Tap]:
        """Those that make more than one move."""
        return iter(())

    def steady_shortcuts(self, fixed: list[Tap], *, auto: bool) -> list[Tap]:
        """The shortcuts among `fixed`, and any whose place is kept while it is not on offer."""
        return [tap for tap in fixed if tap.kind is not TapKind.MOVE]

    def moves_by_name(self, position: Position, unseen: int, kind: TapKind) -> Sequence[Move]:
        """What All home, Draw until playable or Finish would do here, offered or not."""
        return ()

    def is_headway(self, tap: Tap) -> bool:
        """Whether it is the kind of tap that gets a game on, and so should stand out."""
        if tap.target:
            return tap.target.zone in FOUNDATIONS
        return tap.kind in (TapKind.ALL_HOME, TapKind.FINISH) or tap.code == str(Turn.DRAW)

    def stand_in(self, position: Position, move: Move) -> Move:
        """The move that is offered for all those equivalent to this legal one."""
        return move

    def is_safe(self, position: Position, move: Move) -> bool:
        """Whether this legal move puts a card away, and cannot cost the game."""
        return False

    def autoplay(self, position: Position, unseen: int | None) -> tuple[list[Move], Position]:
        """The moves that are made unasked, and where they lead."""
        moves: list[Move] = []
        while not position.is_won and (
            safe := [move for move in self.legal_moves(position) if self.is_safe(position, move)]
        ):
            moves.append(safe[0])
            position = self.after(position, safe[0])
        return moves, position

    def forced_turns(self, position: Position, unseen: int) -> list[Move]:
        """Draws or redeals to make at once, because there is nothing else to do."""
        turns = self.legal_turns(position)
        return turns if turns == self.legal_moves(position) else []

    def reminder(self, position: Position) -> Reason | None:
        """A rule that matters now, and that the picture does not show."""
        return None

    @abstractmethod
    def dead_end(self, position: Position, unseen: int | None) -> DeadEnd | Doubt | None:
        """Says so only when it is certain. Without `unseen`, the whole stock is unseen."""
