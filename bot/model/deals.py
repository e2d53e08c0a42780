"""The deal that a player asks for, and the one they get."""

from typing import NamedTuple

from engine.solver import Difficulty

UNCHECKED = "any"
"""The difficulty of a deal that nobody has proven winnable."""
LEVELS = tuple(level.value for level in Difficulty)
DIFFICULTIES = (*LEVELS, UNCHECKED)


class DealRequest(NamedTuple):
    """None leaves it to the player's habit, or to the bot."""

    number: int | None = None
    difficulty: str | None = None
    private: bool | None = None


class Deal(NamedTuple):
    number: int
    difficulty: str
    bot_chose: bool = True
