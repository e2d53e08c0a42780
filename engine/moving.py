"""What a move does to a position."""

from collections.abc import Iterable

from engine.cards import Card, Pile
from engine.errors import IllegalMoveError
from engine.game import Game
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Turn, Zone
from engine.position import Position, foundation_order
from engine.referee import refusal

_RANK_STEP = {Zone.UP: 1, Zone.DOWN: -1}


def apply_move(game: Game, position: Position, move: Move) -> Position:
    """The position after `move`, with no autoplay. Raises `IllegalMoveError`."""
    if reason := refusal(game, position, move):
        raise IllegalMoveError(reason)
    return after(game, position, move)


def apply_line(game: Game, position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = apply_move(game, position, move)
    return position


def after(game: Game, position: Position, move: Move) -> Position:
    """Like `apply_move`, for a move already known to be legal."""
    if isinstance(move, Transfer):
        position, cards = _pick_up(game, position, move.source, move.length)
        return _put_down(position, move.target, cards)
    if move is Turn.DRAW:
        assert game.stock is not None
        kept, drawn = position.stock[: -game.stock.draw], position.stock[-game.stock.draw :]
        return position._replace(stock=kept, waste=position.waste + drawn[::-1])
    assert game.redeal is not None
    return game.redeal.gather(position)._replace(redeals=max(position.redeals - 1, 0))


def _pick_up(game: Game, position: Position, source: Place, length: int) -> tuple[Position, Pile]:
    pile = position.pile(source)
    if source.card is None:
        rest, cards = pile[:-length], pile[-length:]
        if rest and rest[-1].face_down:
            rest = (*rest[:-1], rest[-1].turned_up())
    else:
        rest, cards = _without(pile, source.card), (source.card,)
        if source.zone in FOUNDATIONS:
            beneath = _beneath(source.card, source.zone)
            if 1 <= beneath.rank <= game.pack.king:
                rest = foundation_order((*rest, beneath))
    return _with_pile(position, source, rest), cards


def _put_down(position: Position, target: Place, cards: Pile) -> Position:
    pile = position.pile(target)
    if target.zone in FOUNDATIONS:
        others = _without(pile, _beneath(cards[0], target.zone))
        return _with_pile(position, target, foundation_order(others + cards))
    return _with_pile(position, target, pile + cards)


def _beneath(card: Card, foundation: Zone) -> Card:
    """The card under this one on a foundation; under the base, a rank that no card has."""
    return Card(card.rank - _RANK_STEP[foundation], card.suit)


def _without(pile: Pile, card: Card) -> Pile:
    if card not in pile:
        return pile
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]


def _with_pile(position: Position, place: Place, pile: Pile) -> Position:
    match place.zone:
        case Zone.COLUMN:
            columns, index = position.columns, place.column
            return position._replace(columns=(*columns[:index], pile, *columns[index + 1 :]))
        case Zone.WASTE:
            return position._replace(waste=pile)
        case Zone.RESERVE:
            return position._replace(reserve=pile)
        case Zone.UP:
            return position._replace(up=pile)
        case Zone.DOWN:
            return position._replace(down=pile)
