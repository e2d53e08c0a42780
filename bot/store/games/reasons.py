"""The coach's reasons to JSON and back. Their names and fields are stored, so must stay."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from engine.coach import reasons as losses
from engine.coach.hints import HintReason
from engine.reason import Reason

_KINDS: dict[str, type[Reason]] = {
    "pinned": losses.Pinned,
    "lost suit": losses.LostSuit,
    "too few cards": losses.TooFewCards,
    **{kind.__name__: kind for kind in HintReason.__subclasses__()},
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def reason_to_json(reason: Reason) -> dict[str, Any]:
    name = _NAMES[type(reason)]
    return {"is": name, "facts": _adapter(name).dump_python(reason, mode="json")}


def reason_from_json(data: dict[str, Any]) -> Reason:
    return _adapter(data["is"]).validate_python(data["facts"])


@cache
def _adapter(name: str) -> TypeAdapter[Reason]:
    return TypeAdapter(_KINDS[name])
