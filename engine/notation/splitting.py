"""Parting typed text into its moves."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from engine.errors import UnreadableMoveError
from engine.game import Game
from engine.notation.faults import NothingTyped, NumberOrColumn, TooLong, TooManyTyped
from engine.notation.grammar import tidy
from engine.notation.native import ORDINAL_STOP, ready_to_split, says_nothing, without_lookalikes
from engine.notation.standard import is_standard

MAX_CHARACTERS = 4000
MAX_TYPED_MOVES = 500

# A full stop is no separator between digits, as in 3.7.
_STOP = r"(?<![0-9])\.|\.(?![0-9])"
_SEPARATOR = re.compile(rf"[,;、。!]|{_STOP}|\b(?:and|then)\b", re.IGNORECASE)
_LIST_NUMBER = re.compile(
    r"(?:^|(?<=[,;、。])|(?<=\. ))[ `]*([0-9]{1,3})[.)](?= *[^\s0-9,;.`]| *`\w| +[0-9]+(?![0-9.]))",
    re.MULTILINE,
)


class Part(NamedTuple):
    """The text of one move."""

    typed: str
    is_standard: bool = False
    """Whether it is in FreeCell's standard notation."""


def split_moves(game: Game, text: str) -> list[Part]:
    if len(text) > MAX_CHARACTERS:
        raise UnreadableMoveError(TooLong(MAX_CHARACTERS))
    parts = list(_parts(game, _without_list_numbers(_regular(text))))
    if not parts:
        raise UnreadableMoveError(NothingTyped())
    parts = [part for part in parts if not says_nothing(part.typed)] or parts
    if len(parts) > MAX_TYPED_MOVES:
        raise UnreadableMoveError(TooManyTyped(MAX_TYPED_MOVES))
    return parts


def split_off_last(text: str) -> tuple[str, str]:
    """The finished moves of a half-typed list, and the one still being typed."""
    text = re.sub(r"[;\n]", ",", _regular(text))
    start, end = max((found.span() for found in _SEPARATOR.finditer(text)), default=(0, 0))
    text = text.replace(ORDINAL_STOP, ".")
    return text[:start].strip(" ,"), text[end:]


def _regular(text: str) -> str:
    return ready_to_split(unicodedata.normalize("NFKC", text))


def _parts(game: Game, text: str) -> Iterator[Part]:
    for passage in _SEPARATOR.split(text):
        words = without_lookalikes(tidy(passage)).split()
        if is_standard(game, words):
            yield from (Part(word, is_standard=True) for word in words)
        else:
            lines = re.split(r"[\r\n]", passage.replace(ORDINAL_STOP, "."))
            yield from (Part(line.strip()) for line in lines if tidy(line))


def _without_list_numbers(text: str) -> str:
    """`3.` might be a move from column 3, so only a count of the moves is taken out."""
    numbers = list(map(int, _LIST_NUMBER.findall(text)))
    if not numbers:
        return text
    first = numbers[0] if len(numbers) > 1 else 1
    if _LIST_NUMBER.match(text.lstrip()) and numbers == list(range(first, first + len(numbers))):
        return _LIST_NUMBER.sub("", text)
    raise UnreadableMoveError(NumberOrColumn(numbers[0]))
