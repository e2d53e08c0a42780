"""How a card is written for a player: `7♦`, or in full for someone who uses a screen reader."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from engine.cards import Card
from engine.language import _, spoken

_in_full = ContextVar("in_full", default=False)


@contextmanager
def spelling_out(on: bool = True) -> Iterator[None]:
    """Within this, every label and every `Reason` names its cards in full."""
    token = _in_full.set(on)
    try:
        yield
    finally:
        _in_full.reset(token)


def is_spelling_out() -> bool:
    return _in_full.get()


def spelled_out(card: Card) -> str:
    """The card's name in the language being spoken."""
    return _(card.name)


def written(card: Card) -> str:
    return spelled_out(card) if is_spelling_out() else str(card)


def capitalised(sentence: str) -> str:
    """For a sentence that may open with a card's name."""
    first = sentence[:1]
    is_dotted = first == "i" and spoken().code == "tr"
    return ("İ" if is_dotted else first.upper()) + sentence[1:]
