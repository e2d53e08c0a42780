"""What the members should be shown, worked out from what they did. It uses nothing of the bot."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from fractions import Fraction
from math import ceil

ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Go:
    """One member's go at one daily."""

    member: int
    began: datetime
    ended: datetime
    is_the_servers_game: bool
    is_won: bool
    par: int
    moves_unaided: int
    share_home_unaided: Fraction
    slips: int = 0

    @property
    def day(self):
        return self.began.date()

    @property
    def seconds(self):
        return (self.ended - self.began).seconds

    @property
    def has_earned(self):
        return self.is_won or self.score > 0

    @property
    def score(self):
        if self.share_home_unaided < 1:
            return ceil(60 * self.share_home_unaided)
        per_cent_over_par = ceil(Fraction(100 * self.moves_unaided, self.par)) - 100
        return max(80, 100 - per_cent_over_par) - 5 * self.slips


@dataclass
class Recount:
    goes: list[Go] = field(default_factory=list)
    unlisted: set[int] = field(default_factory=set)
    """Those who have left, or hide their stats."""

    def forget(self, member):
        self.goes = [go for go in self.goes if go.member != member]

    def standings(self, day):
        """Each place, member and score."""
        goes = [go for go in self._listed() if go.day == day]
        merits = {go.member: (go.score, go.is_won, -go.seconds * go.has_earned) for go in goes}
        return [(place, member, merit[0]) for place, member, merit in _placed(merits)]

    def podium(self, day):
        earners = {go.member for go in self._listed() if go.day == day and go.has_earned}
        return [each for each in self.standings(day)[:3] if each[1] in earners]

    def calendar(self, member, month):
        """Their score on each day of it."""
        theirs = (go for go in self.goes if go.member == member and go.is_the_servers_game)
        return {go.day.day: go.score for go in theirs if go.day.month == month}

    def season(self, month):
        """Each place, member and total of their best 20 days."""
        members = {go.member for go in self._listed()}
        totals = {each: sum(sorted(self.calendar(each, month).values())[-20:]) for each in members}
        return _placed({member: total for member, total in totals.items() if total})

    def streak(self, member, today):
        """Any game's daily keeps it, and today's may yet be won."""
        won = {go.day for go in self.goes if go.member == member and go.is_won}
        return _days_in_a_row(won, today if today in won else today - ONE_DAY)

    def server_streak(self, day):
        return _days_in_a_row({go.day for go in self._listed() if go.is_won}, day)

    def _listed(self):
        return [go for go in self.goes if go.is_the_servers_game and go.member not in self.unlisted]


def _placed(merits):
    """The greatest comes first, and equals share a place."""
    return sorted(
        (1 + sum(other > merit for other in merits.values()), member, merit)
        for member, merit in merits.items()
    )


def _days_in_a_row(days, last):
    return 1 + _days_in_a_row(days, last - ONE_DAY) if last in days else 0
