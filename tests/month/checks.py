"""What a server is shown, read back from its messages and held against the recount."""

import re

from tests.month.servers import ONE_DAY
from tests.standin.members import OWNER


class Checks:
    def __init__(self, club):
        self._club, self._server, self._recount = club, club.server, club.recount

    def days_post(self, day, post):
        recount, server, yesterday = self._recount, self._server, day - ONE_DAY
        assert re.search(rf"## Bisley daily\n{day:%a},? {day.day} {day:%B}", post.text)
        assert post.uploads[0].startswith(b"\x89PNG")
        assert _places_in(post.text) == recount.podium(server, yesterday)
        players = _number_in(post.text, r"Yesterday\*\* · (\d+) player")
        assert players == len(recount.standings(server, yesterday))
        leaders = _numbers_in(post.text, r"user(\d) \*\*([\d,]+)")
        assert leaders == [each[1:] for each in recount.season(server, day.month)[:3]]
        streak = _number_in(post.text, r"Server streak: \*\*(\d+)")
        assert streak == recount.server_streak(server, yesterday)

    def crowning(self, month, post):
        named = _numbers_in(post.text, r"user(\d)\*\* · ([\d,]+) points")
        assert named == self._recount.champions(self._server, month)

    async def standings(self, day):
        page = await self._club.run(OWNER, "daily", day=day.isoformat())
        assert _places_in(page.text) == self._recount.standings(self._server, day), day

    async def season(self, day):
        text = (await self._club.run(OWNER, "leaderboard", by="season")).text
        assert _places_in(text) == self._recount.season(self._server, day.month)
        remembered = re.findall(r"user(\d)", text.partition(" went to ")[2])
        champions = dict(self._recount.champions(self._server, day.month - 1))
        assert list(map(int, remembered)) == list(champions)

    async def stats(self, member, day):
        text, recount = (await self._club.run(member, "stats")).text, self._recount
        shown = (
            _number_in(text, r"Daily streak \*\*(\d+)"),
            _number_in(text, r"Seasons won \*\*(\d+)"),
            dict(_numbers_in(text, r"\b(\d+): \*\*(\d+)\*\*")),
        )
        assert shown == (
            recount.streak(member, day),
            recount.seasons_won(self._server, member),
            recount.calendar(self._server, member, day.month),
        ), member


def _places_in(text):
    return _numbers_in(text, r"`#(\d)` user(\d) · \*\*([\d,]+)")


def _number_in(text, pattern):
    """Zero if it goes unsaid."""
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def _numbers_in(text, pattern):
    return [tuple(int(n.replace(",", "")) for n in found) for found in re.findall(pattern, text)]
