"""Writing a control as its id, `verb|argument|argument`, and reading it back."""

from collections.abc import Callable
from dataclasses import Field, dataclass, fields
from operator import eq
from types import NoneType, UnionType
from typing import Any, ClassVar, dataclass_transform, get_args

from engine import GAMES, Game, Move, parse_move

_SEPARATOR = "|"
# Release 0.1.0 had several ways to write a flag.
_FLAGS = {
    **dict.fromkeys(("1", "sure", "on", "yes"), True),
    **dict.fromkeys(("0", "off", "no"), False),
}
# Boards posted before release 0.3.0 have a verb for each of these taps.
_ONCE_VERBS = ("home", "skip")
_READERS: dict[object, Callable[[str], object]] = {
    bool: _FLAGS.__getitem__,
    Game: GAMES.__getitem__,
    Move: parse_move,
}


class UnknownControlError(Exception):
    pass


@dataclass_transform(frozen_default=True)
class Control:
    """A subclass declares its arguments as fields.

    Posted controls live on, so a verb and its arguments must keep their meaning for good. An
    argument can be added only at the end, with a default.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    _fields: ClassVar[tuple[Field[Any], ...]]
    verb: ClassVar[str]
    by_verb: ClassVar[dict[str, type["Control"]]] = {}

    def __init_subclass__(cls, verb: str | None = None) -> None:
        cls._fields = fields(dataclass(frozen=True)(cls))
        if verb:
            assert verb not in cls.by_verb, verb
            cls.verb, cls.by_verb[verb] = verb, cls

    @property
    def id(self) -> str:
        arguments = [(getattr(self, field.name), field.default) for field in self._fields]
        while arguments and eq(*arguments[-1]):
            arguments.pop()
        return _SEPARATOR.join((self.verb, *(_write(value) for value, _ in arguments)))


def read_control(custom_id: str) -> Control:
    verb, *arguments = custom_id.split(_SEPARATOR)
    if verb in _ONCE_VERBS:
        verb, arguments = "tap", [*arguments, verb]
    try:
        kind = Control.by_verb[verb]
        pairs = zip(kind._fields[: len(arguments)], arguments, strict=True)
        return kind(*(_read(field.type, text) for field, text in pairs))
    except (KeyError, TypeError, ValueError):
        raise UnknownControlError from None


def _write(value: object) -> str:
    if isinstance(value, Game):
        return value.id
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def _read(kind: Any, text: str) -> object:
    if isinstance(kind, UnionType) and NoneType in get_args(kind):
        return _read(get_args(kind)[0], text) if text else None
    return _READERS.get(kind, kind)(text)
