"""How goes at the same deal compare: in the daily, in a challenge, and head to head."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.attempts import State, Summary
from bot.model.times import SECOND


class Entry(NamedTuple):
    name: str
    attempt: Summary


class Standing(NamedTuple):
    rank: int
    name: str
    attempt: Summary


def merit(attempt: Summary | None) -> tuple[int, ...]:
    """Lower is better: a win, then fewest assists, moves and seconds. All losses are equal."""
    if attempt is None or attempt.state is not State.WON:
        return (1,)
    return (0, attempt.assists, attempt.moves, attempt.duration // SECOND)


def standings(entries: Sequence[Entry]) -> list[Standing]:
    """Best first. Ties share a rank."""
    ranked: list[Standing] = []
    for place, entry in enumerate(sorted(entries, key=lambda e: (merit(e.attempt), e.name)), 1):
        tied = ranked and merit(ranked[-1].attempt) == merit(entry.attempt)
        ranked.append(Standing(ranked[-1].rank if tied else place, *entry))
    return ranked
