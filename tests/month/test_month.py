"""March 2026, with the end of February and the start of April."""

import random
from collections import defaultdict
from datetime import date, timedelta
from functools import partial
from operator import itemgetter

import pytest

from bot.store.connection.opening import sqlite_url
from tests.month.checks import Checks
from tests.month.club import Club
from tests.month.habits import MEMBERS, QUIET_DAY, Member, plans_for
from tests.month.hosting import Discord, Host
from tests.month.recount import Recount
from tests.month.servers import FIRST_DAY_MOVED, GRACE, ONE_DAY, OUTAGE, Server, is_down
from tests.standin.members import OWNER

FEBRUARY, MARCH, APRIL = 2, 3, 4
BERLIN, TONGA, MOVING = Server
march = partial(date, 2026, MARCH)
DAYS = [march(1) + n * ONE_DAY for n in range(-2, 34)]
POST_HOUR, REMINDER_HOUR = 8, 21
MINUTE = timedelta(minutes=1)

RESTART_IN_MID_GAME = BERLIN, march(4)
PLAYED_OVER_MIDNIGHT = TONGA, march(31)
POSTS_REFUSED = {(BERLIN, march(10)): 2}
ANSWERS_LOST = {(TONGA, march(22)): 1, (BERLIN, date(2026, APRIL, 1)): 2}
CORRECTION = TONGA, date(2026, APRIL, 2)
GIVEN_THE_ROLE_BY_HAND = {BERLIN: {Member.HINTED}, TONGA: set(), MOVING: set()}
EVENINGS = {
    (BERLIN, march(6)): lambda club: club.hide(Member.SHY),
    (MOVING, FIRST_DAY_MOVED - ONE_DAY): lambda club: club.run(
        OWNER, "server", timezone="Los Angeles"
    ),
    (BERLIN, march(17)): lambda club: club.void_or_restore(Member.TRAVELLER, march(16)),
    (MOVING, march(18)): lambda club: club.delete_data_and_return(Member.SLOPPY),
    (TONGA, march(21)): lambda club: club.void_or_restore(Member.ISLANDER, march(20)),
    (TONGA, march(23)): lambda club: club.void_or_restore(Member.ISLANDER, march(20)),
    CORRECTION: lambda club: club.exclude(Member.ISLANDER),
    (BERLIN, date(2026, APRIL, 2)): lambda club: club.stop_hiding(Member.SHY),
}
LEAVING = BERLIN, march(31)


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
async def test_a_month_in_three_servers_agrees_with_a_recount_and_each_post_comes_once(host):
    recount, chance = Recount(), random.Random(1)
    months = {server: Month(Club(server, host, recount, chance), chance) for server in Server}
    for member in Member:
        await months[BERLIN].club.settle_in(member)
    steps = [step for month in months.values() for step in month.steps()]
    for moment, step in sorted([(OUTAGE[1], host.restart), *steps], key=itemgetter(0)):
        if not is_down(moment):
            assert host.clock.now <= moment
            host.clock.now = moment
            await step()
    for month in months.values():
        for day in DAYS:
            await month.check.standings(day)
    for member in Member:
        due = [when for month in months.values() for when in month.reminders[member]]
        assert [when for when, _post in host.discord.arrivals[member]] == sorted(due), member

    # The month was as eventful as it was meant to be.
    assert months[BERLIN].reigns == [
        *({Member.PERFECT, Member.SHY}, {Member.PERFECT}, {Member.TRAVELLER})
    ]
    assert months[TONGA].reigns == [{Member.ISLANDER}, {Member.TRAVELLER}]
    assert months[MOVING].reigns == [{Member.SLOPPY}, set(), {Member.SLOPPY}]
    assert recount.season(BERLIN, MARCH)[0] == (1, Member.SHY, 2000)
    assert len(recount.calendar(BERLIN, Member.TRAVELLER, MARCH)) > 20
    assert not recount.standings(BERLIN, QUIET_DAY)
    assert recount.streak(Member.TRAVELLER, march(31)) == 22
    assert all(any(month.reminders.values()) for month in months.values())
    scores = {go.score for go in recount.goes}
    assert {0, 80, 95, 100} < scores
    assert scores & set(range(1, 60))
    places = [[place for place, *_ in recount.standings(BERLIN, day)] for day in DAYS]
    assert any(len(set(each)) < len(each) for each in places)


class Month:
    """One server's."""

    def __init__(self, club, chance):
        self.club, self.check, self.chance = club, Checks(club), chance
        self.server, self.host, self.discord = club.server, club.host, club.discord
        self.recount, self.posts_read = club.recount, 0
        self.reminders = defaultdict(list)
        """When each member should have had one."""
        self.reigns = []
        """Who has had the role from the bot, at each change."""

    def steps(self):
        """Each with its moment."""
        server, tick = self.server, self.host.run_schedule
        yield server.at(DAYS[0], 1), self.set_up
        for day in DAYS:
            here, due = (server, day), server.at(day, POST_HOUR)
            yield due - MINUTE, tick
            if is_down(due) and OUTAGE[1] < server.end_of(day):
                due = OUTAGE[1]
            yield due, partial(self.post, day)
            if here in POSTS_REFUSED or here in ANSWERS_LOST:
                yield due + MINUTE, self.host.restart
                yield from ((due + minutes * MINUTE, tick) for minutes in (3, 6))
            yield due + 9 * MINUTE, partial(self.morning, day, due)
            playing = (23, 58) if here == PLAYED_OVER_MIDNIGHT else (14, 20)
            yield server.at(day, *playing), partial(self.play, day)
            yield server.at(day, REMINDER_HOUR), partial(self.remind, day)
            yield server.at(day, REMINDER_HOUR, 30), partial(self.evening, day)
            if here == CORRECTION:
                yield server.at(day, REMINDER_HOUR, 40), self.correction
            deadline = server.end_of(day) + GRACE
            yield OUTAGE[1] if is_down(deadline) else deadline, partial(self.night, day)

    async def set_up(self):
        self.discord.wearers[self.server.role] |= GIVEN_THE_ROLE_BY_HAND[self.server]
        await self.club.set_up(self.server.zone(DAYS[0]), POST_HOUR)

    async def post(self, day):
        here, channel = (self.server, day), self.server.noticeboard
        self.discord.posts_to_refuse[channel] = POSTS_REFUSED.get(here, 0)
        self.discord.answers_to_lose[channel] = ANSWERS_LOST.get(here, 0)
        await self.host.run_schedule()

    async def morning(self, day, due):
        channel, posts = self.server.noticeboard, self.new_posts()
        assert self.discord.posts_to_refuse[channel] == self.discord.answers_to_lose[channel] == 0
        came = due + 6 * MINUTE * ((self.server, day) in POSTS_REFUSED)
        assert [when for when, _post in posts] == [came] * (2 if day.day == 1 else 1)
        post, *crownings = sorted((post for _when, post in posts), key=lambda p: "🏆" in p.text)
        self.check.days_post(day, post)
        for crowning in crownings:
            self.check.crowning(day.month - 1, crowning)
        await self.check.standings(day - ONE_DAY)
        self.check_the_role(day.month - 1)

    async def play(self, day):
        plans = plans_for(self.server, day, self.chance)
        plans = {member: plan for member, plan in plans.items() if member in self.club.present}
        boards = await self.club.begin(plans)
        if (self.server, day) == RESTART_IN_MID_GAME:
            await self.host.restart()
        await self.club.finish(day, plans, boards)

    async def remind(self, day):
        """Each is reminded in the zone of their last win."""
        await self.host.run_schedule()
        for member in MEMBERS[self.server]:
            wins = self.recount.wins(member)
            is_at_stake = wins and wins[-1].server == self.server and wins[-1].day < day
            if is_at_stake and self.recount.streak(member, day):
                self.reminders[member].append(self.host.clock.now)

    async def evening(self, day):
        if happening := EVENINGS.get((self.server, day)):
            await happening(self.club)
        await self.check.season(day)
        # Each member every other day, since looking takes longer than playing.
        for member in self.club.present:
            if happening or (member + day.day) % 2:
                await self.check.stats(member, day)
        if (self.server, day) == LEAVING:
            # After the last look at the board, so that it is for the season's close to notice.
            assert self.recount.season(BERLIN, MARCH)[0] == (1, Member.PERFECT, 2000)
            await self.club.leave(Member.PERFECT)

    async def correction(self):
        await self.host.run_schedule()
        ((_when, post),) = self.new_posts()
        assert "has corrected" in post.text
        self.check.crowning(MARCH, post)

    async def night(self, day):
        await self.host.run_schedule()
        self.club.go_to_bed()
        if (day + ONE_DAY).day == 1:
            self.recount.crown(self.server, day.month)

    def new_posts(self):
        posts = self.discord.arrivals[self.server.noticeboard][self.posts_read :]
        self.posts_read += len(posts)
        return posts

    def check_the_role(self, month):
        champions = set(dict(self.recount.champions(self.server, month)))
        by_hand = GIVEN_THE_ROLE_BY_HAND[self.server]
        assert self.discord.wearers[self.server.role] == champions | by_hand
        if champions != (self.reigns[-1] if self.reigns else set()):
            self.reigns.append(champions)
