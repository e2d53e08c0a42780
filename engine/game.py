"""A game: a name and a choice of rules."""

from dataclasses import dataclass, field
from functools import cached_property

from engine.cards import Pack
from engine.dealing import DealPattern
from engine.numbering import (
    DealError,
    NoMicrosoftNumbers,
    Numbering,
    has_microsoft_shuffle,
    key_of,
    number_of,
)
from engine.position import Position
from engine.reason import Reason
from engine.rules import Build, Foundations, Redeal, Reserve, Rule, Runs, Space, Stock, Suits


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """Its name, pitch, tips and questions are English marked with `N_`: show them with `_`."""

    id: str
    name: str
    pitch: str
    layout: DealPattern
    build: Build
    runs: Runs
    space: Space
    foundations: Foundations = field(default_factory=Foundations)
    pack: Pack = field(default_factory=Pack)
    stock: Stock | None = None
    reserve: Reserve | None = None
    redeal: Redeal | None = None
    has_microsoft_numbers: bool = False
    variant_of: str | None = None
    """The id of the game whose command offers this one as a variant."""
    tips: tuple[str, ...] = ()
    questions: tuple[tuple[str, str], ...] = ()
    """What newcomers ask, each with its answer."""

    def deal(self, number: int) -> Position:
        """The opening position of a numbered deal, or of a `deal_key`. Raises `DealError`."""
        key = self.deal_key(*number_of(number))
        return self.layout.lay_out(self.pack, key)._replace(redeals=self.redeal_limit)

    def deal_key(self, number: int, numbering: Numbering = Numbering.PYSOL) -> int:
        """The one integer by which to store and deal these cards. Raises `DealError`."""
        if numbering is Numbering.MICROSOFT and not self.has_microsoft_numbers:
            raise DealError(NoMicrosoftNumbers(self.name))
        return key_of(number, numbering)

    def is_microsoft_deal(self, key: int) -> bool:
        """Whether Microsoft's game deals the same cards under the same number."""
        return self.has_microsoft_numbers and has_microsoft_shuffle(key)

    @property
    def has_cells(self) -> bool:
        return self.reserve is not None and not self.reserve.stacked

    @property
    def redeal_limit(self) -> int:
        """The redeals that a position counts down from; 0 if there are none, or no end to them."""
        return (self.redeal.limit or 0) if self.redeal else 0

    @cached_property
    def deals_face_down(self) -> bool:
        return any(row.face_down for row in self.layout.rows)

    @property
    def hides_cards(self) -> bool:
        return self.stock is not None or self.deals_face_down

    @property
    def home_is_always_safe(self) -> bool:
        """Whether all that could have been built on a card can follow it home."""
        in_suit = self.build.suits is Suits.SAME
        return in_suit and self.pack.decks == 1 and not self.foundations.take_back

    @property
    def foundations_meet(self) -> bool:
        """Whether a suit's two foundations share one set of cards, and so meet in the middle."""
        return self.foundations.up + self.foundations.down > self.pack.decks

    def cards_home(self, position: Position) -> int:
        return self.pack.size - position.cards_left

    def rule_book(self) -> list[Reason]:
        """The rules in full."""
        book: list[Reason] = [Rule.GOAL, self.foundations]
        if self.foundations_meet:
            book.append(Rule.FOUNDATIONS_MEET)
        book += [self.build, self.runs, self.space]
        if self.deals_face_down:
            book.append(Rule.CARDS_TURN_UP)
        book += [part for part in (self.stock, self.reserve, self.redeal) if part]
        if self.stock and not self.redeal:
            book.append(Rule.ONE_PASS)
        return [*book, Rule.TAKE_BACK if self.foundations.take_back else Rule.NO_TAKE_BACK]

    def rules(self) -> list[str]:
        """The rule book in English, a sentence each."""
        return [rule.in_english() for rule in self.rule_book()]
