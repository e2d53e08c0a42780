"""How goes at the same deal compare: in an event, and head to head."""

import sys
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.model.games.attempts import State, Summary
from bot.model.times import SECOND

Merit = tuple[int, ...]
"""Lower is better."""


class Entry(NamedTuple):
    name: str
    attempt: Summary


class Standing(NamedTuple):
    rank: int
    name: str
    attempt: Summary


class Decider(Enum):
    """What put one go ahead of another."""

    SCORE = auto()
    FINISHING = auto()
    TIME = auto()
    OLDER_RULES = auto()


def merit(attempt: Summary | None) -> Merit:
    """The score, then having finished, then time. Events from before scores keep their order."""
    if attempt is None or attempt.score is None:
        return unscored_merit(attempt)
    seconds = _seconds(attempt) if has_earned(attempt) else 0
    return (-attempt.score, attempt.state is not State.WON, seconds)


def has_earned(attempt: Summary) -> bool:
    """Giving up with no points wins no tie, podium or event, however quickly it is done."""
    return bool(attempt.score) or attempt.state is State.WON


def unscored_merit(attempt: Summary | None) -> Merit:
    """A win, then fewest assists, moves and seconds. All losses are equal, and come last."""
    if attempt is None or attempt.state is not State.WON:
        return (1,)
    return (0, attempt.assists, attempt.moves, _seconds(attempt))


def compare(one: Summary, other: Summary) -> int:
    """Below zero if `one` did better."""
    judge = unscored_merit if None in (one.score, other.score) else merit
    return (judge(one) > judge(other)) - (judge(one) < judge(other))


def decider(ahead: Summary, behind: Summary) -> Decider:
    if ahead.score is None:
        return Decider.OLDER_RULES
    if ahead.score != behind.score:
        return Decider.SCORE
    return Decider.FINISHING if ahead.state is State.WON is not behind.state else Decider.TIME


def standings(entries: Sequence[Entry]) -> list[Standing]:
    """Best first. Ties share a rank."""
    ranked: list[Standing] = []
    for place, entry in enumerate(sorted(entries, key=lambda e: (merit(e.attempt), e.name)), 1):
        tied = ranked and merit(ranked[-1].attempt) == merit(entry.attempt)
        ranked.append(Standing(ranked[-1].rank if tied else place, *entry))
    return ranked


def _seconds(attempt: Summary) -> int:
    """A game with no time comes after all that have one."""
    return sys.maxsize if attempt.duration is None else attempt.duration // SECOND
