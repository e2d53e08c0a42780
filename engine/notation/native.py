"""Moves typed in another language, put word for word into the English that the grammar reads."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, product

from engine.card_names import CARD_NAMES, RANK_NAMES
from engine.language import Language, _, speaking, understood
from engine.notation.native_words import SUITS, fillers, joiners, typed_words

_MOST_READINGS = 64
# A word this short may be meant as it stands, such as the Spanish "as" for the ace of spades.
_LETTERS_OF_A_CARD = 2
# "3. Spalte" is the third column, but "1. Spalte 3" begins a numbered list.
_ORDINAL = re.compile(r"\b([0-9]{1,2})\. ?([^\W\d]+)\b(?! *[0-9]+\b(?!\. ?[^\W\d]))")
_PLAINER = str.maketrans({"ı": "i", "œ": "oe", "'": " ", "’": " "})


def folded(text: str) -> str:
    """In lower case and without accents, as people type in a hurry."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    return " ".join(plain.translate(_PLAINER).split())


def in_english(text: str) -> Iterator[str]:
    """Each way to read one move, in each language that is understood, the likeliest first."""
    return chain.from_iterable(_vocabulary(each).readings(text) for each in understood())


def ready_to_split(text: str) -> str:
    """A list of moves with its "and" and "then" in English, and no full stop in an ordinal."""
    for language in understood():
        text = _vocabulary(language).ready_to_split(text)
    return text


class _Vocabulary:
    def __init__(self, language: Language) -> None:
        with speaking(language):
            words = {english: _listed(native) for english, native in typed_words().items()}
            words[""] = _listed(fillers())
            self._joiners = {
                word: english for english, native in joiners().items() for word in _listed(native)
            }
            # Whatever the bot writes on a button can be typed back.
            written = {name: _(name) for name in chain(*CARD_NAMES.values())}
            written |= language.in_context("move label")
        self._columns = words["column"]
        self._meanings: dict[str, list[str]] = defaultdict(list)
        for english, natives in words.items():
            for native in natives:
                self._add(native, english)
        for english, native in written.items():
            self._add(folded(native), english.lower())
        for native in self._meanings:
            if len(native) <= _LETTERS_OF_A_CARD and native.isascii():
                self._add(native, native)
        self._word = re.compile(rf"(?<!\w)({_any_of(list(self._meanings))})(?!\w)")
        suits, ranks = ([w for name in names for w in words[name]] for names in (SUITS, RANK_NAMES))
        self._compound = re.compile(rf"\b({_any_of(suits)})-?({_any_of(ranks)}|10|[2-9])\b")

    def readings(self, text: str) -> Iterator[str]:
        pieces = self._word.split(self._compound.sub(r"\1 \2", folded(text)))
        choices = (self._meanings[each] if at % 2 else [each] for at, each in enumerate(pieces))
        for reading in islice(product(*choices), _MOST_READINGS):
            yield " ".join("".join(reading).split())

    def ready_to_split(self, text: str) -> str:
        text = _ORDINAL.sub(
            lambda at: f"{at[2]} {at[1]}" if folded(at[2]) in self._columns else at[0], text
        )
        return re.sub(r"(?<!\S)\w+\b", lambda at: self._joiners.get(folded(at[0]), at[0]), text)

    def _add(self, native: str, english: str) -> None:
        if english not in self._meanings[native]:
            self._meanings[native].append(english)


_vocabulary = cache(_Vocabulary)


def _listed(words: str) -> list[str]:
    return [word for word in map(folded, words.split(",")) if word]


def _any_of(words: list[str]) -> str:
    """The longest first, so that a phrase wins over its first word."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
