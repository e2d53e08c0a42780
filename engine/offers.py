"""What a game offers its player: taps, or the news that there are none worth making."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from engine.cards import Card
from engine.moves import FOUNDATIONS, Move, Place, Turn, Zone
from engine.position import Position

_TOP_TO_BOTTOM = (Zone.STOCK, Zone.WASTE, Zone.RESERVE, *FOUNDATIONS, Zone.COLUMN)


class DeadEnd(Enum):
    NO_MOVES = auto()
    ONLY_CIRCLES = auto()


class Doubt(Enum):
    TOO_MANY_POSITIONS = auto()
    """For the quick look to tell whether there is a dead end."""


class TapKind(Enum):
    MOVE = auto()
    """One card or run, a draw, or a redeal."""
    STOCK_CARD = auto()
    """Turn the stock to a card already seen, and play it."""
    SUIT_HOME = auto()
    """Send cards in a row to one foundation."""
    CHAIN = auto()
    """Play cards to the waste, each the only one that could follow the last."""
    RUN_HOME = auto()
    """Finish a run, and send it home."""
    ALL_HOME = auto()
    DRAW_UNTIL_PLAYABLE = auto()
    FINISH = auto()


class Tap(NamedTuple):
    """Nothing here gives an unseen card away."""

    kind: TapKind
    code: str
    """Names the tap in this position: at most 40 letters, digits, spaces and colons."""
    moves: tuple[Move, ...]
    """Only the first where the rest depend on unseen cards. `moves_of` gives them all."""
    cards: tuple[Card, ...] = ()
    """The cards that it plays, in the order that they land. Empty for a turn or a finish."""
    target: Place | None = None
    """Where they land, if that is one place."""
    is_risky: bool = False
    """Marks an All home that sends a card which might still be needed."""


class Taps(NamedTuple):
    fixed: list[Tap]
    """Those that keep a place: Draw or Redeal, Draw until playable, and All home or Finish."""
    likely: list[Tap]
    rare: list[Tap]
    """A suit or chain taken only part of the way that it could go, take-backs, and idle moves."""


def move_tap(position: Position, move: Move) -> Tap:
    """The tap that makes one legal move."""
    if isinstance(move, Turn):
        return Tap(TapKind.MOVE, str(move), (move,))
    source = move.source
    cards = (source.card,) if source.card else position.pile(source)[-move.length :]
    return Tap(TapKind.MOVE, str(move), (move,), cards, move.target)


def in_table_order(taps: Iterable[Tap]) -> list[Tap]:
    """As the eye crosses the table, after any that go home. A card's moves stand together."""
    return sorted(taps, key=_place_on_table)


def _place_on_table(tap: Tap) -> tuple[int, ...]:
    move = tap.moves[0]
    stays_out = not (tap.target and tap.target.zone in FOUNDATIONS)
    if isinstance(move, Turn):
        return stays_out, len(_TOP_TO_BOTTOM)
    return stays_out, *_where(move.source), -move.length, *_where(move.target)


def _where(place: Place) -> tuple[int, int]:
    return _TOP_TO_BOTTOM.index(place.zone), place.column
