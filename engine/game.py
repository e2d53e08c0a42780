"""A game: a name and a choice of rules."""

from dataclasses import dataclass, field
from functools import cached_property

from engine.cards import Pack
from engine.dealing import Deal
from engine.position import Position
from engine.rules import Build, Foundations, Redeal, Reserve, Runs, Space, Stock


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    id: str
    name: str
    pitch: str
    layout: Deal
    build: Build
    runs: Runs
    space: Space
    foundations: Foundations = field(default_factory=Foundations)
    pack: Pack = field(default_factory=Pack)
    stock: Stock | None = None
    reserve: Reserve | None = None
    redeal: Redeal | None = None
    variant_of: str | None = None
    """The id of the game whose command offers this one as a variant."""
    tips: tuple[str, ...] = ()
    questions: tuple[tuple[str, str], ...] = ()
    """What newcomers ask, each with its answer."""

    def deal(self, number: int) -> Position:
        """The opening position of a numbered deal."""
        return self.layout.lay_out(self.pack, number)._replace(redeals=self.redeal_limit)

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
    def foundations_meet(self) -> bool:
        """Whether a suit's two foundations share one set of cards, and so meet in the middle."""
        return self.foundations.up + self.foundations.down > self.pack.decks

    def rules(self) -> list[str]:
        """The rules in full, a sentence each."""
        sentences = ["Move every card to the foundations to win.", self.foundations.rule]
        if self.foundations_meet:
            sentences.append("A suit's two foundations can meet anywhere.")
        sentences += [self.build.rule, self.runs.value, self.space.value]
        if self.deals_face_down:
            sentences.append("A face-down card turns up when it is uncovered.")
        sentences += [part.rule for part in (self.stock, self.reserve, self.redeal) if part]
        if self.stock and not self.redeal:
            sentences.append("There is only one pass through the stock.")
        return [*sentences, self.foundations.take_back_rule]
