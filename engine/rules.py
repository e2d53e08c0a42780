"""The vocabulary that games are declared in. Each rule can state itself in a sentence."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cached_property

from engine.cards import Card, Pack
from engine.position import Position


class Ranks(Enum):
    DOWN = "down"
    UP_OR_DOWN = "up or down"


class Suits(Enum):
    SAME = "in suit"
    ALTERNATE = "in alternating colours"
    ANY = "in any suit"


@dataclass(frozen=True)
class Build:
    """What a column's exposed card accepts."""

    ranks: Ranks
    suits: Suits

    @cached_property
    def rule(self) -> str:
        return f"Columns build {self.ranks.value} {self.suits.value}."

    @cached_property
    def guests(self) -> dict[Card, frozenset[Card]]:
        """For each face-up card, the cards that may be built on it."""
        faces = list(Pack().faces())
        return {host: frozenset(card for card in faces if self._fits(card, host)) for host in faces}

    def allows(self, card: Card, host: Card) -> bool:
        return card in self.guests.get(host, ())

    def _fits(self, card: Card, host: Card) -> bool:
        steps = (1,) if self.ranks is Ranks.DOWN else (1, -1)
        suits_fit = {
            Suits.SAME: card.suit is host.suit,
            Suits.ALTERNATE: card.suit.is_red != host.suit.is_red,
            Suits.ANY: True,
        }
        return host.rank - card.rank in steps and suits_fit[self.suits]


class Runs(StrEnum):
    """Whether cards built on one another move together."""

    NEVER = "Cards move one at a time."
    ALWAYS = "Cards in sequence can move together as a run."
    AS_ROOM_ALLOWS = (
        "A run can move if there is room: one card more than the free cells, "
        "doubled for each other empty column."
    )


class Space(StrEnum):
    """What an empty column takes."""

    NOTHING = "An empty column stays empty."
    KING = "An empty column takes only a king, or a run from one."
    ONE_CARD = "An empty column takes any single card."
    ANYTHING = "An empty column takes any card or run."


@dataclass(frozen=True)
class Foundations:
    """How many foundations each suit has in each direction, and whether cards may leave them."""

    up: int = 1
    down: int = 0
    take_back: bool = True

    @cached_property
    def rule(self) -> str:
        if self.down:
            return "Foundations build in suit, up from the ace or down from the king."
        return "Foundations build up in suit, from ace to king."

    @cached_property
    def take_back_rule(self) -> str:
        if self.take_back:
            return "A foundation's top card can come back to a column."
        return "Nothing leaves a foundation."


@dataclass(frozen=True)
class Stock:
    draw: int = 1

    @cached_property
    def rule(self) -> str:
        cards = "one card" if self.draw == 1 else f"{self.draw} cards"
        return f"Draw turns {cards} from the stock onto the waste, whose top card can be played."


@dataclass(frozen=True)
class Reserve:
    """Somewhere to park single cards: one pile if `stacked`, otherwise a cell for each."""

    size: int
    stacked: bool = False
    kings_only: bool = False
    takes_from_foundations: bool = False

    @property
    def name(self) -> str:
        return "reserve" if self.stacked else "cell"

    @cached_property
    def rule(self) -> str:
        kind = "king" if self.kings_only else "card"
        if self.stacked:
            return f"The reserve holds up to {self.size} {kind}s, and only the top one can leave."
        return f"Each of the {self.size} cells holds one {kind}."


@dataclass(frozen=True)
class Redeal:
    """Lays cards out again once any stock is spent: `limit` times, or without end."""

    rule: str
    gather: Callable[[Position], Position]
    limit: int | None = None


def _turn_waste_over(position: Position) -> Position:
    return position._replace(stock=position.waste[::-1], waste=())


TURN_WASTE_OVER = Redeal(
    "Once the stock is empty, Redeal turns the waste over, as often as you like.", _turn_waste_over
)
