"""Completing a half-typed list of moves."""

import re
from contextlib import suppress
from functools import reduce

from engine.errors import MoveError
from engine.game import Game
from engine.notation.grammar import Meaning
from engine.notation.labels import tap_label
from engine.notation.lists import play_typed
from engine.notation.native import folded
from engine.notation.reading import dialect_of, tap_meant
from engine.notation.spelling import spelling_out
from engine.notation.splitting import split_off_last
from engine.notation.standard import Cells, is_standard
from engine.notation.suit_letters import spellings
from engine.position import Position
from engine.taps.finding import Tap, TapKind
from engine.taps.steps import unseen_after

_AS_LETTERS = str.maketrans("♠♥♦♣", "shdc")
_MOST_STARTS = 5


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
    starts = [text for text, _cards in spellings(fragment)] or [fragment]
    found = [
        tap
        for tap in (*likely, *fixed, *rare)
        if any(_begins(game, position, tap, start) for start in starts[:_MOST_STARTS])
    ]
    for meaning in reversed(_meanings(game, position, fragment, is_first=not done)):
        with suppress(MoveError):
            found.insert(0, tap_meant(game, position, unseen, meaning))
    start = f"{done}, " if done else ""
    return list(dict.fromkeys(start + tap_label(game, position, tap) for tap in found))


def _meanings(game: Game, position: Position, fragment: str, *, is_first: bool) -> list[Meaning]:
    word = fragment.strip().lower()
    try:
        # Which card a letter stands for depends on the moves before it.
        if is_standard(game, [word]) and (is_first or not word[0].isalpha()):
            return [Cells(position).read(word)]
        return [reading.meaning for reading in dialect_of(game).readings(fragment)]
    except MoveError:
        return []


def _begins(game: Game, position: Position, tap: Tap, fragment: str) -> bool:
    forms = []
    for in_full in (False, True):
        with spelling_out(in_full):
            forms.append(_squeezed(tap_label(game, position, tap)))
    # In full, "t" would begin every two and three as well as every ten.
    if len(_squeezed(fragment)) < 3:
        forms.pop()
    forms.append(forms[0].replace("10", "t"))
    if tap.kind is TapKind.MOVE:
        by_column = tap.code.removeprefix("c").replace(" c", " ")
        if by_column.startswith(fragment.strip() + " "):
            return True
        forms.append(_squeezed(tap.code))
    return any(form.startswith(_squeezed(fragment)) for form in forms)


def _squeezed(text: str) -> str:
    return re.sub(r"\(.*?\)|[\W_]", "", folded(text).translate(_AS_LETTERS))
