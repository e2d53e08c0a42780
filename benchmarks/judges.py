"""Players that judge the difficulty levels, and have nothing in common with those that set them.

They play on the engine and use nothing of the solver. Those here do not weigh a position: they go
down a checklist, or count the cards that a move sends home.
"""

import random
from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush
from itertools import pairwise

from benchmarks.spider_judge import play_spider
from engine import Game, Move, Position, legal_moves
from engine.families.building import BuildingGame
from engine.families.building.referee import home_moves
from engine.families.clearing import ChainGame, PairingGame
from engine.families.spider import SpiderGame
from engine.moves import Transfer, Turn, Zone
from engine.taps.steps import take_step

_GREEDY_TAPS = 60
_TABLES_WITH_UNDO = 3_000

_Checklist = Callable[[Position, Move], int | None]
"""A move's place on the list, if it has one. Reads no card that is hidden."""


def judges_moves(game: Game, position: Position, chance: random.Random) -> int | None:
    """The judge that suits the game plays once from here. Its moves, or None if it loses."""
    checklist: _Checklist
    match game:
        case BuildingGame() if not game.hides_cards:
            return _play_greedily(game, position, chance)
        case BuildingGame():
            checklist = partial(_building_rank, game)
        case ChainGame():
            checklist = partial(_chain_rank, game)
        case PairingGame():
            checklist = _pairing_rank
        case SpiderGame():
            position, moves = play_spider(game, position, chance)
            return moves if position.is_won else None
        case _:
            raise TypeError(f"No judge plays a {type(game).__name__}.")
    return _play_by_checklist(game, checklist, position, chance)


def _play_by_checklist(
    game: Game, checklist: _Checklist, position: Position, chance: random.Random
) -> int | None:
    """Makes any one of the moves that come first on the checklist, until it is going in circles."""
    visited, moves = set(), 0
    while not position.is_won and position not in visited:
        visited.add(position)
        ranks = {move: checklist(position, move) for move in legal_moves(game, position)}
        first = min(filter(None, ranks.values()), default=None)
        if first is None:
            break
        move = chance.choice([move for move, rank in ranks.items() if rank == first])
        step = take_step(game, position, [move])
        position, moves = step.after, moves + len(step.moves)
    return moves if position.is_won else None


def _chain_rank(game: ChainGame, position: Position, move: Move) -> int:
    """A card that one now in view could follow, then any card, then the stock."""
    if isinstance(move, Turn):
        return 3
    then = game.after(position, move)
    in_view = {card for column in position.columns for card in column if not card.face_down}
    following = (each for each in legal_moves(game, then) if isinstance(each, Transfer))
    return 1 if any(then.lead_card(each) in in_view for each in following) else 2


def _pairing_rank(_: Position, move: Move) -> int:
    """A king, then the pair that takes most from the pyramid, then the stock."""
    if isinstance(move, Turn):
        return 5
    zones = [move.source.zone, move.target.zone]
    return 1 if move.goes_home else 4 - zones.count(Zone.COLUMN)


def _building_rank(game: BuildingGame, position: Position, move: Move) -> int | None:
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


def _frees_a_card_for_home(game: BuildingGame, position: Position, move: Transfer) -> bool:
    return any(home.source == move.source for home in home_moves(game, game.after(position, move)))


def _play_greedily(game: Game, position: Position, chance: random.Random) -> int | None:
    """Makes any move that sends the most cards home. For games with every card face up."""
    visited, moves = {position}, 0
    for _ in range(_GREEDY_TAPS):
        steps = [take_step(game, position, [move]) for move in legal_moves(game, position)]
        steps = [step for step in steps if step.after not in visited]
        if position.is_won or not steps:
            break
        step = min(steps, key=lambda step: (step.after.cards_left, chance.random()))
        position, moves = step.after, moves + len(step.moves)
        visited.add(position)
    return moves if position.is_won else None


def moves_with_undo(game: Game, start: Position) -> int | None:
    """Goes back at will to the tidiest table that it has seen. Only the moves that it keeps count.

    It stands in where every card is face up, and a player who never undoes seldom wins.
    """
    waiting, seen = [(0, 0, start)], {start}
    while waiting and len(seen) < _TABLES_WITH_UNDO:
        _, moves, position = heappop(waiting)
        for move in legal_moves(game, position):
            _, made, there = take_step(game, position, [move])
            if there.is_won:
                return moves + len(made)
            if (table := there._replace(columns=tuple(sorted(there.columns)))) not in seen:
                seen.add(table)
                so_far = moves + len(made)
                heappush(waiting, (_untidiness(there) + so_far, so_far, there))
    return None


def _untidiness(position: Position) -> int:
    pairs = [pair for column in position.columns for pair in pairwise(column)]
    loose = sum(abs(under.rank - card.rank) != 1 for under, card in pairs)
    covering = sum(under.rank < card.rank for under, card in pairs)
    return 3 * position.cards_left + 2 * (loose + covering + len(position.reserve))
