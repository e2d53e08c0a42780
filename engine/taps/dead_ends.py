"""Noticing that a game has nowhere left to go."""

from functools import lru_cache

from engine.game import Game
from engine.offers import DeadEnd as DeadEnd
from engine.offers import Doubt
from engine.position import Position


def has_first_move(game: Game, number: int) -> bool:
    """Whether a numbered deal lets the player do anything at all."""
    return bool(game.legal_moves(game.deal(number)))


def dead_end(game: Game, position: Position, unseen: int | None = None) -> DeadEnd | None:
    """Says so only when it is certain, and never on the strength of an unseen card.

    Without `unseen`, the whole stock is taken to be unseen.
    """
    found = _look(game, position, unseen)
    return found if isinstance(found, DeadEnd) else None


def is_in_doubt(game: Game, position: Position, unseen: int) -> bool:
    """Whether only the solver's `can_get_on` could tell if this is a dead end."""
    return isinstance(_look(game, position, unseen), Doubt)


# One tap asks several times.
@lru_cache(maxsize=16)
def _look(game: Game, position: Position, unseen: int | None) -> DeadEnd | Doubt | None:
    return None if position.is_won else game.dead_end(position, unseen)
