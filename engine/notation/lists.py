"""Several typed moves at once."""

from typing import NamedTuple

from engine.errors import IllegalMoveError, MoveError
from engine.game import Game
from engine.moves import Move
from engine.notation.faults import FaultInList
from engine.notation.grammar import excerpt, split_moves
from engine.notation.reading import read_move
from engine.position import Position
from engine.steps import Step, take_step, with_autoplay


class TypedSteps(NamedTuple):
    """The steps that stand, and the error that stopped the list, if any."""

    steps: list[Step]
    error: MoveError | None = None


def read_moves(game: Game, position: Position, text: str) -> list[Move]:
    """Every move of a typed list, with no autoplay. Raises `MoveError` at the first fault."""
    steps, error = _read_steps(game, position, split_moves(text), auto=False)
    if error:
        raise error
    return [step.moves[0] for step in steps]


def play_typed(game: Game, position: Position, text: str, *, auto: bool = True) -> TypedSteps:
    """Play a typed list in a game.

    A fault cancels the list back to its last reveal. Were that cancelled too, the error
    could tell the player about a card that is hidden again.
    """
    try:
        parts = split_moves(text)
    except MoveError as error:
        return TypedSteps([], error)
    steps, fault = _read_steps(game, position, parts, auto=auto)
    while fault and steps and not steps[-1].reveals:
        steps.pop()
    if steps and auto:
        steps[-1] = with_autoplay(game, steps[-1])
    return TypedSteps(steps, fault)


def _read_steps(game: Game, position: Position, parts: list[str], *, auto: bool) -> TypedSteps:
    steps: list[Step] = []
    for number, typed in enumerate(parts, 1):
        try:
            try:
                move = read_move(game, position, typed)
            except IllegalMoveError:
                if not (auto and steps):
                    raise
                # The player may be counting on cards that autoplay would have cleared by now.
                steps[-1] = with_autoplay(game, steps[-1])
                position = steps[-1].after
                if position.is_won:
                    break
                move = read_move(game, position, typed)
        except MoveError as error:
            in_list = FaultInList(number, excerpt(typed), error.reason)
            return TypedSteps(steps, type(error)(in_list if len(parts) > 1 else error.reason))
        steps.append(take_step(game, position, [move], auto=False))
        position = steps[-1].after
    return TypedSteps(steps)
