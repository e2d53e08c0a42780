"""Suits typed as letters, which differ by language: `6c` is a club, or else the 6 de corazones."""

import re
from collections import defaultdict
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from engine.card_names import RANK_NAMES
from engine.cards import RANK_CODES, Card, Suit
from engine.language import ENGLISH, Language, speaking, spoken
from engine.notation.grammar import tidy
from engine.notation.native import folded, listed, vocabulary
from engine.notation.native_words import suit_letters

_MOST_SPELLINGS = 32
_ENGLISH_SUITS = {suit.value.lower(): suit for suit in Suit}
_ENGLISH_RANKS = {code.lower(): rank for rank, code in enumerate(RANK_CODES, 1)} | {"10": 10}
# After a colon it is a move's canonical text, such as `r:6c`, which is the same for everyone.
_LETTERED = re.compile(r"(?<![\w:])(?:(10|\w)([^\W\d])|(10|[2-9]) ([^\W\d]))(?!\w)")


class Spelling(NamedTuple):
    text: str
    cards: tuple[Card, ...]


def spellings(typed: str) -> list[Spelling]:
    """Each way to put symbols for a move's suit letters, in the player's language and then English.

    There are none if it has only English to go by.
    """
    if spoken().code == ENGLISH.code:
        return []
    letters, text = _letters(spoken()), tidy(typed)
    found = [(at, card) for at in _LETTERED.finditer(text) if (card := letters.card(at))]
    native = [letters.suits.get(letter, []) for _at, (_rank, letter) in found]
    english = [[_ENGLISH_SUITS[c]] if c in _ENGLISH_SUITS else [] for _at, (_rank, c) in found]
    either = [ours or theirs for ours, theirs in zip(native, english, strict=True)]
    # A move's letters are taken to be all of one language, if they can be.
    alphabets = [each for each in (native, english) if all(each)] or [either]
    if not found or prod(map(len, alphabets[0])) > _MOST_SPELLINGS:
        return []
    return [
        _spelled(
            text, {at: Card(rank, s) for (at, (rank, _c)), s in zip(found, suits, strict=True)}
        )
        for suits in dict.fromkeys(suits for each in alphabets for suits in product(*each))
    ]


def _spelled(text: str, cards: dict[re.Match[str], Card]) -> Spelling:
    for at, card in reversed(cards.items()):
        text = f"{text[: at.start()]}{card}{text[at.end() :]}"
    return Spelling(text, tuple(cards.values()))


class _Letters:
    def __init__(self, language: Language) -> None:
        self._words = vocabulary(language).meanings
        self._ranks = _ENGLISH_RANKS | {
            word: RANK_NAMES.index(meanings[0]) + 1
            for word, meanings in self._words.items()
            if len(word) == 1 and meanings[0] in RANK_NAMES
        }
        self.suits: dict[str, list[Suit]] = defaultdict(list)
        with speaking(language):
            for english, natives in suit_letters().items():
                for letter in listed(natives):
                    self.suits[letter].append(_ENGLISH_SUITS[english])

    def card(self, found: re.Match[str]) -> tuple[int, str] | None:
        """A rank and a suit's letter, unless it is a word, such as the Portuguese "do"."""
        rank, letter = found[1] or found[3], found[2] or found[4]
        word = folded(found[4] or found[0])
        is_suit = letter in self.suits or letter in _ENGLISH_SUITS
        if is_suit and rank in self._ranks and word not in self._words and word != "to":
            return self._ranks[rank], letter
        return None


_letters = cache(_Letters)
