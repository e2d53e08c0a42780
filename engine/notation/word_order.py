"""A move that was put into English word for word, with its words in the grammar's order."""

import re

from engine.card_names import RANK_NAMES

ONTO_THAT = "⤶"
"""Follows a target, for the languages whose "onto" comes after it."""

_RANK = rf"(?:{'|'.join(RANK_NAMES)}|10|[2-9ajqkt])"
_SUIT = "(?:spades|hearts|diamonds|clubs)"
_CARD = rf"(?:{_RANK} (?:of )?{_SUIT}|{_SUIT} {_RANK}|{_RANK}[shdc])"
_PLACE = "(?:column [0-9]+|home|up|down|stock|waste|reserve|space)"
_END = rf"(?:{_CARD}|{_PLACE}|{_RANK}|[0-9]+|all)"
_SOURCE = rf"(?:(?:from )?{_END}(?: from {_PLACE})?|(?:from )?{_PLACE} {_CARD})"
_NUMBERS = {name: number for number, name in enumerate(RANK_NAMES, 1)}

_REWORDINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in {
        # "3. Spalte", "tercera columna" and "columna tres" are all column 3.
        r"(?<=[0-9])\.(?![0-9])": " ",
        r"(?:column )?# ?([0-9]+)(?: column(?! [0-9]))?": r"column \1",
        r"column ([0-9]+)|\b([0-9]+) column\b(?! [0-9]+\b(?! column))": r"column \1\2",
        **{rf"column {name}\b(?! (?:of )?{_SUIT})": f"column {n}" for name, n in _NUMBERS.items()},
        # The target came first.
        rf"^({_END})(?: {ONTO_THAT})+ ({_SOURCE})$": r"\2 to \1",
        rf"^({_PLACE}) ({_END})(?: {ONTO_THAT})+ ({_CARD})$": r"\3 from \1 to \2",
        ONTO_THAT: "",
        rf"^to ({_END}) ({_SOURCE})$": r"\2 to \1",
        # The card's place came before the card.
        rf"^(?:from )?({_PLACE}) ({_CARD}) (to {_END}|{_CARD}|{_PLACE})$": r"\2 from \1 \3",
        r"^(?:draw (?:from |of )?stock|(?:from )?stock draw)$": "draw",
        r"^all (?:to )*(?:up|home)$": "all home",
        r"\bto to\b": "to",
    }.items()
]


def in_english_order(words: str) -> str:
    for pattern, replacement in _REWORDINGS:
        words, changes = pattern.subn(replacement, words)
        if changes:
            words = " ".join(words.split())
    return words
