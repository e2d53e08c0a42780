"""What the members should be shown, worked out from what they did. It uses nothing of the bot."""

from dataclasses import dataclass, field
from datetime import date, datetime
from fractions import Fraction
from math import ceil

from tests.month.servers import ONE_DAY, Server


@dataclass(frozen=True)
class Go:
    """One member's go at one daily."""

    member: int
    server: Server
    day: date
    began: datetime
    ended: datetime
    is_the_servers_game: bool
    is_won: bool
    par: int
    moves_unaided: int
    share_home_unaided: Fraction
    share_home_at_a_slip: Fraction | None
    """If they undid a move."""

    @property
    def seconds(self):
        return (self.ended - self.began).seconds

    @property
    def has_earned(self):
        return self.is_won or self.score > 0

    @property
    def score(self):
        per_cent_over_par = ceil(Fraction(100 * self.moves_unaided, self.par)) - 100
        points = max(80, 100 - per_cent_over_par)
        if self.share_home_unaided < 1:
            points = ceil(60 * self.share_home_unaided)
        if self.share_home_at_a_slip is None:
            return points
        return max(ceil(60 * self.share_home_at_a_slip), points - 5)


@dataclass
class Recount:
    goes: list[Go] = field(default_factory=list)
    hidden: set[int] = field(default_factory=set)
    departed: set[int] = field(default_factory=set)
    voids: set[tuple[Server, int, date]] = field(default_factory=set)
    excluded: set[tuple[Server, int]] = field(default_factory=set)
    crowned: dict[tuple[Server, int], dict[int, int]] = field(default_factory=dict)
    """For each server and month that is over, its champions' totals."""

    def forget(self, member):
        self.goes = [go for go in self.goes if go.member != member]
        for champions in self.crowned.values():
            champions.pop(member, None)

    def crown(self, server, month):
        leaders = (each for each in self.season(server, month) if each[0] == 1)
        self.crowned[server, month] = {member: total for _place, member, total in leaders}

    def champions(self, server, month):
        """Those who may be named, each with their total."""
        crowned = self.crowned.get((server, month), {})
        return [each for each in crowned.items() if each[0] not in self.hidden]

    def seasons_won(self, server, member):
        return sum(member in won for (where, _), won in self.crowned.items() if where == server)

    def standings(self, server, day):
        """Each place, member and score."""
        goes = [go for go in self._listed(server) if go.day == day]
        merits = {go.member: (go.score, go.is_won, -go.seconds * go.has_earned) for go in goes}
        return [(place, member, merit[0]) for place, member, merit in _placed(merits)]

    def podium(self, server, day):
        earners = {go.member for go in self._listed(server) if go.day == day and go.has_earned}
        return [each for each in self.standings(server, day)[:3] if each[1] in earners]

    def calendar(self, server, member, month):
        """Their score on each day of it."""
        theirs = (go for go in self._counted(server) if go.member == member)
        return {go.day.day: go.score for go in theirs if go.day.month == month}

    def season(self, server, month):
        """Each place, member and total of their best 20 days."""
        totals = {
            member: sum(sorted(self.calendar(server, member, month).values())[-20:])
            for member in {go.member for go in self._listed(server)}
        }
        return _placed({member: total for member, total in totals.items() if total})

    def wins(self, member):
        """Of any game, in any server, void or not."""
        return [go for go in self.goes if go.member == member and go.is_won]

    def streak(self, member, today):
        """Today's may yet be won."""
        if not (wins := self.wins(member)):
            return 0
        won = {go.day for go in wins}
        return _days_in_a_row(wins[-1].server, won, today if today in won else today - ONE_DAY)

    def server_streak(self, server, day):
        return _days_in_a_row(server, {go.day for go in self._listed(server) if go.is_won}, day)

    def _counted(self, server):
        there = (go for go in self.goes if go.server == server and go.is_the_servers_game)
        return [go for go in there if (server, go.member, go.day) not in self.voids]

    def _listed(self, server):
        excluded = {member for where, member in self.excluded if where == server}
        unlisted = self.hidden | self.departed | excluded
        return [go for go in self._counted(server) if go.member not in unlisted]


def _placed(merits):
    """The greatest comes first, and equals share a place."""
    return sorted(
        (1 + sum(other > merit for other in merits.values()), member, merit)
        for member, merit in merits.items()
    )


def _days_in_a_row(server, days, last):
    if last in days or server.is_down_all(last):
        return (last in days) + _days_in_a_row(server, days, last - ONE_DAY)
    return 0
