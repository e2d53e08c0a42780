"""Several typed moves at once."""

from functools import partial
from typing import NamedTuple

from engine.errors import MoveError
from engine.game import Game
from engine.moves import Move
from engine.notation.faults import FaultInList, NotAMove, WithStandardNotation
from engine.notation.grammar import excerpt
from engine.notation.playthrough import Playthrough
from engine.notation.reading import dialect_of
from engine.notation.splitting import Part, split_moves
from engine.notation.standard import has_standard_notation
from engine.position import Position
from engine.taps.steps import Step


class TypedSteps(NamedTuple):
    """The steps that stand, and the error that stopped the list, if any."""

    steps: list[Step]
    error: MoveError | None = None


def read_moves(game: Game, position: Position, text: str) -> list[Move]:
    """Every move of a typed list, with no autoplay. Raises `MoveError` at the first fault."""
    steps, error = play_typed(game, position, text, auto=False)
    if error:
        raise error
    return [move for step in steps for move in step.moves]


def play_typed(
    game: Game,
    position: Position,
    text: str,
    *,
    auto: bool = True,
    unseen: int | None = None,
    binding: bool = False,
) -> TypedSteps:
    """Play a typed list in a game. Without `unseen`, the whole stock is taken to be unseen.

    A fault cancels the list back to its last reveal. Were that cancelled too, the error
    could tell the player about a card that is hidden again. If the list is `binding`, a fault
    cancels none of the moves before it.
    """
    try:
        parts = dialect_of(game).regroup(split_moves(game, text))
    except MoveError as error:
        return TypedSteps([], error)
    unseen = len(position.stock) if unseen is None else unseen
    start = partial(Playthrough, game, position, unseen, auto=auto, binding=binding)
    played, outcome = _play(game, start(), parts)
    if outcome.error and auto and all(part.is_standard for part in parts):
        # It may be a published solution, which counts on Microsoft's autoplay.
        again = start(as_microsoft=True)
        played_again, outcome_again = _play(game, again, parts)
        if played_again > played:
            return outcome_again
    return outcome


def _play(game: Game, playthrough: Playthrough, parts: list[Part]) -> tuple[int, TypedSteps]:
    """How many parts could be played, and the outcome."""
    for index, part in enumerate(parts):
        try:
            playthrough.play(part)
        except MoveError as error:
            reason, moment = playthrough.cancel(part, error.reason)
            if len(parts) > 1:
                reason = FaultInList(index + 1, excerpt(part.typed), reason, moment)
            is_unread = isinstance(error.reason, NotAMove) and has_standard_notation(game)
            if is_unread or any(other.is_standard for other in parts):
                reason = WithStandardNotation(reason)
            return index, TypedSteps(playthrough.steps, type(error)(reason))
        if playthrough.is_won_by_autoplay:
            break
    playthrough.autoplay()
    return len(parts), TypedSteps(playthrough.steps)
