"""What the solver needs to know of a family of games. All else is the same for every family."""

import random
from collections.abc import Callable, Sequence, Sized
from enum import StrEnum
from typing import NamedTuple, Protocol

from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.lines import Line
from engine.solver.losses import LossReason


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class BestKnown(NamedTuple):
    line: Line = ()
    is_proven: bool = False
    """Whether no line wins in fewer moves."""


class Finding(NamedTuple):
    verdict: Verdict
    line: Callable[[Budget], Line] = lambda _: ()
    """Shortens the win and writes it out, which is work that only some callers want done."""
    best_known: Callable[[Budget], BestKnown] = lambda _: BestKnown()
    """Works far harder for a win of few moves, in a game with no `search_for_par`."""


class Player(Protocol):
    """A simulated player, who never peeks or undoes."""

    def win(self, position: Position, chance: random.Random, /) -> Sized | None:
        """The plays of one game, if it is won."""


class Careless(NamedTuple):
    """A weaker player, whom an easy deal must also forgive."""

    player: Player
    most_losses: int
    """In 16 games."""
    has_kind_cards: Callable[[Position], bool] = lambda _: True
    """What an easy deal must show at a glance, before any game is played."""


class Grading(NamedTuple):
    """How a game's deals are rated."""

    levels: tuple[int, int]
    """The difficulties at which medium and hard begin."""
    players: Sequence[Player]
    """Difficulty is the games that they lose or, if there are none, the positions searched."""
    careless: Careless | None = None
    search_positions: int = 100_000
    par_positions: int = 50_000
    starters_per_level: int = 8


class Method(Protocol):
    """One game's way of being solved."""

    @property
    def grading(self) -> Grading: ...

    @property
    def search_for_par(self) -> Callable[[Position, Budget], Finding] | None:
        """A search whose win has the fewest moves, in a game where that can be proven."""

    def search(self, position: Position, budget: Budget) -> Finding:
        """Says lost only when that is proven."""

    def can_get_on(self, position: Position, budget: Budget) -> bool | None:
        """False at a dead end, and None if the budget runs out. The stock must be no secret."""

    def guesses(self, position: Position) -> list[Line]:
        """Sensible moves, the best first, each after any turns of the stock that it needs."""

    def reason_for_loss(self, position: Position, budget: Budget) -> LossReason | None:
        """Why the position is lost, if that can be shown with the cards in view."""
