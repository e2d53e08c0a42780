"""Splitting typed text into what it mentions, without looking at the table."""

import re
import unicodedata
from typing import NamedTuple

from engine.card_names import RANK_NAMES
from engine.cards import RANK_CODES, Card, Suit
from engine.errors import UnreadableMoveError
from engine.moves import FOUNDATIONS, Turn, Zone
from engine.notation.faults import IsAButton, NotAMove, NothingTyped, TooLong, TooManyTyped

MAX_CHARACTERS = 4000
MAX_TYPED_MOVES = 500


class Mention(NamedTuple):
    """One end of a typed move. Whatever was not said is None, and matches anything."""

    zones: tuple[Zone, ...] = tuple(Zone)
    column: int | None = None
    length: int | None = None
    card: Card | None = None
    space: bool = False
    canonical: bool = False


class Phrase(NamedTuple):
    source: Mention
    target: Mention | None


_RANKS = {
    **{code.lower(): rank for rank, code in enumerate(RANK_CODES, 1)},
    **{name: rank for rank, name in enumerate(RANK_NAMES, 1)},
    "10": 10,
}
_ZONES = {
    **dict.fromkeys(("foundations", "foundation", "home", "f"), FOUNDATIONS),
    **dict.fromkeys(("reserve", "free cell", "freecell", "cells", "cell", "r"), (Zone.RESERVE,)),
    **dict.fromkeys(("waste", "w"), (Zone.WASTE,)),
    "up": (Zone.UP,),
    "down": (Zone.DOWN,),
}
_TURNS = {"d": Turn.DRAW, "draw": Turn.DRAW, "redeal": Turn.REDEAL}
_SUIT_SYMBOLS = {"♠♤": "spades", "♥♡❤": "hearts", "♦♢": "diamonds", "♣♧": "clubs"}
_SPELLINGS = str.maketrans(
    {symbol: f" {name} " for symbols, name in _SUIT_SYMBOLS.items() for symbol in symbols}
    | dict.fromkeys("→➡⇒‐‑‒–—−", "-")
    | dict.fromkeys("`\ufe0e\ufe0f\u200b\ufeff", "")
)

_SUIT_WORD = "(?:spade|heart|diamond|club)s?"
_ZONE = "|".join(_ZONES)
_NUMBER = "[0-9]{1,9}(?![0-9])"
# A suit letter may stand apart ("7 d"), unless it begins something else ("7 down", "3 c4").
_CARD = re.compile(
    rf"(?:(?P<prefix>r|up|down) ?: ?)?(?P<rank>{'|'.join(_RANKS)})"
    rf"(?P<suit> ?(?:of )?{_SUIT_WORD}|[shdc]| [shdc](?![a-z0-9]))"
)
_COLUMN = re.compile(
    rf"(?P<word>c|col|column)? ?(?P<number>{_NUMBER})(?: ?: ?(?P<length>{_NUMBER}))?"
)
_SPACE = "space|empty(?: column)?"
_WHERE = rf"\((?:{_NUMBER}|{_ZONE})\)"
_END = re.sub(
    r"\?P<\w+>",
    "?:",
    rf"(?:{_CARD.pattern}|{_SPACE})(?: ?{_WHERE})?|{_COLUMN.pattern}|{_ZONE}",
)
_PHRASE = re.compile(rf"({_END})(?: ?(?:[-=]*>|-+|onto|on to|to|on)? ?({_END}))?")


def split_moves(text: str) -> list[str]:
    """The separate moves of a typed list."""
    if len(text) > MAX_CHARACTERS:
        raise UnreadableMoveError(TooLong(MAX_CHARACTERS))
    parts = [part.strip() for part in re.split(r"[,;\r\n]", text) if _tidy(part)]
    if not parts:
        raise UnreadableMoveError(NothingTyped())
    if len(parts) > MAX_TYPED_MOVES:
        raise UnreadableMoveError(TooManyTyped(MAX_TYPED_MOVES))
    return parts


def read_phrase(typed: str) -> Phrase | Turn:
    text = _tidy(typed)
    if text in _TURNS:
        return _TURNS[text]
    if text in ("undo", "hint", "check", "restart", "resign", "all home"):
        raise UnreadableMoveError(IsAButton(text))
    if found := _PHRASE.fullmatch(text):
        source, target = _mention(found[1]), _mention(found[2]) if found[2] else None
        if not source.space and not (target and target.length is not None):
            return Phrase(source, target)
    raise UnreadableMoveError(NotAMove(excerpt(typed)))


def excerpt(typed: str) -> str:
    """As much of a player's text as an error should repeat."""
    text = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
    return text if len(text) <= 40 else text[:39] + "…"


def _tidy(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed).lower().translate(_SPELLINGS)
    text = re.sub(rf":({_SUIT_WORD}):", r" \1 ", text)
    return " ".join(text.split()).rstrip(". ")


def _mention(text: str) -> Mention:
    text, _, where = text.strip().removesuffix(")").partition("(")
    text = text.strip()
    within = _mention(where) if where else Mention()
    if text in _ZONES:
        return Mention(_ZONES[text])
    if card := _CARD.fullmatch(text):
        suit = Suit(card["suit"].strip().removeprefix("of ")[0].upper())
        zones = _ZONES[card["prefix"]] if card["prefix"] else within.zones
        return within._replace(zones=zones, card=Card(_RANKS[card["rank"]], suit))
    if column := _COLUMN.fullmatch(text):
        length = int(column["length"]) if column["length"] else None
        index = int(column["number"]) - 1
        return Mention((Zone.COLUMN,), index, length, canonical=column["word"] == "c")
    return within._replace(zones=(Zone.COLUMN,), space=True)
