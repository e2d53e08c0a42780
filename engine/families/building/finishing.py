"""Playing out a game that is already decided. Whether it is never depends on an unseen card."""

from functools import lru_cache
from itertools import pairwise

from engine.cards import Card
from engine.families.building.effects import after
from engine.families.building.referee import foundations_taking, home_moves
from engine.families.building.rules import BuildingRules
from engine.moves import FOUNDATIONS, Move, Transfer
from engine.position import Position
from engine.taps.stock import within_reach

_SEARCH_LIMIT = 300


def finishing_moves(
    game: BuildingRules, position: Position, unseen: int | None = None
) -> list[Move]:
    """Foundation moves and turns of the stock that win outright, if the player could know it.

    Without `unseen`, the whole stock is taken to be unseen.
    """
    if line := homeward_finish(game, position):
        return [*line]
    if not game.stock_goes_round or position.cards_hidden > len(position.stock):
        return []
    all_seen = not (position.stock if unseen is None else unseen)
    if all_seen or _wins_with_any_stock(game, position):
        return list(_finish_through_stock(game, position))
    return []


def homeward_finish(game: BuildingRules, position: Position) -> list[Transfer]:
    """Foundation moves that win outright, if no card is hidden and there are such."""
    return [] if position.cards_hidden else list(_search_for_finish(game, position))


def copies_out(game: BuildingRules, position: Position, face: Card) -> int:
    """How many copies of a card are not yet home."""
    home = sum(top.suit is face.suit and top.rank >= face.rank for top in position.up)
    home += sum(top.suit is face.suit and top.rank <= face.rank for top in position.down)
    return game.pack.decks - home


@lru_cache(maxsize=64)
def _search_for_finish(game: BuildingRules, position: Position) -> list[Transfer]:
    """Remembered briefly, because the board asks again after autoplay has."""
    waiting: list[tuple[Position, list[Transfer]]] = [(position, [])]
    seen: set[Position] = set()
    while waiting and len(seen) < _SEARCH_LIMIT:
        position, line = waiting.pop()
        if position.is_won:
            return line
        if position not in seen:
            seen.add(position)
            waiting += [
                (after(game, position, move), [*line, move])
                for move in _moves_for_next_card(game, position)
            ]
    return []


def _moves_for_next_card(game: BuildingRules, position: Position) -> list[Transfer]:
    """One move where its card has no rival for a foundation; otherwise all are worth a try."""
    moves = home_moves(game, position)
    for move in moves:
        if copies_out(game, position, position.lead_card(move)) == 1:
            return [move]
    return sorted(moves, key=lambda move: -position.lead_card(move).rank)


def _wins_with_any_stock(game: BuildingRules, position: Position) -> bool:
    """Whether a lowest card still out is sure to be exposed, or else within a draw's reach."""
    assert game.stock is not None
    if game.stock.draw > 1 or game.foundations.down or position.reserve:
        return False
    return all(a.rank >= b.rank for column in position.columns for a, b in pairwise(column))


@lru_cache(maxsize=64)
def _finish_through_stock(game: BuildingRules, position: Position) -> list[Move]:
    """Send home whatever will go, turning the stock only when nothing else does."""
    line: list[Move] = []
    while not position.is_won:
        moves = home_moves(game, position)[:1] or _turns_to_wanted_card(game, position)
        if not moves:
            return []
        for move in moves:
            position = after(game, position, move)
        line += moves
    return line


def _turns_to_wanted_card(game: BuildingRules, position: Position) -> list[Move]:
    for card, turns in within_reach(game, position, unseen=0):
        if any(foundations_taking(game, position, card, zone) for zone in FOUNDATIONS):
            return turns
    return []
