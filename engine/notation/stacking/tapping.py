"""Finding the tap that a shortcut's label stands for."""

from engine.apply import apply_line
from engine.errors import AmbiguousMoveError, IllegalMoveError
from engine.families.stacking import StackingGame
from engine.moves import Zone
from engine.notation import faults
from engine.notation.grammar import FromStock, Mention, Phrase, RowHome
from engine.notation.stacking.labels import stock_label
from engine.notation.stacking.reading import find_transfer, find_transfers
from engine.offers import Tap, TapKind, move_tap
from engine.position import Position
from engine.rules.refusals import Refusal
from engine.taps.stock import within_reach


def from_stock(game: StackingGame, position: Position, unseen: int, meaning: FromStock) -> Tap:
    if not game.stock_goes_round:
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


def run_home(game: StackingGame, position: Position, unseen: int, meaning: RowHome) -> Tap | None:
    if runs := [tap for tap in game.shortcuts(position, unseen) if tap.kind is TapKind.RUN_HOME]:
        move = find_transfer(game, position, Phrase(meaning.first, meaning.last))
        return next((tap for tap in runs if tap.moves[0] == move), None)
    return None


def row_home(game: StackingGame, position: Position, unseen: int, meaning: RowHome) -> Tap:
    first, last, zones = meaning.first, meaning.last.card, meaning.zones
    assert first.card is not None
    assert last is not None
    if len(zones) > 1:
        zones = (Zone.UP if last.rank > first.card.rank else Zone.DOWN,)
    if zones == (Zone.UP,) or Zone.DOWN in game.zones:
        start = find_transfer(game, position, Phrase(first, Mention(zones)))
        for tap in game.shortcuts(position, unseen):
            if tap.kind is TapKind.SUIT_HOME and (tap.moves[0], tap.cards[-1]) == (start, last):
                return tap
    raise IllegalMoveError(faults.NoSuchRow(first.card, last))
