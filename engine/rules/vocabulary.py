"""The vocabulary that games are declared in. Each rule says what it allows, and in what words.

No other code asks which `Runs`, `Space`, `Ranks` or `Suits` a game has: it asks what they allow.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import assert_never

from engine.cards import Card, Pack
from engine.language import N_, _, ngettext
from engine.position import Position
from engine.reason import Reason


class Rule(Reason, Enum):
    """The rules that a game does not declare, because they follow from those that it does."""

    GOAL = auto()
    FOUNDATIONS_MEET = auto()
    CARDS_TURN_UP = auto()
    ONE_PASS = auto()
    TAKE_BACK = auto()
    TAKE_BACK_TO_CELLS = auto()
    NO_TAKE_BACK = auto()

    def sentence(self) -> str:
        match self:
            case Rule.GOAL:
                return _("Move every card to the foundations to win.")
            case Rule.FOUNDATIONS_MEET:
                return _("A suit's two foundations can meet anywhere.")
            case Rule.CARDS_TURN_UP:
                return _("A face-down card turns up when it is uncovered.")
            case Rule.ONE_PASS:
                return _("There is only one pass through the stock.")
            case Rule.TAKE_BACK:
                return _("A foundation's top card can come back to a column.")
            case Rule.TAKE_BACK_TO_CELLS:
                return _("A foundation's top card can come back to a column or a cell.")
            case Rule.NO_TAKE_BACK:
                return _("Nothing leaves a foundation.")


class Ranks(Enum):
    DOWN = auto()
    UP_OR_DOWN = auto()


class Suits(Enum):
    SAME = auto()
    ALTERNATE = auto()
    ANY = auto()


_BUILDS = {
    (Ranks.DOWN, Suits.SAME): N_("Columns build down in suit."),
    (Ranks.DOWN, Suits.ALTERNATE): N_("Columns build down in alternating colours."),
    (Ranks.DOWN, Suits.ANY): N_("Columns build down in any suit."),
    (Ranks.UP_OR_DOWN, Suits.SAME): N_("Columns build up or down in suit."),
    (Ranks.UP_OR_DOWN, Suits.ALTERNATE): N_("Columns build up or down in alternating colours."),
    (Ranks.UP_OR_DOWN, Suits.ANY): N_("Columns build up or down in any suit."),
}


@dataclass(frozen=True)
class Build(Reason):
    """What a column's exposed card accepts."""

    ranks: Ranks
    suits: Suits

    def sentence(self) -> str:
        return _(_BUILDS[self.ranks, self.suits])

    @cached_property
    def guests(self) -> dict[Card, frozenset[Card]]:
        """For each face-up card, the cards that may be built on it."""
        faces = list(Pack().faces())
        return {host: frozenset(card for card in faces if self._fits(card, host)) for host in faces}

    def allows(self, card: Card, host: Card) -> bool:
        return card in self.guests.get(host, ())

    def _fits(self, card: Card, host: Card) -> bool:
        steps = {Ranks.DOWN: (1,), Ranks.UP_OR_DOWN: (1, -1)}[self.ranks]
        suits_fit = {
            Suits.SAME: card.suit is host.suit,
            Suits.ALTERNATE: card.suit.is_red != host.suit.is_red,
            Suits.ANY: True,
        }
        return host.rank - card.rank in steps and suits_fit[self.suits]


class Runs(Reason, Enum):
    """Which cards move together."""

    NEVER = auto()
    ALWAYS = auto()
    AS_ROOM_ALLOWS = auto()

    def joins(self, build: Build, card: Card, beneath: Card) -> bool:
        """Whether `card` goes along when the card beneath it is picked up. Both are face up."""
        match self:
            case Runs.NEVER:
                return False
            case Runs.ALWAYS | Runs.AS_ROOM_ALLOWS:
                return build.allows(card, beneath)
        assert_never(self)

    def longest(self, free_cells: int, spaces: int) -> float:
        """The most cards that can move at once. `spaces` leaves out any that they move to."""
        match self:
            case Runs.NEVER | Runs.ALWAYS:
                return math.inf
            case Runs.AS_ROOM_ALLOWS:
                return (free_cells + 1) << spaces
        assert_never(self)

    def sentence(self) -> str:
        match self:
            case Runs.NEVER:
                return _("Cards move one at a time.")
            case Runs.ALWAYS:
                return _("Cards in sequence can move together as a run.")
            case Runs.AS_ROOM_ALLOWS:
                return _(
                    "A run can move if there is room: one card more than the free cells, "
                    "doubled for each other empty column."
                )


class Space(Reason, Enum):
    """What an empty column takes."""

    NOTHING = auto()
    KING = auto()
    ONE_CARD = auto()
    ANYTHING = auto()

    def takes(self, card: Card, pack: Pack) -> bool:
        """Whether it takes this card, or a run from it."""
        match self:
            case Space.NOTHING:
                return False
            case Space.KING:
                return card.rank == pack.king
            case Space.ONE_CARD | Space.ANYTHING:
                return True
        assert_never(self)

    @property
    def refuses_runs(self) -> bool:
        """Whether a card that it takes must come alone."""
        return self is Space.ONE_CARD

    def sentence(self) -> str:
        match self:
            case Space.NOTHING:
                return _("An empty column stays empty.")
            case Space.KING:
                return _("An empty column takes only a king, or a run from one.")
            case Space.ONE_CARD:
                return _("An empty column takes any single card.")
            case Space.ANYTHING:
                return _("An empty column takes any card or run.")


@dataclass(frozen=True)
class Foundations(Reason):
    """How many foundations each suit has in each direction, and whether cards may leave them."""

    up: int = 1
    down: int = 0
    take_back: bool = True

    def sentence(self) -> str:
        if self.down:
            return _("Foundations build in suit, up from the ace or down from the king.")
        return _("Foundations build up in suit, from ace to king.")


@dataclass(frozen=True)
class Stock(Reason):
    draw: int = 1

    def sentence(self) -> str:
        if self.draw == 1:
            return _(
                "Draw turns one card from the stock onto the waste, whose top card can be played."
            )
        return ngettext(
            "Draw turns {count} card from the stock onto the waste, whose top card can be played.",
            "Draw turns {count} cards from the stock onto the waste, whose top card can be played.",
            self.draw,
        )


@dataclass(frozen=True)
class Reserve(Reason):
    """Somewhere to park single cards: one pile if `stacked`, otherwise a cell for each."""

    size: int
    stacked: bool = False
    kings_only: bool = False
    takes_from_foundations: bool = False

    def takes(self, card: Card, pack: Pack) -> bool:
        """Whether it takes this card while it has room."""
        return card.rank == pack.king or not self.kings_only

    def sentence(self) -> str:
        if self.stacked and self.kings_only:
            return ngettext(
                "The reserve holds up to {count} king, and only the top one can leave.",
                "The reserve holds up to {count} kings, and only the top one can leave.",
                self.size,
            )
        if self.stacked:
            return ngettext(
                "The reserve holds up to {count} card, and only the top one can leave.",
                "The reserve holds up to {count} cards, and only the top one can leave.",
                self.size,
            )
        if self.kings_only:
            return ngettext(
                "The {count} cell holds one king.",
                "Each of the {count} cells holds one king.",
                self.size,
            )
        return ngettext(
            "The {count} cell holds one card.",
            "Each of the {count} cells holds one card.",
            self.size,
        )


@dataclass(frozen=True)
class Redeal(Reason):
    """Lays cards out again once any stock is spent: `limit` times, or without end."""

    message: str
    """The rule in English, marked with `N_`."""
    gather: Callable[[Position], Position]
    limit: int | None = None

    @property
    def turns_waste_over(self) -> bool:
        return self.gather is turn_waste_over

    def sentence(self) -> str:
        return _(self.message)


def turn_waste_over(position: Position) -> Position:
    return position._replace(stock=position.waste[::-1], waste=())


TURN_WASTE_OVER = Redeal(
    N_("Once the stock is empty, Redeal turns the waste over, as often as you like."),
    turn_waste_over,
)
