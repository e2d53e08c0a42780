"""Moves as people read them, such as `7♦ → 8♦` or `6♣ + 7♥`. A label can be typed back in."""

from engine.game import Game
from engine.language import pgettext
from engine.moves import Move, Transfer, Turn
from engine.notation.reading import dialect_of
from engine.offers import Tap, TapKind
from engine.position import Position


def label(game: Game, position: Position, move: Move) -> str:
    """In the language being spoken."""
    if isinstance(move, Transfer):
        return dialect_of(game).label(position, move)
    return pgettext("move label", "Draw") if move is Turn.DRAW else pgettext("move label", "Redeal")


def tap_label(game: Game, position: Position, tap: Tap) -> str:
    """In the language being spoken."""
    match tap.kind:
        case TapKind.MOVE:
            return label(game, position, tap.moves[0])
        case TapKind.ALL_HOME if tap.is_risky:
            return pgettext("move label", "All home (risky)")
        case TapKind.ALL_HOME:
            return pgettext("move label", "All home")
        case TapKind.DRAW_UNTIL_PLAYABLE:
            return pgettext("move label", "Draw until playable")
        case TapKind.FINISH:
            return pgettext("move label", "Finish")
    return dialect_of(game).shortcut_label(position, tap)
