"""Completing a half-typed list of moves."""

import re
from contextlib import suppress
from functools import reduce

from engine.errors import MoveError
from engine.game import Game
from engine.notation.labels import tap_label
from engine.notation.lists import play_typed
from engine.notation.native import folded
from engine.notation.reading import dialect_of, tap_meant
from engine.notation.spelling import spelling_out
from engine.notation.splitting import split_off_last
from engine.notation.standard import Cells, is_standard
from engine.position import Position
from engine.taps.finding import Tap, TapKind
from engine.taps.steps import unseen_after

_AS_LETTERS = str.maketrans("♠♥♦♣", "shdc")


def suggestions(
    game: Game, position: Position, typed: str, *, unseen: int | None = None
) -> list[str]:
    """Whole lists that carry on from `typed`. There are none past a move that reveals a card."""
    unseen = len(position.stock) if unseen is None else unseen
    done, fragment = split_off_last(typed)
    if done:
        steps, error = play_typed(game, position, done, auto=False, unseen=unseen)
        if error or any(step.reveals for step in steps):
            return []
        position, unseen = steps[-1].after, reduce(unseen_after, steps, unseen)
    fixed, likely, rare = game.taps(position, unseen)
    found = [tap for tap in (*likely, *fixed, *rare) if _begins(game, position, tap, fragment)]
    with suppress(MoveError):
        word = fragment.strip().lower()
        # Which card a letter stands for depends on the moves before it.
        is_plain = is_standard(game, [word]) and not (done and word[0].isalpha())
        meaning = Cells(position).read(word) if is_plain else dialect_of(game).read(fragment)
        found.insert(0, tap_meant(game, position, unseen, meaning))
    start = f"{done}, " if done else ""
    return list(dict.fromkeys(start + tap_label(game, position, tap) for tap in found))


def _begins(game: Game, position: Position, tap: Tap, fragment: str) -> bool:
    spellings = []
    for in_full in (False, True):
        with spelling_out(in_full):
            spellings.append(_squeezed(tap_label(game, position, tap)))
    # In full, "t" would begin every two and three as well as every ten.
    if len(_squeezed(fragment)) < 3:
        spellings.pop()
    spellings.append(spellings[0].replace("10", "t"))
    if tap.kind is TapKind.MOVE:
        by_column = tap.code.removeprefix("c").replace(" c", " ")
        if by_column.startswith(fragment.strip() + " "):
            return True
        spellings.append(_squeezed(tap.code))
    return any(spelling.startswith(_squeezed(fragment)) for spelling in spellings)


def _squeezed(text: str) -> str:
    return re.sub(r"\(.*?\)|[\W_]", "", folded(text).translate(_AS_LETTERS))
