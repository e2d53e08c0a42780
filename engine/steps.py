"""Steps: a player's move together with the automatic moves it sets off. A step undoes as one."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.autoplay import autoplay
from engine.choices import fills_space
from engine.game import Game
from engine.moves import Move, Transfer, Turn, Zone
from engine.moving import after, apply_line
from engine.position import Position
from engine.referee import legal_moves
from engine.stock import waste_moves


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
    left = None if unseen is None else unseen_after(unseen, step)
    automatic, position = autoplay(game, step.after, left)
    step = Step(step.before, (*step.moves, *automatic), position)
    if left and position.stock and _can_only_draw(game, position):
        draws = draws_until_playable(game, position)
        step = Step(step.before, (*step.moves, *draws), apply_line(game, position, draws))
        return with_autoplay(game, step, unseen)
    return step


def _can_only_draw(game: Game, position: Position) -> bool:
    return all(
        isinstance(move, Turn) or _changes_nothing(position, move)
        for move in legal_moves(game, position)
    )


def _changes_nothing(position: Position, move: Transfer) -> bool:
    """Whether `move` only carries a whole column to a space."""
    is_whole = move.source.zone is Zone.COLUMN and move.length == len(position.pile(move.source))
    return is_whole and fills_space(position, move)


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


def draws_until_playable(game: Game, position: Position) -> list[Move]:
    """Draws up to the first card that has somewhere to go, or to the end of the stock."""
    draws: list[Move] = []
    while position.stock:
        draws.append(Turn.DRAW)
        position = after(game, position, Turn.DRAW)
        if waste_moves(game, position, position.waste[-1]):
            break
    return draws
