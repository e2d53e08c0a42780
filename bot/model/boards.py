"""A board: all that may be shown of an attempt, and what it offers. It holds no hidden card."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.model.deals import UNCHECKED
from bot.model.events.events import Outcome
from bot.model.games.attempts import Attempt, Mode, State, Summary
from bot.model.games.tables import Company
from bot.model.stats import Tally
from engine import Game
from engine.offers import DeadEnd, Tap, Taps


class Offer(Enum):
    """Something to do other than move."""

    REWIND = auto()
    """To the place that the coach has named."""
    FIND_REWIND = auto()
    """To a place that it has yet to find."""
    RESTART = auto()
    END_HERE = auto()
    NEW_DEAL = auto()
    NEXT_DEAL = auto()
    PLAY = auto()
    SHARE = auto()
    REMIND = auto()
    STANDINGS = auto()
    RESULT = auto()
    RACE_AGAIN = auto()
    CHALLENGE_AGAIN = auto()
    REPLAY = auto()
    REVIEW = auto()
    PRACTISE = auto()


class Ending(NamedTuple):
    onward: list[Offer]
    looking_back: list[Offer]
    is_secret: bool
    """Whether its number and replay must wait for the others who play this deal."""
    tally: Tally | None = None
    daily_streak: int | None = None
    next_daily: int | None = None
    """When it opens, unless it has."""
    outcome: Outcome | None = None
    next_level: str | None = None
    unplayed_daily: Game | None = None

    @staticmethod
    def of(attempt: Summary, now: int) -> "Ending":
        """As much as follows from the attempt alone."""
        is_secret = attempt.is_embargoed(now)
        looking_back = [] if is_secret else _looking_back(attempt)
        return Ending(_onward(attempt, is_secret=is_secret), looking_back, is_secret)


@dataclass(frozen=True, slots=True, kw_only=True)
class Board:
    attempt: Attempt
    """Concealed."""
    taps: Taps
    hint: Tap | None
    dead_end: DeadEnd | None
    can_slip_out: bool = False
    """Whether slips might lead out of the dead end, and to more points."""
    may_change: bool = False
    """Whether a worker may yet find a dead end, here or where slips would lead."""
    ways_out: list[Offer]
    ending: Ending | None
    is_public: bool = False
    is_first_game: bool = False
    just_lost: str | None = None
    """The id of a game whose board this new deal took over, and which can be reviewed."""
    company: Company | None = None
    """Who is at it, if it is a shared table."""


def board_of(attempt: Attempt, now: int) -> Board:
    """As much as follows from the attempt alone."""
    game, position, unseen = attempt.game, attempt.position, attempt.unseen
    stuck = attempt.dead_end if attempt.is_open else None
    return Board(
        attempt=attempt.concealed(now),
        taps=game.taps(position, unseen) if attempt.is_open else Taps([], [], []),
        hint=attempt.hint,
        dead_end=stuck,
        can_slip_out=bool(stuck) and attempt.can_slip and attempt.has_points_at_stake,
        may_change=not stuck and attempt.may_be_stuck,
        ways_out=ways_out(attempt, is_stuck=stuck is not None),
        ending=None if attempt.is_open else Ending.of(attempt, now),
    )


def ways_out(attempt: Attempt, *, is_stuck: bool) -> list[Offer]:
    advice = attempt.advice
    ways = [Offer.REWIND] if advice and advice.rewind_to is not None else []
    if not is_stuck:
        return ways
    if attempt.steps and not (advice and advice.never_winnable):
        # An unchecked deal may have nowhere to go back to. Check finds out.
        if not ways and attempt.difficulty != UNCHECKED:
            ways.append(Offer.FIND_REWIND)
        ways.append(Offer.RESTART)
    return [Offer.END_HERE, *ways] if attempt.event else [*ways, Offer.NEW_DEAL]


def _onward(attempt: Summary, *, is_secret: bool) -> list[Offer]:
    if not attempt.event:
        return [Offer.NEXT_DEAL if attempt.state is State.WON else Offer.NEW_DEAL]
    if attempt.mode is Mode.DAILY:
        return [Offer.SHARE, Offer.STANDINGS, Offer.PLAY]
    if is_secret:
        return [Offer.RESULT, Offer.PLAY]
    if attempt.state is State.DROPPED:
        return [Offer.PLAY]
    return [Offer.RACE_AGAIN if attempt.mode is Mode.RACE else Offer.CHALLENGE_AGAIN, Offer.PLAY]


def _looking_back(attempt: Summary) -> list[Offer]:
    if attempt.state is State.DROPPED:
        return []
    if attempt.state is State.WON:
        return [Offer.REPLAY, Offer.REVIEW]
    return [Offer.REVIEW, Offer.PRACTISE]
