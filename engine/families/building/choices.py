"""The legal moves as a player is offered them: equivalents folded, the likely ones first.

Only what lies face up decides what is offered and in which order.
"""

from typing import NamedTuple

from engine.families.building.effects import after
from engine.families.building.referee import foundations_taking, home_moves, legal_moves
from engine.families.building.rules import BuildingRules
from engine.moves import FOUNDATIONS, Transfer, Zone
from engine.position import Position, fills_space


class Choices(NamedTuple):
    likely: list[Transfer]
    rare: list[Transfer]
    """Take-backs, and moves that free nothing."""


def choices(game: BuildingRules, position: Position) -> Choices:
    """One move for each distinct thing that the player can do with a card."""
    found = Choices([], [])
    moves = [move for move in legal_moves(game, position) if isinstance(move, Transfer)]
    for move in sorted(moves, key=lambda move: _order(game, position, move)):
        if game.stand_in(position, move) == move:
            (found.rare if _is_rare(game, position, move) else found.likely).append(move)
    return found


def _order(game: BuildingRules, position: Position, move: Transfer) -> tuple[bool, ...]:
    return (
        not move.goes_home,
        move.is_take_back,
        not _makes_headway(game, position, move),
        move.target.zone is Zone.RESERVE,
        fills_space(position, move),
        move.source.zone is Zone.COLUMN,
    )


def _makes_headway(game: BuildingRules, position: Position, move: Transfer) -> bool:
    """Whether `move` frees the waste, a face-down card, or a card that a foundation wants."""
    if move.source.zone is not Zone.COLUMN:
        return move.source.zone is Zone.WASTE
    left_behind = position.pile(move.source)[: -move.length]
    return bool(left_behind) and (
        left_behind[-1].face_down
        or any(foundations_taking(game, position, left_behind[-1], zone) for zone in FOUNDATIONS)
    )


def _is_rare(game: BuildingRules, position: Position, move: Transfer) -> bool:
    if move.is_take_back:
        return True
    if move.target.zone is not Zone.COLUMN:
        return False
    host = position.pile(move.target)[-1:]
    if not host and move.target.column != position.columns.index(()):
        return True
    if move.source.zone is not Zone.COLUMN:
        return False
    left_behind = position.pile(move.source)[: -move.length]
    if not host or not left_behind:
        return not host and not left_behind
    old_host = left_behind[-1]
    equivalent = game.build.allows(position.lead_card(move), old_host)
    return equivalent and old_host.rank == host[0].rank and not _frees_card(game, position, move)


def _frees_card(game: BuildingRules, position: Position, move: Transfer) -> bool:
    """Whether the card that `move` uncovers could then go somewhere it could not go before."""
    then = after(game, position, move)
    moves = home_moves(game, then) if game.has_runs else legal_moves(game, then)
    return any(isinstance(next_, Transfer) and next_.source == move.source for next_ in moves)
