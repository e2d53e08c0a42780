"""Noticing that a game has nowhere left to go."""

from collections import deque
from collections.abc import Iterator
from functools import cache

from engine.families.building.deadlock import is_deadlocked
from engine.families.building.effects import after
from engine.families.building.referee import home_moves, legal_moves, refusal
from engine.families.building.rules import BuildingRules
from engine.families.building.shortcuts import stock_plays
from engine.moves import FOUNDATIONS, Place, Transfer, Zone
from engine.offers import DeadEnd, Doubt
from engine.position import Position, turns_card_up
from engine.taps.stock import can_turn_for_good

# This runs on every tap.
_SEARCH_LIMIT = 200


def dead_end(game: BuildingRules, position: Position, unseen: int | None) -> DeadEnd | Doubt | None:
    if (position.stock and unseen != 0) or home_moves(game, position):
        return None
    if can_turn_for_good(game, position):
        return None
    if not legal_moves(game, position):
        return DeadEnd.NO_MOVES
    return _search(game, position)


def _search(game: BuildingRules, start: Position) -> DeadEnd | Doubt | None:
    """None if some moves turn a card up, get more cards home, or change the table for good.

    While a card is out on loan from a foundation, only the first two count.
    """
    cards_left = start.cards_left
    # Take-backs multiply the positions, so they are left out wherever they provably cannot help.
    try_take_backs = cache(lambda: not is_deadlocked(game, start))
    waiting, seen = deque([start]), {_unordered(start)}
    while waiting:
        here = waiting.popleft()
        for before, move in _transfers(game, here):
            if move.is_take_back and not try_take_backs():
                continue
            if turns_card_up(before, move):
                return None
            there = after(game, before, move)
            if there.cards_left < cards_left:
                return None
            if (table := _unordered(there)) in seen:
                continue
            if there.cards_left == cards_left and not _can_go_back(game, before, move, there):
                return None
            seen.add(table)
            waiting.append(there)
        if len(seen) > _SEARCH_LIMIT:
            return Doubt.TOO_MANY_POSITIONS
    return DeadEnd.ONLY_CIRCLES


def _transfers(game: BuildingRules, position: Position) -> Iterator[tuple[Position, Transfer]]:
    """Each move of a card, with the position that it is made from once the stock is turned."""
    for _, turns, play in stock_plays(game, position, unseen=0):
        turned = position
        for turn in turns:
            turned = after(game, turned, turn)
        yield turned, play
    for move in legal_moves(game, position):
        if isinstance(move, Transfer):
            yield position, move


def _unordered(position: Position) -> Position:
    return position._replace(columns=tuple(sorted(position.columns)))


def _can_go_back(game: BuildingRules, before: Position, move: Transfer, position: Position) -> bool:
    source = move.target
    in_cell = source.zone is Zone.RESERVE and game.reserve and not game.reserve.stacked
    if in_cell or source.zone in FOUNDATIONS:
        source = source._replace(card=before.lead_card(move))
    back = Transfer(source, Place(move.source.zone, move.source.column), move.length)
    return refusal(game, position, back) is None
