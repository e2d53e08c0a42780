"""Putting things into words. Every sentence that a player sees passes through `_` or its kin.

The language is that of the task in hand: English, unless a caller is `speaking` another. So call
these when the words are needed, never at import and never behind a cache.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations


class Language:
    """English, as the source has it. The bot's languages add a catalogue and Babel's formats."""

    code = "en"
    catalogue = NullTranslations()

    def numeral(self, number: int) -> str:
        return f"{number:,}"

    def percentage(self, percent: float, places: int) -> str:
        return f"{percent:.{places}f}%"

    def signed(self, number: float, places: int) -> str:
        return f"{number:+,.{places}f}"

    def either(self, options: Sequence[str]) -> str:
        return " or ".join(filter(None, (", ".join(options[:-1]), options[-1])))

    def in_context(self, context: str) -> dict[str, str]:
        """The translations of the messages that have this context, by their English."""
        return {}


ENGLISH = Language()
_spoken = ContextVar("language", default=ENGLISH)
_also_understood = ContextVar("also_understood", default=ENGLISH)


def spoken() -> Language:
    return _spoken.get()


def understood() -> list[Language]:
    """The languages besides English in which moves may be typed."""
    both = dict.fromkeys((spoken(), _also_understood.get()))
    return [language for language in both if language.code != ENGLISH.code]


@contextmanager
def speaking(language: Language, *, understanding: Language = ENGLISH) -> Iterator[None]:
    spoken, understood = _spoken.set(language), _also_understood.set(understanding)
    try:
        yield
    finally:
        _spoken.reset(spoken)
        _also_understood.reset(understood)


def _(message: str, /, **facts: object) -> str:
    """The translation, with each `{name}` filled in. Facts are never read as a template."""
    return spoken().catalogue.gettext(message).format_map(facts)


def pgettext(context: str, message: str, /, **facts: object) -> str:
    """For a short message that means different things in different places."""
    return spoken().catalogue.pgettext(context, message).format_map(facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """The form that suits `count`, which fills `{count}`."""
    template = spoken().catalogue.ngettext(singular, plural, count)
    return template.format(count=numeral(count), **facts)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Enters a constant in the catalogue, for `_` to translate when it is shown."""
    return message


def numeral(number: int) -> str:
    return spoken().numeral(number)


def percentage(percent: float, places: int = 0) -> str:
    return spoken().percentage(percent, places)


def signed(number: float, places: int = 0) -> str:
    """With a plus sign, unless it has a minus."""
    return spoken().signed(number, places)


def either(options: Sequence[str]) -> str:
    return spoken().either(options)
