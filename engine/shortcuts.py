"""Several moves that make one decision: a card from the stock, or a suit sent home."""

from collections.abc import Iterator

from engine.cards import Card
from engine.choices import turns_card_up
from engine.game import Game
from engine.moves import Move, Place, Transfer, Zone
from engine.moving import after
from engine.position import Position
from engine.referee import home_moves
from engine.stock import waste_moves, within_reach


def stock_plays(
    game: Game, position: Position, unseen: int
) -> Iterator[tuple[Card, list[Move], Transfer]]:
    """Each move of a seen card within reach, with the card and the turns that bring it up."""
    for card, turns in within_reach(game, position, unseen):
        for move in waste_moves(game, position, card):
            yield card, turns, move


def suit_rows(game: Game, position: Position) -> Iterator[list[Transfer]]:
    """For each foundation move that starts one, the longest row of seen cards that can follow it.

    A row stops where twins could both go next, since which one goes is the player's choice.
    """
    for first in home_moves(game, position):
        row, here, newly_turned = [first], position, set[Place]()
        while True:
            card = here.lead_card(row[-1])
            if turns_card_up(here, row[-1]):
                newly_turned.add(row[-1].source)
            here = after(game, here, row[-1])
            wanted = Card(card.rank + (1 if first.target.zone is Zone.UP else -1), card.suit)
            following = [
                move
                for move in home_moves(game, here)
                if move.target == first.target
                and move.source not in newly_turned
                and here.lead_card(move) == wanted
            ]
            if len(following) != 1:
                break
            row += following
        if len(row) > 1:
            yield row
