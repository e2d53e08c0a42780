"""Noticing that a game has nowhere left to go."""

from engine.game import Game
from engine.offers import DeadEnd as DeadEnd
from engine.position import Position


def has_first_move(game: Game, number: int) -> bool:
    """Whether a numbered deal lets the player do anything at all."""
    return bool(game.legal_moves(game.deal(number)))


def dead_end(game: Game, position: Position, unseen: int | None = None) -> DeadEnd | None:
    """Says so only when it is certain, and never on the strength of an unseen card.

    Without `unseen`, the whole stock is taken to be unseen.
    """
    return None if position.is_won else game.dead_end(position, unseen)
