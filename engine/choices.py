"""The legal moves as a player is offered them: equivalents folded, the likely ones first.

Only what lies face up decides what is offered and in which order.
"""

from typing import NamedTuple

from engine.game import Game
from engine.moves import FOUNDATIONS, Transfer, Zone
from engine.moving import after
from engine.position import Position
from engine.referee import foundations_taking, home_moves, legal_moves
from engine.rules import Runs


class Choices(NamedTuple):
    likely: list[Transfer]
    rare: list[Transfer]
    """Take-backs, and moves that free nothing."""


def choices(game: Game, position: Position) -> Choices:
    """One move for each distinct thing that the player can do with a card."""
    found = Choices([], [])
    moves = [move for move in legal_moves(game, position) if isinstance(move, Transfer)]
    for move in sorted(moves, key=lambda move: _order(game, position, move)):
        if representative(game, position, move) == move:
            (found.rare if _is_rare(game, position, move) else found.likely).append(move)
    return found


def representative(game: Game, position: Position, move: Transfer) -> Transfer:
    """The move that stands for all those equivalent to this legal one."""
    if move.target.zone is Zone.DOWN and game.foundations_meet:
        upward = move._replace(target=move.target._replace(zone=Zone.UP))
        return upward if upward in home_moves(game, position) else move
    # A redeal gathers the columns in order, so until the last one each space is different.
    if fills_space(position, move) and not position.redeals:
        return move._replace(target=move.target._replace(column=position.columns.index(())))
    return move


def fills_space(position: Position, move: Transfer) -> bool:
    return move.target.zone is Zone.COLUMN and not position.columns[move.target.column]


def turns_card_up(position: Position, move: Transfer) -> bool:
    left_behind = position.pile(move.source)[: -move.length]
    return bool(left_behind) and left_behind[-1].face_down


def _order(game: Game, position: Position, move: Transfer) -> tuple[bool, ...]:
    return (
        not move.goes_home,
        move.is_take_back,
        not _makes_headway(game, position, move),
        move.target.zone is Zone.RESERVE,
        fills_space(position, move),
        move.source.zone is Zone.COLUMN,
    )


def _makes_headway(game: Game, position: Position, move: Transfer) -> bool:
    """Whether `move` frees the waste, a face-down card, or a card that a foundation wants."""
    if move.source.zone is not Zone.COLUMN:
        return move.source.zone is Zone.WASTE
    left_behind = position.pile(move.source)[: -move.length]
    return bool(left_behind) and (
        left_behind[-1].face_down
        or any(foundations_taking(game, position, left_behind[-1], zone) for zone in FOUNDATIONS)
    )


def _is_rare(game: Game, position: Position, move: Transfer) -> bool:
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


def _frees_card(game: Game, position: Position, move: Transfer) -> bool:
    """Whether the card that `move` uncovers could then go somewhere it could not go before."""
    then = after(game, position, move)
    moves = legal_moves(game, then) if game.runs is Runs.NEVER else home_moves(game, then)
    return any(isinstance(next_, Transfer) and next_.source == move.source for next_ in moves)
