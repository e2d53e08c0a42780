"""Noticing that a game has nowhere left to go."""

from enum import Enum, auto

from engine.game import Game
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Turn, Zone
from engine.moving import after
from engine.position import Position
from engine.referee import home_moves, legal_moves, refusal

# This runs on every tap. Past the limit the position gets the benefit of the doubt.
_SEARCH_LIMIT = 200


class DeadEnd(Enum):
    NO_MOVES = auto()
    ONLY_CIRCLES = auto()


def dead_end(game: Game, position: Position) -> DeadEnd | None:
    """Says so only when it is certain, and never on the strength of an unseen card."""
    if position.is_won or position.stock or position.redeals or home_moves(game, position):
        return None
    waiting, seen = [position], {_outline(position)}
    while waiting:
        here = waiting.pop()
        moves = legal_moves(game, here)
        if not moves and here is position:
            return DeadEnd.NO_MOVES
        for move in moves:
            there = after(game, here, move)
            if there.cards_left < position.cards_left or not _goes_round(game, here, move, there):
                return None
            if (outline := _outline(there)) not in seen:
                seen.add(outline)
                waiting.append(there)
        if len(seen) > _SEARCH_LIMIT:
            return None
    return DeadEnd.ONLY_CIRCLES


def _outline(position: Position) -> Position:
    return position._replace(columns=tuple(sorted(position.columns)))


def _goes_round(game: Game, before: Position, move: Move, position: Position) -> bool:
    """Whether `move` only cycles the stock, or can be put straight back."""
    if isinstance(move, Turn):
        return True
    if position.cards_hidden < before.cards_hidden:
        return False
    source = move.target
    in_cell = source.zone is Zone.RESERVE and game.reserve and not game.reserve.stacked
    if in_cell or source.zone in FOUNDATIONS:
        source = source._replace(card=before.lead_card(move))
    back = Transfer(source, Place(move.source.zone, move.source.column), move.length)
    return refusal(game, position, back) is None
