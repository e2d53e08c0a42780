"""The deal that a player asks for, and the one they get."""

from typing import NamedTuple

from engine import GAMES, Game
from engine.coach import Difficulty

FIRST_GAME = next(iter(GAMES.values()))
"""What a newcomer is offered."""
UNCHECKED = "any"
"""The difficulty of a deal that nobody has proven winnable."""
LEVELS = tuple(level.value for level in Difficulty)
DIFFICULTIES = (*LEVELS, UNCHECKED)
_WEEK = (0, 0, 1, 1, 1, 2, 2)
_LEAST_OTHER_MOVES = 9


class DealRequest(NamedTuple):
    """None leaves it to the player's habit, or to the bot."""

    number: int | None = None
    """As `Game.deal_key` gives it."""
    difficulty: str | None = None
    private: bool | None = None
    is_practice: bool = False


class Terms(NamedTuple):
    """The deal that an event would like. It takes the nearest that there is."""

    difficulty: str = Difficulty.MEDIUM.value
    least_par: int = 0


def daily_terms(game: Game, weekday: int) -> Terms:
    """Harder as the week goes on, and never won in a few taps."""
    return Terms(LEVELS[_WEEK[weekday]], game.cards_to_go + _LEAST_OTHER_MOVES)


class Deal(NamedTuple):
    number: int
    difficulty: str
    par: int | None = None
    """The fewest moves that win if `par_is_proven`, or else the fewest known."""
    par_is_proven: bool = False
    bot_chose: bool = True


ANY_DEAL = Terms()
