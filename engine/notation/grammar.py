"""Reading what one typed move mentions, without looking at the table."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from engine.card_names import RANK_NAMES
from engine.cards import ACE, KING, RANK_CODES, Card, Suit
from engine.errors import UnreadableMoveError
from engine.language import understood
from engine.moves import FOUNDATIONS, Place, Turn, Zone
from engine.notation.faults import IsAButton, NotAMove
from engine.notation.native import in_english
from engine.offers import TapKind


class Mention(NamedTuple):
    """One end of a typed move. Whatever was not said is None, and matches anything."""

    zones: tuple[Zone, ...] = tuple(Zone)
    column: int | None = None
    length: int | None = None
    card: Card | None = None
    space: bool = False
    canonical: bool = False
    rank: int | None = None

    def matches(self, place: Place, card: Card | None) -> bool:
        return (
            place.zone in self.zones
            and self.column in (None, place.column)
            and self.card in (None, card)
            and self.rank in (None, card and card.rank)
        )


class Phrase(NamedTuple):
    source: Mention
    target: Mention | None


class FromStock(NamedTuple):
    card: Card
    target: Mention | None


class RowHome(NamedTuple):
    """Two cards and a foundation: the ends of a row, or the move that finishes a run."""

    first: Mention
    last: Mention
    zones: tuple[Zone, ...]


class CardList(NamedTuple):
    """Cards to clear away: a chain in order, or a pair."""

    cards: tuple[Mention, ...]
    is_span: bool = False
    """Whether only the two ends of a chain are named."""


Play = Phrase | FromStock | RowHome | CardList
Meaning = Play | Turn | TapKind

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
_WORDS: dict[str, Turn | TapKind] = {
    **dict.fromkeys(("d", "draw", "deal", "flip", "next"), Turn.DRAW),
    **dict.fromkeys(("all home", "all to home", "all home (risky)"), TapKind.ALL_HOME),
    "redeal": Turn.REDEAL,
    "draw until playable": TapKind.DRAW_UNTIL_PLAYABLE,
    "finish": TapKind.FINISH,
}
_BUTTONS = ("undo", "hint", "check", "restart", "resign")
_SUIT_SYMBOLS = {"♠♤": "spades", "♥♡❤": "hearts", "♦♢": "diamonds", "♣♧": "clubs"}
_SPELLINGS = str.maketrans(
    {symbol: f" {name} " for symbols, name in _SUIT_SYMBOLS.items() for symbol in symbols}
    | dict.fromkeys("→➡⇒‐‑‒–—−ー", "-")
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
_LINK = " ?(?:[-=]*>|-+|onto|on to|to|on)? ?"
_PHRASE = re.compile(rf"({_END})(?:{_LINK}({_END}))?")
_FROM_STOCK = re.compile(rf"({_END}) ?\(stock\)(?:{_LINK}({_END}))?")
_ROW_HOME = re.compile(rf"({_END}) ?(?:-+|to|through) ?({_END}){_LINK}({_ZONE})")
_LISTED = re.compile(
    rf"(?P<link> ?(?:[-=]*>|-+|[+&]|(?:onto|on to|to|on|with|plus|through)\b)? ?)"
    rf"(?:(?P<card>{_CARD.pattern})(?![a-z])(?: ?\((?:{_NUMBER}|{_ZONE}|stock)\))?"
    rf"|(?P<place>(?:c|col|column) ?{_NUMBER}|(?:{_ZONE}|stock|s)\b)"
    rf"|(?P<bare>{_NUMBER}|(?:{'|'.join(_RANKS)})\b))"
)
_SUIT_FIRST = re.compile(rf"\b(?P<suit>{_SUIT_WORD}) (?P<rank>{'|'.join(_RANKS)})\b")
_PADDING = {
    r"[*_|\"'“”‘’«»「」]|^[-•>] ": " ",
    r"^(?:please )?(?:/move moves:|(?:/?move|play|put|place|send)\b)": " ",
    r"\b(?:the|please|pile|(?:a )?card|an?(?= (?:free|cell|space|empty|foundation)))\b": " ",
    r"\b(?:into|in)\b": "to",
    r"^from\b": " ",
    rf"\bfrom (?:col(?:umn)? ?|c)?({_NUMBER}|(?:{_ZONE}|stock)\b)": r"(\1)",
}


def read_phrase(typed: str) -> Meaning:
    """A source and perhaps a target, or a shortcut."""
    if meaning := _read(typed, lambda text: _phrase(text) or _shortcut(text)):
        return meaning
    raise UnreadableMoveError(NotAMove(excerpt(typed)))


def read_cards(typed: str) -> Meaning | None:
    """A list of cards, each named in full, by its place or by its rank, as a bare number is."""
    return _read(typed, _card_list)


def _read(typed: str, read_play: Callable[[str], Play | None]) -> Meaning | None:
    """The plainest reading wins, so a looser one can never change what a move means."""
    for wording in _wordings(tidy(typed)):
        if wording in _BUTTONS:
            raise UnreadableMoveError(IsAButton(excerpt(typed if understood() else wording)))
        if meaning := _WORDS.get(wording) or read_play(wording):
            return meaning
    return None


def _wordings(typed: str) -> Iterator[str]:
    """English comes first, so that it means the same for everyone."""
    for text in chain([typed], in_english(typed)):
        yield text
        yield (bare := _without_padding(text))
        yield _SUIT_FIRST.sub(r"\g<rank> \g<suit>", bare)


def excerpt(typed: str) -> str:
    """As much of a player's text as an error should repeat."""
    text = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
    return text if len(text) <= 40 else text[:39] + "…"


def tidy(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed).lower().translate(_SPELLINGS)
    text = re.sub(rf":({_SUIT_WORD}):", r" \1 ", text)
    return " ".join(text.split()).rstrip(". ")


def _without_padding(text: str) -> str:
    """Takes out what makes a move a sentence, and the marks that quote or stress it."""
    for pattern, replacement in _PADDING.items():
        text = " ".join(re.sub(pattern, replacement, text).split())
    return text


def _phrase(text: str) -> Phrase | None:
    if found := _PHRASE.fullmatch(text):
        source, target = _mention(found[1]), _mention(found[2]) if found[2] else None
        if not source.space and not (target and target.length is not None):
            return Phrase(source, target)
    return None


def _shortcut(text: str) -> FromStock | RowHome | None:
    if (found := _FROM_STOCK.fullmatch(text)) and (card := _mention(found[1]).card):
        return FromStock(card, _mention(found[2]) if found[2] else None)
    if found := _ROW_HOME.fullmatch(text):
        first, last, home = map(_mention, found.groups())
        if first.card and last.card and home.zones[0] in FOUNDATIONS:
            return RowHome(first, last, home.zones)
    return None


def _card_list(text: str) -> CardList | None:
    cards: list[Mention] = []
    at, link = 0, ""
    while found := _LISTED.match(text, at):
        at, link, bare = found.end(), found["link"].strip(), found["bare"]
        if found["place"] in ("s", "stock"):
            cards.append(Mention((Zone.STOCK,)))
        elif bare in _RANKS:
            cards.append(Mention(rank=_RANKS[bare]))
        elif bare:
            if not ACE <= int(bare) <= KING:
                return None
            cards.append(Mention(rank=int(bare)))
        else:
            cards.append(_mention(found["card"] or found["place"]))
    if not cards or at < len(text):
        return None
    return CardList(tuple(cards), is_span=len(cards) == 2 and link in ("-", "through"))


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
