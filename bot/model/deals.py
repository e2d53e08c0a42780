"""The deal that a player asks for, and the one they get."""

from enum import Enum, auto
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
_ONE_PACK = 52


class _Floor(NamedTuple):
    """The least that a daily asks."""

    level: int = 0
    other_moves: int = 9
    """In its par, besides one for each card, up to a pack."""


# Its easy deals are won with a build or two, and few of its medium ones need nine.
_FLOORS = {"pied-piper": _Floor(level=1, other_moves=5)}


class DealRequest(NamedTuple):
    """None leaves it to the player's habit, or to the bot."""

    number: int | None = None
    """As `Game.deal_key` gives it."""
    difficulty: str | None = None
    private: bool | None = None
    is_practice: bool = False


class Purpose(Enum):
    """Each has a supply of its own, so that no use of one can starve another."""

    OPEN_PLAY = auto()
    """Ordinary games and tables. Only these deals may be in a shipped list, or have been played."""
    DAILY = auto()
    MATCH = auto()
    """A challenge or a race."""


class Terms(NamedTuple):
    """The deal that is wanted. No other will do."""

    difficulty: str
    least_par: int = 0
    purpose: Purpose = Purpose.OPEN_PLAY


MATCH_TERMS = Terms(Difficulty.MEDIUM.value, purpose=Purpose.MATCH)
TABLE_TERMS = Terms(Difficulty.EASY.value)


def daily_terms(game: Game, weekday: int) -> Terms:
    """Harder as the week goes on, and never won in a few taps."""
    lowest, other_moves = _FLOORS.get(game.id, _Floor())
    least_par = min(game.cards_to_go, _ONE_PACK) + other_moves
    return Terms(LEVELS[max(_WEEK[weekday], lowest)], least_par, Purpose.DAILY)


class Deal(NamedTuple):
    number: int
    difficulty: str
    par: int | None = None
    """The fewest moves that win if `par_is_proven`, or else the fewest known."""
    par_is_proven: bool = False
    bot_chose: bool = True
