"""Players that judge the difficulty levels, and have nothing in common with those that set them.

They play on the engine and use nothing of the solver. Neither weighs a position: one goes down a
checklist, and the other counts the cards that a move sends home.
"""

import random

from engine import Game, Move, Position, legal_moves
from engine.autoplay import autoplay
from engine.moves import Transfer, Turn, Zone
from engine.moving import after
from engine.referee import home_moves

_GREEDY_TAPS = 60


def checklist_player_wins(game: Game, position: Position, chance: random.Random) -> bool:
    """Makes any one of the moves that come first on the checklist, until it is going in circles."""
    visited = set()
    while not position.is_won and position not in visited:
        visited.add(position)
        ranks = {move: _rank(game, position, move) for move in legal_moves(game, position)}
        first = min(filter(None, ranks.values()), default=None)
        if first is None:
            break
        move = chance.choice([move for move, rank in ranks.items() if rank == first])
        position = _tap(game, position, move)
    return position.is_won


def _rank(game: Game, position: Position, move: Move) -> int | None:
    """A move's place on the checklist, if it has one. Reads no card that is hidden."""
    if isinstance(move, Turn):
        return 7
    if move.is_take_back:
        return None
    from_column = move.source.zone is Zone.COLUMN
    left = position.pile(move.source)[: -move.length]
    if from_column and left and left[-1].face_down:
        return 1
    if move.source.zone is Zone.WASTE:
        return 6 if move.target.zone is Zone.RESERVE else 2
    if move.goes_home:
        return 3
    if not from_column:
        return 4
    if move.target.zone is not Zone.COLUMN:
        return None
    onto_card = bool(position.pile(move.target))
    if not left:
        return 4 if onto_card else None
    if not game.build.allows(position.lead_card(move), left[-1]):
        return 4
    return 5 if _frees_a_card_for_home(game, position, move) else None


def _frees_a_card_for_home(game: Game, position: Position, move: Transfer) -> bool:
    return any(home.source == move.source for home in home_moves(game, after(game, position, move)))


def greedy_player_wins(game: Game, position: Position, chance: random.Random) -> bool:
    """Makes any move that sends the most cards home. For games with every card face up."""
    visited = {position}
    for _ in range(_GREEDY_TAPS):
        results = [_tap(game, position, move) for move in legal_moves(game, position)]
        results = [result for result in results if result not in visited]
        if position.is_won or not results:
            break
        position = min(results, key=lambda result: (result.cards_left, chance.random()))
        visited.add(position)
    return position.is_won


def _tap(game: Game, position: Position, move: Move) -> Position:
    return autoplay(game, after(game, position, move))[1]
