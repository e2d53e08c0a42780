"""Completing a half-typed list of moves."""

import re
from contextlib import suppress

from engine.choices import choices
from engine.errors import MoveError
from engine.game import Game
from engine.moves import Move, Turn
from engine.notation.labels import label
from engine.notation.lists import play_typed
from engine.notation.reading import read_move
from engine.position import Position
from engine.referee import refusal

_AS_LETTERS = str.maketrans("♠♥♦♣", "shdc")


def suggestions(game: Game, position: Position, typed: str) -> list[str]:
    """Whole lists that carry on from `typed`. There are none past a move that reveals a card."""
    done, _, fragment = re.sub(r"[;\n]", ",", typed).rpartition(",")
    if done.strip():
        steps, error = play_typed(game, position, done, auto=False)
        if error or any(step.reveals for step in steps):
            return []
        position = steps[-1].after
    likely, rare = choices(game, position)
    turns = [turn for turn in Turn if refusal(game, position, turn) is None]
    offered: list[Move] = [*likely, *turns, *rare]
    moves = [move for move in offered if _begins(game, position, move, fragment)]
    with suppress(MoveError):
        moves.insert(0, read_move(game, position, fragment))
    start = f"{done.strip()}, " if done.strip() else ""
    return [start + label(game, position, move) for move in dict.fromkeys(moves)]


def _begins(game: Game, position: Position, move: Move, fragment: str) -> bool:
    as_labelled = _squeezed(label(game, position, move))
    spellings = (as_labelled, as_labelled.replace("10", "t"), _squeezed(str(move)))
    by_column = str(move).removeprefix("c").replace(" c", " ")
    return by_column.startswith(fragment.strip() + " ") or any(
        spelling.startswith(_squeezed(fragment)) for spelling in spellings
    )


def _squeezed(text: str) -> str:
    return re.sub(r"\(.*?\)|[^a-z0-9]", "", text.lower().translate(_AS_LETTERS))
