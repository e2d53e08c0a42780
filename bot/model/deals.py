"""The deal that a player asks for, and the one they get."""

from typing import NamedTuple

from engine import GAMES
from engine.solver import Difficulty

FIRST_GAME = next(iter(GAMES.values()))
"""What a newcomer is offered."""
UNCHECKED = "any"
"""The difficulty of a deal that nobody has proven winnable."""
LEVELS = tuple(level.value for level in Difficulty)
DIFFICULTIES = (*LEVELS, UNCHECKED)


class DealRequest(NamedTuple):
    """None leaves it to the player's habit, or to the bot."""

    number: int | None = None
    """As `Game.deal_key` gives it."""
    difficulty: str | None = None
    private: bool | None = None


class Deal(NamedTuple):
    number: int
    difficulty: str
    par: int | None = None
    """The fewest moves that win if `par_is_proven`, or else the fewest known."""
    par_is_proven: bool = False
    bot_chose: bool = True
