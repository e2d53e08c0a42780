"""Which cards of the stock the player has seen, and how to reach them.

A position does not say, so callers carry `unseen`: how many cards at the bottom of the stock have
never been turned face up. Every card of a draw counts as turned, since the waste fans them out.
"""

from collections.abc import Iterable, Iterator

from engine.cards import Card
from engine.game import Game
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Turn, Zone
from engine.position import Position
from engine.referee import foundations_taking, refusal
from engine.rules import TURN_WASTE_OVER, Space

_WASTE = Place(Zone.WASTE)


def goes_round(game: Game) -> bool:
    """Whether the waste can be turned over without end."""
    return game.stock is not None and game.redeal == TURN_WASTE_OVER


def can_turn_for_good(game: Game, position: Position) -> bool:
    """Whether a draw or a redeal is left that does more than take the stock round."""
    return not goes_round(game) and any(refusal(game, position, turn) is None for turn in Turn)


def unseen_since_deal(game: Game, number: int, moves: Iterable[Move] = ()) -> int:
    """The count after these legal moves from a numbered deal."""
    drawn = sum(move is Turn.DRAW for move in moves) * (game.stock.draw if game.stock else 0)
    return max(len(game.deal(number).stock) - drawn, 0)


def within_reach(game: Game, position: Position, unseen: int) -> Iterator[tuple[Card, list[Move]]]:
    """Each seen card that turning the stock brings to the top, soonest first, with the turns."""
    if not goes_round(game):
        return
    assert game.stock is not None
    cards, drawn = position.waste + position.stock[::-1], len(position.waste)
    turns: list[Move] = []
    passed = {drawn}
    while True:
        turns.append(Turn.REDEAL if drawn == len(cards) else Turn.DRAW)
        drawn = 0 if drawn == len(cards) else min(drawn + game.stock.draw, len(cards))
        if drawn in passed:
            return
        passed.add(drawn)
        if 0 < drawn <= len(cards) - unseen:
            yield cards[drawn - 1], turns.copy()


def waste_moves(game: Game, position: Position, card: Card) -> list[Transfer]:
    """The legal moves of `card` were it on top of the waste, found faster than by `legal_moves`."""
    is_king, guests = card.rank == game.pack.king, game.build.guests
    fits_space = is_king if game.space is Space.KING else game.space is not Space.NOTHING
    targets = [
        Place(zone) for zone in FOUNDATIONS if foundations_taking(game, position, card, zone)
    ]
    targets += [
        Place(Zone.COLUMN, index)
        for index, column in enumerate(position.columns)
        if (card in guests[column[-1]] if column else fits_space)
    ]
    reserve = game.reserve
    if reserve and len(position.reserve) < reserve.size and (is_king or not reserve.kings_only):
        targets.append(Place(Zone.RESERVE))
    return [Transfer(_WASTE, target) for target in targets]
