"""Finding the tap that a typed move or a shortcut's label stands for."""

from engine.autoplay import all_home
from engine.errors import AmbiguousMoveError, IllegalMoveError
from engine.game import Game
from engine.moves import Turn, Zone
from engine.moving import apply_line
from engine.notation import faults
from engine.notation.grammar import FromStock, Meaning, Mention, Phrase, RowHome
from engine.notation.labels import stock_label
from engine.notation.reading import find_transfer, find_transfers
from engine.position import Position
from engine.referee import refusal
from engine.refusals import Refusal
from engine.stock import goes_round, within_reach
from engine.taps import Tap, TapKind, move_tap, shortcuts


def tap_meant(game: Game, position: Position, unseen: int, meaning: Meaning) -> Tap:
    """Raises `IllegalMoveError` or `AmbiguousMoveError`. The tap may have no code."""
    match meaning:
        case Phrase():
            return move_tap(position, find_transfer(game, position, meaning))
        case Turn():
            _check_turn(game, position, meaning)
            return move_tap(position, meaning)
        case FromStock():
            return _from_stock(game, position, unseen, meaning)
        case RowHome():
            return _row_home(game, position, unseen, meaning)
        case TapKind():
            return _by_name(game, position, unseen, meaning)


def _check_turn(game: Game, position: Position, turn: Turn) -> None:
    if reason := refusal(game, position, turn):
        raise IllegalMoveError(reason)


def _by_name(game: Game, position: Position, unseen: int, kind: TapKind) -> Tap:
    """Works wherever it can, even if the board spares its button as saving nothing."""
    if offered := [tap for tap in shortcuts(game, position, unseen) if tap.kind is kind]:
        return offered[0]
    if kind is TapKind.DRAW_UNTIL_PLAYABLE:
        _check_turn(game, position, Turn.DRAW)
        return Tap(kind, "", (Turn.DRAW,))
    if kind is TapKind.FINISH:
        raise IllegalMoveError(faults.NoShortcut.NOT_DECIDED)
    if moves := all_home(game, position):
        return Tap(kind, "", tuple(moves))
    raise IllegalMoveError(faults.NoShortcut.NOTHING_GOES_HOME)


def _from_stock(game: Game, position: Position, unseen: int, meaning: FromStock) -> Tap:
    if not goes_round(game):
        raise IllegalMoveError(faults.NoShortcut.ONE_PASS if game.stock else Refusal.NO_STOCK)
    card, phrase = meaning.card, Phrase(Mention((Zone.WASTE,)), meaning.target)
    if position.waste[-1:] == (card,):
        return move_tap(position, find_transfer(game, position, phrase))
    turns = next((way for seen, way in within_reach(game, position, unseen) if seen == card), None)
    if turns is None:
        raise IllegalMoveError(faults.OutOfReach(card))
    moves = find_transfers(game, apply_line(game, position, turns), phrase)
    if len(moves) > 1:
        labels = tuple(stock_label(game, position, card, move.target) for move in moves)
        raise AmbiguousMoveError(faults.AmbiguousShortcut(labels))
    return Tap(TapKind.STOCK_CARD, "", (*turns, *moves), (card,), moves[0].target)


def _row_home(game: Game, position: Position, unseen: int, meaning: RowHome) -> Tap:
    first, last, zones = meaning
    assert first.card is not None
    if len(zones) > 1:
        zones = (Zone.UP if last.rank > first.card.rank else Zone.DOWN,)
    if zones == (Zone.UP,) or game.foundations.down:
        start = find_transfer(game, position, Phrase(first, Mention(zones)))
        for tap in shortcuts(game, position, unseen):
            if tap.kind is TapKind.SUIT_HOME and (tap.moves[0], tap.cards[-1]) == (start, last):
                return tap
    raise IllegalMoveError(faults.NoSuchRow(first.card, last))
