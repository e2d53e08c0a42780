"""Which dialect a game speaks, and the typed moves that mean the same in all."""

from functools import lru_cache

from engine.cards import Card
from engine.errors import AmbiguousMoveError, IllegalMoveError
from engine.families.clearing import ChainGame, PairingGame
from engine.families.stacking import StackingGame
from engine.game import Game
from engine.moves import Move, Turn
from engine.notation.clearing.chains import ChainDialect
from engine.notation.clearing.pairs import PairDialect
from engine.notation.dialect import Dialect, Reading
from engine.notation.faults import NoShortcut, NotInView, WhichSuit
from engine.notation.grammar import Meaning
from engine.notation.stacking.dialect import StackingDialect
from engine.offers import Tap, TapKind, move_tap
from engine.position import Position

_NO_SHORTCUT = {
    TapKind.ALL_HOME: NoShortcut.NOTHING_GOES_HOME,
    TapKind.DRAW_UNTIL_PLAYABLE: NoShortcut.ONE_DRAW_AT_A_TIME,
    TapKind.FINISH: NoShortcut.NOT_DECIDED,
}


@lru_cache(maxsize=64)
def dialect_of(game: Game) -> Dialect:
    match game:
        case StackingGame():
            return StackingDialect(game)
        case ChainGame():
            return ChainDialect(game)
        case PairingGame():
            return PairDialect(game)
    raise TypeError(f"{type(game).__name__} has no dialect")


def tap_meant(game: Game, position: Position, unseen: int, meaning: Meaning) -> Tap:
    """Raises `IllegalMoveError` or `AmbiguousMoveError`. The tap may have no code."""
    match meaning:
        case Turn():
            _check_turn(game, position, meaning)
            return move_tap(position, meaning)
        case TapKind():
            return _by_name(game, position, unseen, meaning)
    return dialect_of(game).tap_meant(position, unseen, meaning)


def only_tap(game: Game, position: Position, unseen: int, readings: list[Reading]) -> Tap:
    """For the one reading that can be played. Raises as `tap_meant` does."""
    playable: dict[tuple[Move, ...] | Reading, Reading] = {}
    taps, refusals = [], []
    for reading in readings:
        try:
            taps.append(tap_meant(game, position, unseen, reading.meaning))
            playable.setdefault(taps[-1].moves, reading)
        except AmbiguousMoveError as error:
            playable[reading], doubt = reading, error
        except IllegalMoveError as error:
            refusals.append(error)
    if not playable:
        raise min(refusals, key=lambda error: isinstance(error.reason, NotInView))
    if len(playable) > 1:
        raise AmbiguousMoveError(WhichSuit(_differences(list(playable.values()))))
    if not taps:
        raise doubt
    return taps[0]


def _differences(readings: list[Reading]) -> tuple[tuple[Card, ...], ...]:
    by_place = zip(*(reading.lettered for reading in readings), strict=True)
    return tuple(zip(*(cards for cards in by_place if len(set(cards)) > 1), strict=True))


def _check_turn(game: Game, position: Position, turn: Turn) -> None:
    if reason := game.refusal(position, turn):
        raise IllegalMoveError(reason)


def _by_name(game: Game, position: Position, unseen: int, kind: TapKind) -> Tap:
    """Works wherever it can, even if the board spares its button as saving nothing."""
    if offered := [tap for tap in game.shortcuts(position, unseen) if tap.kind is kind]:
        return offered[0]
    is_draw = kind is TapKind.DRAW_UNTIL_PLAYABLE
    if is_draw:
        _check_turn(game, position, Turn.DRAW)
    if moves := game.moves_by_name(position, unseen, kind):
        return Tap(kind, "", tuple(moves[:1] if is_draw else moves))
    raise IllegalMoveError(_NO_SHORTCUT[kind])
