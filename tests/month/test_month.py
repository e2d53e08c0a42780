"""March 2026 and the start of April. All that is shown is read back from the messages."""

import random
import re
from datetime import UTC, date, datetime, time

import pytest

from bot.store.opening import sqlite_url
from tests.messages import alt_text
from tests.month.club import MANAGER, Club
from tests.month.habits import QUIET_DAY, Member, plans_for
from tests.month.hosting import Discord, Host
from tests.month.recount import ONE_DAY
from tests.standin.payloads import OTHER_CHANNEL

MARCH, APRIL = 3, 4
DAYS = [date(2026, MARCH, 1) + n * ONE_DAY for n in range(34)]
POST_HOUR = 8

RESTART_IN_MID_GAME = date(2026, MARCH, 4)
HIDING = date(2026, MARCH, 6)
POST_REFUSED = date(2026, MARCH, 10)
DELETION = date(2026, MARCH, 18)
ANSWER_LOST = date(2026, MARCH, 22)
LEAVING = date(2026, MARCH, 31)
NEW_SEASON = date(2026, APRIL, 1)
END_OF_HIDING = date(2026, APRIL, 2)


@pytest.fixture(params=["one bot on SQLite", "two bots on PostgreSQL"])
def database(request, tmp_path):
    """Its address, and how many bots share it."""
    if "PostgreSQL" in request.param:
        return request.getfixturevalue("postgres_url"), 2
    return sqlite_url(tmp_path / "bisley.db"), 1


@pytest.fixture
async def host(database, monkeypatch):
    # A whole game is played in one instant.
    monkeypatch.setattr("bot.play.throttle.ACTIONS", 1000)
    discord = Discord()
    await discord.start()
    host = Host(discord, *database, monkeypatch)
    await host.restart()
    yield host
    await host.stop()
    await discord.stop()


@pytest.mark.slow
async def test_a_month_of_dailies_agrees_with_a_recount_and_each_post_comes_once(host):
    month = Month(host, random.Random(1))
    await month.live()
    assert len(host.discord.posts) == len(DAYS) + 1
    for day in DAYS[:-1]:
        await month.check_standings(day)

    # The month was as eventful as it was meant to be.
    recount = month.recount
    assert [member for _place, member, _total in month.champions] == [Member.TRAVELLER]
    assert recount.season(MARCH)[0] == (1, Member.SHY, 2000)
    assert len(recount.calendar(Member.TRAVELLER, MARCH)) > 20
    assert not recount.standings(QUIET_DAY)
    scores = {go.score for go in recount.goes}
    assert {0, 80, 100} < scores
    assert scores & set(range(1, 60))
    assert scores & set(range(81, 100))
    places = [[place for place, *_ in recount.standings(day)] for day in DAYS]
    assert any(len(set(each)) < len(each) for each in places)


class Month:
    def __init__(self, host, chance):
        self.host, self.discord, self.chance = host, host.discord, chance
        self.club = Club(host, chance)
        self.recount, self.champions = self.club.recount, []

    async def live(self):
        await self.club.set_up_the_post(POST_HOUR)
        for member in Member:
            await self.club.settle_in(member)
        for day in DAYS:
            await self.morning(day)
            await self.afternoon(day)
            await self.evening(day)

    async def morning(self, day):
        earlier = len(self.discord.posts)
        if day == NEW_SEASON:
            # The bot was down all night, and hears back about neither of its posts.
            self.champions = [each for each in self.recount.season(MARCH) if each[0] == 1]
            self.discord.answers_to_lose = 2
            await self.host.restart()
        else:
            await self.at(day, 0)
            await self.at(day, POST_HOUR - 1)
            assert len(self.discord.posts) == earlier
            self.discord.posts_to_refuse = 2 * (day == POST_REFUSED)
            self.discord.answers_to_lose = int(day == ANSWER_LOST)
        await self.at(day, POST_HOUR)
        if day in (POST_REFUSED, ANSWER_LOST):
            await self.host.restart()
        for hours in (1, 2, 3):
            await self.at(day, POST_HOUR + hours)
        assert self.discord.posts_to_refuse == self.discord.answers_to_lose == 0
        self.check_posts(day, self.discord.posts[earlier:])
        await self.check_standings(day - ONE_DAY)
        await self.check_season(day)

    async def afternoon(self, day):
        await self.at(day, 14)
        plans = {
            m: plan for m, plan in plans_for(day, self.chance).items() if m in self.club.present
        }
        boards = await self.club.begin(plans)
        if day == RESTART_IN_MID_GAME:
            await self.host.restart()
        await self.club.finish(plans, boards)

    async def evening(self, day):
        await self.at(day, 21)
        if day == HIDING:
            await self.club.hide(Member.SHY)
        elif day == END_OF_HIDING:
            await self.club.stop_hiding(Member.SHY)
        elif day == DELETION:
            await self.club.delete_data(Member.SLOPPY)
            await self.club.settle_in(Member.SLOPPY)
        await self.check_season(day)
        for member in self.club.present:
            await self.check_stats(member, day)
        if day == LEAVING:
            # After the last look at the board, so that it is for the season's close to notice.
            assert self.recount.season(MARCH)[0] == (1, Member.PERFECT, 2000)
            self.club.leave(Member.PERFECT)
        self.club.go_to_bed()

    async def at(self, day, hour):
        self.host.clock.now = datetime.combine(day, time(hour), UTC)
        await self.host.run_schedule()

    def check_posts(self, day, posts):
        assert {post.channel for post in posts} == {OTHER_CHANNEL}, day
        crownings = [post for post in posts if "March's champion" in post.text]
        named = [numbers_in(post.text, r"user(\d)\*\* · ([\d,]+) points") for post in crownings]
        assert named == [[each[1:] for each in self.champions]] * (day == NEW_SEASON), day

        post, *repeats = (each for each in posts if each not in crownings)
        assert not repeats, day
        assert re.search(rf"## Bisley daily\n{day:%a},? {day.day} {day:%B}", post.text)
        assert post.uploads[0].startswith(b"\x89PNG")
        standings, leaders = self.recount.standings(day - ONE_DAY), self.recount.season(day.month)
        assert places_in(post.text) == self.recount.podium(day - ONE_DAY), day
        assert number_in(post.text, r"Yesterday\*\* · (\d+) player") == len(standings), day
        assert totals_in(post.text) == [each[1:] for each in leaders[:3]], day
        streak = self.recount.server_streak(day - ONE_DAY)
        assert number_in(post.text, r"Server streak: \*\*(\d+)") == streak, day

    async def check_standings(self, day):
        page = await self.club.run(MANAGER, "daily", day=day.isoformat())
        shown = places_in(page.text)
        assert shown == self.recount.standings(day), day
        hinted = [place for place, member, _score in shown if member == Member.HINTED]
        assert all(place < last for last in hinted for place, _member, score in shown if score)

    async def check_season(self, day):
        page = await self.club.run(MANAGER, "leaderboard", by="season")
        assert places_in(page.text) == self.recount.season(day.month), day
        remembered = re.findall(r"March went to user(\d)\.", page.text)
        assert list(map(int, remembered)) == [member for _, member, _ in self.champions], day

    async def check_stats(self, member, day):
        text = alt_text((await self.club.run(member, "stats")).components)
        shown = (
            number_in(text, r"Daily streak (\d+)"),
            number_in(text, r"Seasons won (\d+)"),
            {int(d): int(score) for d, score in re.findall(r"\b(\d+): (\d+)", text)},
        )
        assert shown == (
            self.recount.streak(member, day),
            sum(champion == member for _, champion, _ in self.champions),
            self.recount.calendar(member, day.month),
        ), (day, member)


def places_in(text):
    return numbers_in(text, r"`#(\d)` user(\d) · \*\*([\d,]+)")


def totals_in(text):
    return numbers_in(text, r"user(\d) \*\*([\d,]+)")


def number_in(text, pattern):
    """Zero if it goes unsaid."""
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def numbers_in(text, pattern):
    return [tuple(int(n.replace(",", "")) for n in found) for found in re.findall(pattern, text)]
