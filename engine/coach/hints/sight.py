"""A tap as its player sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import chain
from typing import Generic, TypeVar

from engine.cards import Card
from engine.game import Game
from engine.moves import Move, Transfer
from engine.offers import Tap
from engine.position import Position
from engine.solver.lines import positions_along

G_co = TypeVar("G_co", bound=Game, covariant=True)

_MOVES_AHEAD = 25


@dataclass(frozen=True)
class Sight(Generic[G_co]):
    """Every unseen card is a blank, of rank 0, so no reason can depend on one or name one."""

    game: G_co
    before: Position
    tap: Tap
    line: Sequence[Move] = ()
    """How the win goes on from `before`. It is given only once every card has been seen."""

    @cached_property
    def after(self) -> Position:
        return reduce(self.game.after, self.tap.moves, self.before)

    @cached_property
    def move(self) -> Transfer | None:
        """The first that moves a card."""
        return next((move for move in self.tap.moves if isinstance(move, Transfer)), None)

    @cached_property
    def turned_up(self) -> int:
        return face_down(self.before) - face_down(self.after)

    @cached_property
    def plan(self) -> list[tuple[Position, Transfer]]:
        """The line's next moves after the tap, each with where it is made."""
        rest = self.line[len(self.tap.moves) :]
        if tuple(self.line[: len(self.tap.moves)]) != self.tap.moves:
            return []
        steps = zip(positions_along(self.game, self.after, rest), rest[:_MOVES_AHEAD], strict=False)
        return [(here, move) for here, move in steps if isinstance(move, Transfer)]


def face_down(position: Position) -> int:
    return sum(card.face_down for card in chain(*position.columns))


def known(cards: Sequence[Card]) -> Iterator[Card]:
    return (card for card in cards if card.rank)
