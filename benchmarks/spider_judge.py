"""A player that judges Spider's levels. It plays on the engine, and uses nothing of the solver."""

import random
from collections import deque
from functools import lru_cache
from itertools import pairwise

from engine import Move, Position, legal_moves
from engine.apply import apply_line
from engine.cards import KING, Pile
from engine.families.spider import SpiderGame
from engine.moves import Transfer, Turn
from engine.position import changes_nothing, fills_space, turns_card_up

_TABLES_PICTURED = 400


def play_spider(
    game: SpiderGame, position: Position, chance: random.Random
) -> tuple[Position, int]:
    """Makes the shortest row of moves that leaves fewer loose ends, or else deals.

    Gives the position at which it stops, and its moves.
    """
    made = 0
    while not position.is_won:
        moves = _tidying(game, position, chance) or _getting_on(game, position, chance)
        if not moves:
            break
        position, made = apply_line(game, position, moves), made + len(moves)
    return position, made


def _tidying(game: SpiderGame, start: Position, chance: random.Random) -> list[Move]:
    """Breadth first, high cards first, and never past a card that turns up."""
    to_beat, seen = _loose_ends(start), {start}
    waiting: deque[tuple[Position, list[Move]]] = deque([(start, [])])
    while waiting and len(seen) < _TABLES_PICTURED:
        here, way = waiting.popleft()
        options = {move: game.after(here, move) for move in _worth_trying(game, here)}
        gains = {move: to_beat - _loose_ends(there) for move, there in options.items()}
        if better := [move for move in options if gains[move] > 0]:
            chance.shuffle(better)
            return [*way, max(better, key=lambda move: (gains[move], here.lead_card(move).rank))]
        for move, there in options.items():
            if there not in seen and not turns_card_up(here, move):
                seen.add(there)
                waiting.append((there, [*way, move]))
    return []


def _worth_trying(game: SpiderGame, position: Position) -> list[Transfer]:
    """Only a whole run goes to a space, and only to the first."""
    return [
        move
        for move in legal_moves(game, position)
        if isinstance(move, Transfer)
        and game.stand_in(position, move) == move
        and not changes_nothing(position, move)
        and (
            move.length == game.run_length(position.pile(move.source))
            or not fills_space(position, move)
        )
    ]


def _loose_ends(position: Position) -> int:
    return sum(map(_loose_ends_of, position.columns))


@lru_cache(maxsize=1_000)
def _loose_ends_of(column: Pile) -> int:
    """A card counts most if it lies on a hidden one, and least if only its suit is wrong."""
    if not column:
        return 0
    first = 1 if not column[0].face_down and column[0].rank == KING else 3
    return first + sum(
        4 if under.face_down else 3 if under.rank != card.rank + 1 else under.suit is not card.suit
        for under, card in pairwise(column)
    )


def _getting_on(game: SpiderGame, position: Position, chance: random.Random) -> list[Move]:
    """Fill the spaces with any cards that can be spared, and deal."""
    moves: list[Move] = []
    while position.stock and () in position.columns:
        spare = [
            move
            for move in legal_moves(game, position)
            if isinstance(move, Transfer)
            and fills_space(position, move)
            and not changes_nothing(position, move)
        ]
        if not spare:
            return []
        moves.append(max(spare, key=lambda move: (move.length, chance.random())))
        position = game.after(position, moves[-1])
    return [*moves, Turn.DRAW] if position.stock else []
