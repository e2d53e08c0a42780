"""Whatever members do beforehand, an event's deal is secret, its own, and of its level."""

import asyncio
import random
from contextlib import suppress
from datetime import date

import pytest

from bot.model.audience import Channel
from bot.model.deals import MATCH_TERMS, UNCHECKED, DealRequest, daily_terms
from bot.model.events.events import Stage
from bot.model.games.attempts import Mode, State
from bot.model.players import Player
from bot.model.stats import Leaderboard, Measure
from bot.model.times import DAY, HOUR, MINUTE
from bot.play.games import dealer
from bot.play.refusals import RefusedError, StaleError, UnconfirmedError, UnderWayError
from bot.store.events import events
from engine import GAMES
from engine.coach import starter_deals
from tests import new_deals
from tests.deals import BISLEY
from tests.patience import until
from tests.play import acting
from tests.play.acting import ALICE, BOB, HERE, ROOM
from tests.slow import slow_but_for

GOLF = GAMES["golf"]
MEMBERS = [Player(number, f"Member {number}", HERE) for number in range(1, 5)]
SHIPPED = {game: starter_deals(game) for game in (BISLEY, GOLF)}


class Schemers:
    """They know every number in the database, and the search often finds a deal that is known."""

    def __init__(self, services, clock, chance):
        self.services, self.clock, self.chance = services, clock, chance
        self.sql = services.database.reads
        self.dealt_in = {}
        """Every event, or "" for none, that a deal was ever dealt in, whatever is deleted."""
        self.kinds_seen = set()

    async def find(self, _pool, game, terms, _seconds):
        used = [number for played, number in self.dealt_in if played == game.id]
        known = [each.number for each in SHIPPED.get(game, ())] + used
        (found,) = new_deals.find_deals(game.id, terms)
        if known and terms.purpose.name != "OPEN_PLAY" and self.chance.random() < 0.3:
            return [found._replace(number=self.chance.choice(known))]
        return [found]

    async def act(self):
        member, game = self.chance.choice(MEMBERS), self.chance.choice(list(SHIPPED))
        actions = [
            self.race,
            self.challenge,
            self.daily,
            self.table,
            self.by_number,
            self.by_number,
        ]
        actions += [self.ordinary, self.delete, self.wait, self.wait]
        with suppress(RefusedError, StaleError, UnconfirmedError, UnderWayError):
            await self.chance.choice(actions)(member, game)

    async def race(self, member, game):
        room = Channel(self.chance.randrange(100, 104), HERE)
        race = await self.services.races.open(member, game, 10, room)
        await self.services.events.note_posted(race, 1)
        for racer in self.chance.sample(MEMBERS, self.chance.randrange(4)):
            await self.play(racer, await self.services.races.join(racer, race.id))

    async def challenge(self, member, game):
        rival = self.chance.choice(MEMBERS)
        sent = await acting.challenge(self.services, member, rival, game)
        await self.services.challenges.answer(rival, sent.id, accept=True)
        for each in self.chance.sample([member, rival], self.chance.randrange(3)):
            await self.play(each, await self.services.challenges.play(each, sent.id))

    async def daily(self, member, game):
        await self.play(member, await self.services.daily.play(member, game))

    async def table(self, member, game):
        table = await self.services.tables.open(member, ROOM, game)
        for _ in range(self.chance.randrange(12)):
            table = await acting.deal_again(self.services, member, table)

    async def by_number(self, member, game):
        held = "SELECT number FROM deals WHERE game = :game AND held_until > 0 ORDER BY number"
        numbers = await self.sql.column(held, game=game.id)
        request = DealRequest(self.chance.choice(numbers[-6:] or [1]))
        await acting.deal(self.services, member, game, request)

    async def ordinary(self, member, game):
        request = DealRequest(difficulty=self.chance.choice(["easy", "medium", "hard"]))
        await self.play(member, await acting.deal(self.services, member, game, request))

    async def delete(self, member, _game):
        await self.services.accounts.erase(member.id)

    async def wait(self, _member, _game):
        self.clock.now += self.chance.choice([MINUTE, HOUR, 9 * HOUR, DAY])
        await acting.do_what_is_owed(self.services)
        await self.services.dealer.put_by_spares()

    async def play(self, member, attempt):
        ending = self.chance.choice([acting.win, acting.resign, acting.resign, None])
        if ending and attempt and attempt.is_open:
            await ending(self.services, member, attempt)

    async def check_secrecy(self):
        for row in await self.sql.rows("SELECT game, number, event FROM attempts"):
            self.dealt_in.setdefault((row["game"], row["number"]), set()).add(row["event"])
        rows = await self.sql.rows(
            "SELECT e.*, d.par FROM events e JOIN deals d USING (game, number)"
        )
        assert len({(row["game"], row["number"]) for row in rows}) == len(rows)
        for row in rows:
            game, terms = GAMES[row["game"]], MATCH_TERMS
            if row["mode"] == Mode.DAILY:
                terms = daily_terms(game, date.fromisoformat(row["id"][:10]).weekday())
            assert row["number"] not in {each.number for each in SHIPPED[game]}
            assert (row["difficulty"], row["par"] >= terms.least_par) == (terms.difficulty, True)
            if row["stage"] == Stage.PLAYING and self.clock.now < row["deadline"]:
                assert self.dealt_in.get((game.id, row["number"]), set()) <= {row["id"]}
            self.kinds_seen.add(row["mode"])

    async def check_that_failing_earns_nothing(self):
        for event_id in await self.sql.column("SELECT id FROM events WHERE mode <> 'daily'"):
            (event,) = await events.named(self.sql, event_id)
            outcome = await events.outcome(self.sql, event)
            if event.stage is Stage.FINISHED and outcome.winner:
                best = outcome.sides[0].attempt
                assert best.score or best.state is State.WON
        scored = await self.sql.column(
            "SELECT player FROM attempts WHERE score > 0 AND mode = 'daily'"
        )
        won = await self.sql.column("SELECT player FROM attempts WHERE state = 'won'")
        for measure, earners in (
            (Measure.SEASON, scored),
            (Measure.WINS, won),
            (Measure.STREAK, won),
        ):
            page = await self.services.results.leaderboard(ALICE, Leaderboard(measure=measure))
            assert {each.player for each in page.placings} <= set(earners)


@pytest.mark.parametrize("seed", slow_but_for(range(6), 0))
async def test_no_scheme_gets_at_a_deal_or_gains_by_failing(services, clock, monkeypatch, seed):
    schemers = Schemers(services, clock, random.Random(seed))
    monkeypatch.setattr(dealer, "_find", schemers.find)
    monkeypatch.setattr(dealer.secrets, "choice", schemers.chance.choice)
    for _ in range(90):
        await schemers.act()
        await schemers.check_secrecy()
    clock.now += 3 * DAY
    await acting.do_what_is_owed(services)
    await schemers.check_that_failing_earns_nothing()
    assert schemers.kinds_seen == {"daily", "race", "challenge"}


async def test_races_and_tables_leave_the_dailys_spare_alone(services, monkeypatch):
    await services.dealer.put_by_spares()
    table = await services.tables.open(ALICE, ROOM, BISLEY)
    for channel in range(100, 108):
        await services.races.open(ALICE, BISLEY, 10, Channel(channel, HERE))
        table = await acting.deal_again(services, ALICE, table)
        assert table.difficulty == "easy"
    monkeypatch.delattr(dealer, "_find")
    assert (await services.daily.play(ALICE, BISLEY)).difficulty == "medium"


async def test_a_daily_waits_behind_one_other_search_however_many_are_wanted(services, monkeypatch):
    async def find(_pool, game, terms, _seconds):
        searches.append(terms.purpose.name)
        await until(lambda: "DAILY" in searches)
        return new_deals.find_deals(game.id, terms)

    searches, rooms = [], [Channel(number, HERE) for number in range(100, 104)]
    monkeypatch.setattr(dealer, "_find", find)
    races = asyncio.gather(
        *(
            services.races.open(ALICE, *pair)
            for pair in zip(GAMES.values(), [10] * 4, rooms, strict=False)
        )
    )
    await until(lambda: searches)
    await services.daily.play(BOB, GOLF)
    await races
    assert searches[:2] == ["MATCH", "DAILY"]


async def test_an_unchecked_shuffle_is_never_an_events_deal(services, monkeypatch):
    daily = await services.daily.play(ALICE, BISLEY)
    numbers = iter([daily.number, 617])
    monkeypatch.setattr(dealer.secrets, "choice", lambda _numbers: next(numbers))
    shuffled = await acting.deal(services, BOB, BISLEY, DealRequest(difficulty=UNCHECKED))
    assert shuffled.number == 617


async def test_a_spare_that_was_played_by_number_stays_spoiled_after_a_deletion(services):
    await services.dealer.put_by_spares()
    spares = await services.database.reads.column("SELECT number FROM deals WHERE held_until > 0")
    for number in spares:
        await acting.deal(services, BOB, BISLEY, DealRequest(number))
    await services.accounts.erase(BOB.id)
    assert (await services.daily.play(ALICE, BISLEY)).number not in spares
