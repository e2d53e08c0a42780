"""Working out which legal move a person means by what they typed."""

from engine.errors import AmbiguousMoveError, IllegalMoveError
from engine.families.stacking import StackingGame
from engine.moves import Move, Place, Transfer, Zone
from engine.notation import faults
from engine.notation.grammar import Phrase
from engine.notation.names import End, PileName
from engine.notation.stacking.labels import label_for
from engine.notation.stacking.locating import find_sources, find_targets
from engine.position import Position, fills_space
from engine.reason import Reason

_Lift = tuple[Place, int]


def find_transfer(game: StackingGame, position: Position, phrase: Phrase) -> Transfer:
    """The one legal move meant. Raises `IllegalMoveError` or `AmbiguousMoveError`."""
    moves = find_transfers(game, position, phrase)
    if len(moves) > 1:
        meanings = tuple((move, label_for(game, position, move)) for move in moves)
        raise AmbiguousMoveError(faults.Ambiguous(meanings))
    return moves[0]


def find_transfers(game: StackingGame, position: Position, phrase: Phrase) -> list[Transfer]:
    """Each distinct legal move that may be meant. Raises `IllegalMoveError` if there is none."""
    lifts = _liftable(game, position, find_sources(game, position, phrase.source))
    if phrase.target is None:
        moves = _best_kind(_legal(game, position, lifts, game.targets(position)))
        if not moves:
            card = position.card_at(*lifts[0])
            raise IllegalMoveError(faults.NowhereToGo(card, game.build))
    else:
        try:
            moves = _legal_or_explain(
                game, position, lifts, find_targets(game, position, phrase.target)
            )
        except IllegalMoveError as error:
            raise IllegalMoveError(
                _with_alternatives(game, position, lifts, error.reason)
            ) from None
    return _break_ties(game, position, phrase, moves)


def _liftable(game: StackingGame, position: Position, lifts: list[_Lift]) -> list[_Lift]:
    reasons = [game.lifting_refusal(position, *lift) for lift in lifts]
    if reasons[0] and all(reasons):
        raise IllegalMoveError(faults.CannotMove(position.card_at(*lifts[0]), reasons[0]))
    return [lift for lift, reason in zip(lifts, reasons, strict=True) if reason is None]


def _legal(
    game: StackingGame, position: Position, lifts: list[_Lift], places: list[Place]
) -> list[Transfer]:
    moves = (Transfer(source, place, length) for source, length in lifts for place in places)
    return [move for move in moves if game.refusal(position, move) is None]


def _legal_or_explain(
    game: StackingGame, position: Position, lifts: list[_Lift], places: list[Place]
) -> list[Transfer]:
    if moves := _legal(game, position, lifts, places):
        return moves
    tried = [Transfer(source, places[0], length) for source, length in lifts]
    refused = [(move, rule) for move in tried if (rule := game.refusal(position, move))]
    # If some run would fit but for its length, that is the refusal the player needs to hear.
    move, rule = min(refused, key=lambda pair: pair[1] is game.build)
    raise IllegalMoveError(faults.CannotGoThere(position.lead_card(move), rule))


def _best_kind(moves: list[Transfer]) -> list[Transfer]:
    """A source alone goes to a foundation, failing that a column, failing that the reserve."""
    return (
        [move for move in moves if move.goes_home]
        or [move for move in moves if move.target.zone is Zone.COLUMN]
        or moves
    )


def _break_ties(
    game: StackingGame, position: Position, phrase: Phrase, moves: list[Transfer]
) -> list[Transfer]:
    if phrase.source.canonical and phrase.target and phrase.target.canonical:
        moves = [move for move in moves if move.length == 1] or moves
    if len(moves) == 1:
        return moves
    kept: dict[Place | Move, Transfer] = {}
    for move in sorted(moves, key=lambda move: (-move.length, move.target.column)):
        # One source and one target make one move, whatever its length. Spaces are all alike.
        one_card = game.stand_in(position, move._replace(length=1))
        kept.setdefault(move.source if fills_space(position, move) else one_card, move)
    return list(kept.values())


def _with_alternatives(
    game: StackingGame, position: Position, lifts: list[_Lift], fault: Reason
) -> Reason:
    card = position.card_at(*lifts[0])
    places = (
        End(PileName.SPACE)
        if fills_space(position, move)
        else label_for(game, position, move).target
        for move in _legal(game, position, lifts, game.targets(position))
        if position.lead_card(move) == card
    )
    return faults.WrongTarget(fault, card, tuple(dict.fromkeys(places)))
