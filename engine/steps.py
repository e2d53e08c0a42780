"""Steps: a player's move together with the automatic moves it sets off. A step undoes as one."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.autoplay import autoplay
from engine.game import Game
from engine.moves import Move, Transfer, Turn, Zone
from engine.moving import after, apply_line
from engine.position import Position
from engine.referee import legal_moves


class Step(NamedTuple):
    before: Position
    moves: tuple[Move, ...]
    after: Position

    @property
    def reveals(self) -> bool:
        return Turn.DRAW in self.moves or self.after.cards_hidden < self.before.cards_hidden


def take_step(game: Game, position: Position, moves: Sequence[Move], *, auto: bool = True) -> Step:
    """Make the player's `moves`, then autoplay if `auto`. Raises `IllegalMoveError`."""
    step = Step(position, tuple(moves), apply_line(game, position, moves))
    return with_autoplay(game, step) if auto else step


def with_autoplay(game: Game, step: Step) -> Step:
    last = step.moves[-1]
    if isinstance(last, Transfer) and last.is_take_back:
        return step
    automatic, position = autoplay(game, step.after)
    return Step(step.before, (*step.moves, *automatic), position)


def steps_along(game: Game, position: Position, line: Sequence[Move]) -> list[Step]:
    """Divide a line into the steps that a player with autoplay would take to follow it."""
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
        moves = legal_moves(game, position)
        if any(isinstance(move, Transfer) and move.source.zone is Zone.WASTE for move in moves):
            break
    return draws
