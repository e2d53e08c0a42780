"""Three servers, and the time in each. It uses nothing of the bot."""

from datetime import UTC, date, datetime, time, timedelta
from enum import IntEnum
from zoneinfo import ZoneInfo

ONE_DAY, GRACE = timedelta(days=1), timedelta(minutes=15)
FIRST_DAY_MOVED = date(2026, 3, 16)
OUTAGE = datetime(2026, 3, 23, 22, 30, tzinfo=UTC), datetime(2026, 3, 24, 23, 30, tzinfo=UTC)
"""All of the 24th in Berlin, and parts of two days elsewhere."""


class Server(IntEnum):
    BERLIN = 1000
    """Its clocks go forward on 29 March."""
    TONGA = 2000
    """At +13."""
    MOVING = 3000
    """From UTC to Los Angeles."""

    @property
    def chat(self):
        return self + 1

    @property
    def noticeboard(self):
        return self + 2

    @property
    def role(self):
        return self + 3

    def zone(self, day):
        if self is Server.MOVING:
            return "UTC" if day < FIRST_DAY_MOVED else "America/Los_Angeles"
        return "Europe/Berlin" if self is Server.BERLIN else "Pacific/Tongatapu"

    def at(self, day, hour, minute=0):
        return datetime.combine(day, time(hour, minute), ZoneInfo(self.zone(day))).astimezone(UTC)

    def end_of(self, day):
        return self.at(day, 23) + timedelta(hours=1)

    def is_down_all(self, day):
        return is_down(self.at(day, 0)) and is_down(self.end_of(day))


def is_down(moment):
    return OUTAGE[0] < moment < OUTAGE[1]
