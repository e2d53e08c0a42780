"""Which cards of the stock the player has seen, and how to reach them.

A position does not say, so callers carry `unseen`: how many cards at the bottom of the stock have
never been turned face up. Every card of a draw counts as turned, since the waste fans them out.
A card that lies face up on the stock counts as unseen until it leaves.
"""

from collections.abc import Iterable, Iterator

from engine.cards import Card
from engine.game import Game
from engine.moves import Move, Transfer, Turn, Zone
from engine.position import Position


def can_turn_for_good(game: Game, position: Position) -> bool:
    """Whether a draw or a redeal is left that does more than take the stock round."""
    return not game.stock_goes_round and bool(game.legal_turns(position))


def unseen_since_deal(game: Game, number: int, moves: Iterable[Move] = ()) -> int:
    """The count after these legal moves from a numbered deal."""
    taken = sum(
        move.source.zone is Zone.STOCK if isinstance(move, Transfer) else move is Turn.DRAW
        for move in moves
    )
    return max(len(game.deal(number).stock) - taken * (game.stock.draw if game.stock else 0), 0)


def within_reach(game: Game, position: Position, unseen: int) -> Iterator[tuple[Card, list[Move]]]:
    """Each seen card that turning the stock brings to the top, soonest first, with the turns."""
    if not game.stock_goes_round:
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
