"""Moves typed in another language, put word for word into the English that the grammar reads."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice, product

from engine.card_names import CARD_NAMES, RANK_NAMES
from engine.language import Language, _, speaking, understood
from engine.notation import native_words
from engine.notation.native_words import SUITS
from engine.notation.word_order import ONTO_THAT, in_english_order

ORDINAL_STOP = "\u2024"
"""Stands for the full stop of "3. Spalte" while a list is split, since that one ends no move."""

_MOST_READINGS = 64
# A word this short may be meant as it stands, such as the Spanish "as" for the ace of spades.
_LETTERS_OF_A_CARD = 2
_PLACES = ("home", "up", "down", "column", "space", "waste", "reserve")
_NOUNS = {"", *RANK_NAMES, *SUITS, *chain(*CARD_NAMES.values()), *_PLACES}
_AFTER_A_RANK = tuple(f" {suit}" for suit in SUITS)
# "3. Spalte" is the third column, but "1. Spalte 3" begins a numbered list.
_ORDINAL = re.compile(
    r"(?P<after_word>(?<=[^\W\d] ))?\b[0-9]{1,2}\."
    r"(?=(?:a )? ?(?P<word>[^\W\d]+)\b(?P<numbered> *[0-9]+\b(?!\. ?[^\W\d]))?)"
)
_WORD = re.compile(r"(?:^|[ \t]+|(?<=\n))(\w+)\b(?=( \w+)?)")
_PLAINER = str.maketrans({"ı": "i", "œ": "oe", "’": "'", "‘": "'"} | dict.fromkeys("¡¿?„", " "))
_LOOKALIKES = str.maketrans("авсн", "abch")


def folded(text: str) -> str:
    """In lower case and without accents, as people type in a hurry."""
    return " ".join(_unaccented(text).replace("'", " ").split())


def listed(words: str) -> list[str]:
    """The words of a "typed words" entry. A dash stands for none."""
    return [word for word in map(folded, words.split(",")) if word not in ("", "-")]


def in_english(text: str) -> Iterator[str]:
    """Each way to read one move, in each language that is understood, the likeliest first."""
    return chain.from_iterable(vocabulary(each).readings(text) for each in understood())


def ready_to_split(text: str) -> str:
    """A list of moves with a comma for each "and" or "then", and `ORDINAL_STOP` in its ordinals."""
    for language in understood():
        text = vocabulary(language).ready_to_split(text)
    return text


def says_nothing(text: str) -> bool:
    """Whether it is only a courtesy, such as "por favor"."""
    return any(vocabulary(each).meanings.get(folded(text)) == [""] for each in understood())


def without_lookalikes(text: str) -> str:
    """With Latin letters for the Cyrillic ones that look the same, beside a digit."""
    if not understood():
        return text
    return re.sub(r"\b\w[0-9]+\b|\b[0-9]+\w\b", lambda at: at[0].translate(_LOOKALIKES), text)


class Vocabulary:
    def __init__(self, language: Language) -> None:
        with speaking(language):
            words = {
                english: listed(native) for english, native in native_words.typed_words().items()
            }
            words[ONTO_THAT] = listed(native_words.target_marks())
            words[""] = listed(native_words.fillers())
            self._other_endings = tuple(listed(native_words.endings()))
            self._joiners = set(listed(",".join(native_words.joiners().values())))
            # Whatever the bot writes on a button can be typed back.
            written = {name: _(name) for name in chain(*CARD_NAMES.values())}
            written |= language.in_context("move label")
        self.meanings: dict[str, list[str]] = defaultdict(list)
        """By a word or phrase of the language, the English that it may stand for."""
        for english, natives in words.items():
            for native in natives:
                self._add(native, english)
        for english, native in written.items():
            self._add(folded(native), english.lower())
        for native in self.meanings:
            if len(native) <= _LETTERS_OF_A_CARD and native.isascii():
                self._add(native, native)
        self._target_marks = tuple(words[ONTO_THAT])
        self._targets = self._marked_as_targets(words)
        endings = _any_of(self._other_endings + self._target_marks)
        self._stray_apostrophe = re.compile(rf"'(?!(?:{endings}){{1,4}}\b)")
        self._word = re.compile(
            rf"(?<!\w)(?P<stem>{_any_of(self.meanings)}|[0-9]+|\w+(?= ?'))"
            rf"(?P<ending>(?: ?'|(?<=[0-9])[-.]?|(?<=\w{{3}}))(?:{endings}){{1,4}})?(?!\w)"
        )
        suits, ranks, columns = (
            _any_of(word for name in names for word in words[name])
            for names in (SUITS, RANK_NAMES, ["column"])
        )
        self._compound = re.compile(
            rf"\b(?!(?:{suits})(?![\w-]))(?:{suits})-?(?=(?:{ranks}|10|[2-9])\b)"
            rf"|\b[0-9]+(?=(?:{suits})\b)|\b(?:{columns})(?=[0-9])"
        )

    def readings(self, text: str) -> Iterator[str]:
        text = self._stray_apostrophe.sub(" ", without_lookalikes(_unaccented(text)))
        text = self._compound.sub(lambda at: at[0].rstrip("-") + " ", " ".join(text.split()))
        for reading in islice(product(*self._choices(text)), _MOST_READINGS):
            yield in_english_order(" ".join("".join(reading).split()))

    def ready_to_split(self, text: str) -> str:
        return _WORD.sub(self._comma_if_joiner, _ORDINAL.sub(self._marked_if_ordinal, text))

    def _choices(self, text: str) -> Iterator[list[str]]:
        """For each stretch of the text, what it may be in English."""
        at = 0
        for word in self._word.finditer(text):
            stem = word["stem"]
            mark = f" {ONTO_THAT}" if self._is_target(stem, word["ending"]) else ""
            meanings = self.meanings.get(stem, [stem])
            # The A of A♠ is seldom the Spanish "a".
            if stem == "a" and text.startswith(_AFTER_A_RANK, word.end()):
                meanings = ["ace", *meanings]
            yield [text[at : word.start()]]
            yield [english + mark for english in meanings]
            at = word.end()
        yield [text[at:]]

    def _is_target(self, stem: str, ending: str | None) -> bool:
        if self.meanings.get(stem, [""])[0] not in _NOUNS:
            return False
        if ending is None:
            return stem in self._targets
        return ending.endswith(self._target_marks) and not ending.endswith(self._other_endings)

    def _marked_as_targets(self, words: dict[str, list[str]]) -> set[str]:
        """The listed words that are another listed word and a mark, as "temele" is "temel"."""
        return {
            stem + mark
            for natives in words.values()
            for stem, mark in product(natives, self._target_marks)
            if stem + mark in natives
        }

    def _marked_if_ordinal(self, number: re.Match[str]) -> str:
        word = self._word.fullmatch(folded(number["word"]))
        meanings = self.meanings.get(word["stem"], []) if word else []
        is_column = "column" in meanings and not number["numbered"]
        # As in "von der 3. auf die 7. Spalte".
        is_mid_move = "to" in meanings and number["after_word"] is not None
        return number[0].replace(".", ORDINAL_STOP) if is_column or is_mid_move else number[0]

    def _comma_if_joiner(self, word: re.Match[str]) -> str:
        spellings = folded(word[1]), folded(word[1] + (word[2] or ""))
        return word[0] if self._joiners.isdisjoint(spellings) else ","

    def _add(self, native: str, english: str) -> None:
        if english not in self.meanings[native]:
            self.meanings[native].append(english)


vocabulary = cache(Vocabulary)


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each)).translate(_PLAINER)


def _any_of(words: Iterable[str]) -> str:
    """The longest first, so that a phrase wins over its first word."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
