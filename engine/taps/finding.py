"""What one tap can do. Only what the player has seen decides what is offered, and in what order."""

from collections.abc import Sequence

from engine.errors import UnreadableMoveError
from engine.game import Game
from engine.moves import Move, parse_move
from engine.offers import Tap, TapKind, move_tap
from engine.position import Position
from engine.taps.steps import Step, take_step

__all__ = ["Tap", "TapKind", "find_tap", "move_tap", "moves_for", "moves_of", "take_tap"]

# These mean the same in any position, whether or not they are on offer.
_BY_NAME = {"home": TapKind.ALL_HOME, "skip": TapKind.DRAW_UNTIL_PLAYABLE}


def find_tap(game: Game, position: Position, unseen: int, code: str) -> Tap | None:
    """The tap that `code` names here, if any. Every legal move has one, offered or not."""
    try:
        move = parse_move(code)
    except UnreadableMoveError:
        return next((tap for tap in game.shortcuts(position, unseen) if tap.code == code), None)
    return None if game.refusal(position, move) else move_tap(position, move)


def moves_for(game: Game, position: Position, unseen: int, code: str) -> Sequence[Move]:
    """What the tap that `code` names would do here: nothing, if there is no such tap."""
    if kind := _BY_NAME.get(code):
        return game.moves_by_name(position, unseen, kind)
    tap = find_tap(game, position, unseen, code)
    return moves_of(game, position, unseen, tap) if tap else ()


def take_tap(game: Game, position: Position, unseen: int, tap: Tap, *, auto: bool) -> Step:
    """Make a tap of this position, then autoplay if `auto`."""
    moves = moves_of(game, position, unseen, tap)
    return take_step(game, position, moves, auto=auto, unseen=unseen)


def moves_of(game: Game, position: Position, unseen: int, tap: Tap) -> tuple[Move, ...]:
    """All of a tap's own moves. Not to be shown before they are made."""
    if tap.kind in (TapKind.DRAW_UNTIL_PLAYABLE, TapKind.FINISH):
        return tuple(game.moves_by_name(position, unseen, tap.kind))
    return tap.moves
