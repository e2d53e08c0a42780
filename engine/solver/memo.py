"""A cache for the search's inner loops."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

_CAPACITY = 20_000


class Memo(dict[Key, Value]):
    """`memo[key]` is `compute(key)`, with hits as cheap as a dictionary's. Forgets when full."""

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        super().__init__()
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        if len(self) >= _CAPACITY:
            self.clear()
        value = self[key] = self._compute(key)
        return value
