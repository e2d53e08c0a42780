"""What a message holds, whichever feature made it."""

import re
from functools import cache

from bot.chat.parts.control_ids import read_control
from bot.chat.parts.controls import JoinRace, OnBoard
from tests import messages

_VISIBLE = ("content", "label", "description", "placeholder", "title")
# The checks read the same messages again in every round.
_read_control = cache(read_control)


def usable(message):
    """Its buttons and menus that are not greyed out."""
    found = messages.walk(message.components)
    return [each for each in found if "custom_id" in each and not each.get("disabled")]


def controls(message):
    found = messages.walk(message.components)
    return [_read_control(each["custom_id"]) for each in found if "custom_id" in each]


def board(message):
    """The game as it shows it, or None if it has no control that says."""
    return next((each.seen for each in controls(message) if isinstance(each, OnBoard)), None)


def is_race(message):
    """Whether it is the standings of one under way."""
    return any(isinstance(each, JoinRace) for each in controls(message))


def attempt_ids(message):
    return {each.attempt_id for each in controls(message) if hasattr(each, "attempt_id")}


def members_named(text):
    return {int(each) for each in re.findall(r"(?:user|<@)(\d+)", text)}


def strings(body):
    """Everything in a request that a player can read or have read out."""
    if isinstance(body, list):
        for each in body:
            yield from strings(each)
    elif isinstance(body, dict):
        yield from (choice["name"] for choice in body.get("choices", ()))
        for key, value in body.items():
            if key in _VISIBLE and value and isinstance(value, str):
                yield value
            else:
                yield from strings(value)
