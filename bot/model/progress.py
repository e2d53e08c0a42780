"""Whether a player is getting better at one game."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.model.stats import Tally
from engine import Game
from engine.coach.habits import Habit

WEEKS = 8
GAMES_FOR_HABITS = 30


class Reviewed(NamedTuple):
    attempt_id: str
    page: int
    """Of the moment that mattered most."""
    habit: Habit | None
    """If that was a mistake."""


class Week(NamedTuple):
    monday: date
    tally: Tally

    @property
    def over_par(self) -> float | None:
        """The mean of its clean wins."""
        return self.tally.over_par / self.tally.par_wins if self.tally.par_wins else None


class Progress(NamedTuple):
    game: Game
    weeks: list[Week]
    """Oldest first."""
    reviewed: Sequence[Reviewed]
    """Among the latest results, newest first."""
    unreviewed: str | None
    """The latest game that could have gone better, and has not been reviewed."""

    @property
    def commonest_mistakes(self) -> list[Reviewed]:
        """All of the commonest kind, newest first. In a tie, the kind last made."""
        counts = Counter(each.habit for each in self.reviewed if each.habit)
        commonest = dict(counts.most_common(1))
        return [each for each in self.reviewed if each.habit in commonest]
