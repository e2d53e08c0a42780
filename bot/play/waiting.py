"""Letting whoever asked for something hear that it must wait for a search."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_LISTENER: ContextVar[Callable[[], None]] = ContextVar("listener", default=lambda: None)


@contextmanager
def hearing_of_searches(listener: Callable[[], None]) -> Iterator[None]:
    token = _LISTENER.set(listener)
    try:
        yield
    finally:
        _LISTENER.reset(token)


def note_search() -> None:
    _LISTENER.get()()
