"""A made-up language with no Latin letters, in which any English stands out."""

import re
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from string import ascii_letters

from babel.messages.extract import extract_from_dir

from engine.language import Language

_ROOT = Path(__file__).parents[2]
_DISGUISE = str.maketrans(ascii_letters, "абцдефгхийклмнопярстувшжыз" * 2)
# What reads the same in every language: a card, and a move's canonical text.
_SYMBOLS = re.compile(r"[AJQK][♠♥♦♣]|\b(?:c\d+|w|r|up|down)(?::\w+)? (?:c\d+|r|up|down)\b")


@cache
def extracted():
    """Each message that Babel finds in the engine and the renderer, with its context."""
    return {
        (context, message)
        for package in ("engine", "render")
        for _file, _line, message, _comments, context in extract_from_dir(_ROOT / package)
    }


class Disguising(NullTranslations):
    """Like a real catalogue, it leaves in English any message that Babel did not find."""

    def __init__(self):
        super().__init__()
        self.used = set()

    def gettext(self, message):
        return self._disguised((None, message), message)

    def pgettext(self, context, message):
        return self._disguised((context, message), message)

    def ngettext(self, singular, plural, count):
        return self._disguised((None, (singular, plural)), singular if count == 1 else plural)

    def _disguised(self, key, message):
        if key not in extracted():
            return message
        self.used.add(key)
        return disguised(message)


def disguised(message):
    return re.sub(r"(\{\w+\})|\w", lambda at: at[1] or at[0].translate(_DISGUISE), message)


class Pseudo(Language):
    code = "pseudo"

    def __init__(self):
        self.catalogue = Disguising()

    def either(self, options):
        return " / ".join(options)


def english_in(text):
    return re.findall("[A-Za-z]+", _SYMBOLS.sub("", text))
