"""The host's clock goes back."""

import pytest

from bot.model.events.events import Stage
from bot.model.players import Player
from bot.model.stats import Tally
from bot.model.times import DAY, HOUR, MINUTE, SECOND
from bot.model.todos import Work
from bot.play.refusals import RefusedError
from bot.play.throttle import ACTIONS, WINDOW
from bot.store.connection.database import insert_into
from bot.store.connection.opening import connect, migrate, migrations
from tests.dates import start_of
from tests.deals import BISLEY
from tests.play.acting import (
    ALICE,
    BOB,
    HERE,
    ROOM,
    challenge,
    deal,
    do_what_is_owed,
    export,
    first_move,
    win,
)


async def run(services):
    await services.timekeeper.keep_time()
    posts = await do_what_is_owed(services)
    for todo in posts:
        if todo.work is Work.CLOSE_SEASON:
            await services.seasons.close(todo.guild, todo.subject)
    return [todo.subject for todo in posts if todo.work is Work.ANNOUNCE_DAY]


@pytest.mark.parametrize("then", [0, 2 * HOUR])
async def test_a_game_that_saw_it_has_no_time(services, clock, then):
    attempt = await deal(services, ALICE, BISLEY)
    clock.now -= HOUR
    attempt = await first_move(services, ALICE, attempt)
    clock.now += then
    won = await win(services, ALICE, attempt)
    tally = await services.results.tally(ALICE.id, BISLEY)
    assert (won.duration, tally.clean_wins, tally.best_time) == (None, 1, None)


async def test_it_locks_nobody_out(services, clock):
    for _ in range(ACTIONS):
        services.throttle.admit(ALICE.id)
    await challenge(services, ALICE, BOB, BISLEY)
    clock.now -= HOUR
    with pytest.raises(RefusedError, match="TOO_FAST"):
        services.throttle.admit(ALICE.id)
    clock.now += WINDOW
    services.throttle.admit(ALICE.id)
    await challenge(services, ALICE, Player(3, "Carol", HERE), BISLEY)


async def test_a_race_lasts_no_longer_than_it_should(services, clock):
    await run(services)
    race = await services.races.open(ALICE, BISLEY, 10, ROOM)
    attempt = await services.races.join(ALICE, race.id)
    await services.races.join(BOB, race.id)
    clock.now -= HOUR
    await run(services)
    clock.now += 11 * MINUTE
    await run(services)
    assert (await services.events.outcome(race.id)).event.stage is Stage.FINISHED
    assert (await services.saves.load(attempt.id)).ran_out_of_time


async def test_a_deletion_takes_games_from_the_future_too(services, clock):
    await win(services, ALICE, await deal(services, ALICE, BISLEY))
    clock.now -= DAY
    await services.accounts.erase(ALICE.id)
    assert (await export(services, ALICE.id))["games"] == []


async def test_a_wrong_date_is_undone(services, clock):
    await services.servers.change_daily_post(HERE, channel=ROOM.id)
    await run(services)
    await win(services, ALICE, await services.daily.play(ALICE))
    clock.now += 40 * DAY
    assert await run(services) == ["2026-04-20"]
    assert [each.player for each in await services.seasons.champions(HERE, "2026-03")] == [ALICE.id]
    await win(services, BOB, await services.daily.play(BOB))
    clock.now -= 40 * DAY
    await run(services)
    assert await services.seasons.champions(HERE, "2026-03") == []
    for day in ("2026-03-12", "2026-03-13"):
        await win(services, BOB, await services.daily.play(BOB))
        clock.now += DAY
        assert await run(services) == [day]
    clock.now += 38 * DAY
    await run(services)
    assert [each.player for each in await services.seasons.champions(HERE, "2026-03")] == [BOB.id]
    assert (await services.seasons.page(HERE, "2026-04")).placings == []
    assert (await services.daily.play(BOB)).is_open
    assert (await services.results.tally(BOB.id, BISLEY)).wins == 3


async def test_a_clock_that_falls_behind_undoes_nothing(services, clock):
    for _day in range(3):
        await run(services)
        await win(services, ALICE, await services.daily.play(ALICE))
        clock.now += DAY
    for step in (-2 * DAY - HOUR, -400 * DAY, 402 * DAY + HOUR):
        clock.now += step
        await run(services)
    assert (await services.seasons.page(HERE, "2026-03")).placings[0].score == 300


async def test_a_negative_best_time_is_mended_by_the_upgrade(database_url):
    def game(name, ended, seconds):
        ended_at = start_of(ended) + HOUR
        return dict.fromkeys(
            ("number", "steps", "moves", "revision", "assists", "touched_at"), 0
        ) | {
            **dict.fromkeys(("difficulty", "mode", "event", "position"), ""),
            **dict.fromkeys(("player", "bot_chose", "started", "ordinal"), 1),
            **{"id": name, "game": "golf", "state": "won", "ended_at": ended_at},
            "shown_at": ended_at - seconds * SECOND,
        }

    games = [
        game("a", "2028-01-31", 10),
        game("b", "2028-02-27", 60),
        game("c", "2028-02-28", -89),
        game("d", "2028-02-29", 50),
        game("e", "2028-03-05", 40),
        game("f", "2028-03-06", 20),
    ]
    best = {"all": 10_000, "2028-02": 50_000, "2028-W09": 40_000, "2028-W20": None}
    zeros = dict.fromkeys(set(Tally._fields) - {"best_time"}, 0) | {"game": "*", "player": 1}
    tallies = [zeros | {"period": period, "best_time": -89_000} for period in best]
    async with connect(database_url) as database:
        await migrate(database, migrations()[:6])
        await database.writes.run_many(insert_into("attempts", games[0]), games)
        await database.writes.run_many(insert_into("tallies", tallies[0]), tallies)
        await migrate(database, migrations())
        rows = await database.reads.rows("SELECT period, best_time FROM tallies")
    assert {row["period"]: row["best_time"] for row in rows} == best
