"""Steps: a player's move together with the automatic moves it sets off. A step undoes as one."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.apply import apply_line
from engine.game import Game
from engine.moves import Move, Transfer, Turn
from engine.position import Position


class Step(NamedTuple):
    before: Position
    moves: tuple[Move, ...]
    after: Position

    @property
    def reveals(self) -> bool:
        return Turn.DRAW in self.moves or self.after.cards_hidden < self.before.cards_hidden


def unseen_after(unseen: int, step: Step) -> int:
    """How many cards of the stock are still unseen after a step, given how many were before."""
    return 0 if Turn.REDEAL in step.moves else min(unseen, len(step.after.stock))


def shows_new_card(unseen: int, step: Step) -> bool:
    """`unseen` is the count before it. To go through the stock again shows nothing new."""
    before, after = (each._replace(stock=()) for each in (step.before, step.after))
    return unseen_after(unseen, step) < unseen or after.cards_hidden < before.cards_hidden


def take_step(
    game: Game,
    position: Position,
    moves: Sequence[Move],
    *,
    auto: bool = True,
    unseen: int | None = None,
) -> Step:
    """Make the player's `moves`, then autoplay if `auto`. Raises `IllegalMoveError`.

    Given `unseen`, the count before the moves, autoplay also draws when there is nothing else to
    do. Typed moves go without it, because the next one typed may be that draw.
    """
    step = Step(position, tuple(moves), apply_line(game, position, moves))
    return with_autoplay(game, step, unseen) if auto else step


def with_autoplay(game: Game, step: Step, unseen: int | None = None) -> Step:
    last = step.moves[-1]
    if isinstance(last, Transfer) and last.is_take_back:
        return step
    while True:
        left = None if unseen is None else unseen_after(unseen, step)
        automatic, position = game.autoplay(step.after, left)
        step = Step(step.before, (*step.moves, *automatic), position)
        turns = [] if left is None or position.is_won else game.forced_turns(position, left)
        if not turns:
            return step
        step = Step(step.before, (*step.moves, *turns), apply_line(game, position, turns))


def steps_along(game: Game, position: Position, line: Sequence[Move]) -> list[Step]:
    """Divide a line into the steps that a player with autoplay would take to type it."""
    steps: list[Step] = []
    rest = tuple(line)
    while rest and not position.is_won:
        step = take_step(game, position, rest[:1])
        if step.moves != rest[: len(step.moves)] and not step.after.is_won:
            step = take_step(game, position, rest[:1], auto=False)
        steps.append(step)
        position, rest = step.after, rest[len(step.moves) :]
    return steps
