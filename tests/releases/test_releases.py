"""Whatever a release stored or posted must work in this one. Never remake these files."""

import asyncio
import itertools
import json
import re
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from itertools import chain

import pytest

from bot.chat.board.words import commentary
from bot.cli.services import open_services
from bot.model.boards import board_of
from bot.model.clocks import system_clock
from bot.model.days import ServerCalendar
from bot.model.errors import StoreError
from bot.model.players import Player
from bot.model.times import DAY, MINUTE
from bot.model.todos import Work
from bot.play.games.searches import positions_along
from bot.store.connection import copying
from bot.store.connection.opening import (
    connect,
    migrate,
    migrations,
    open_database,
    sqlite_path,
    sqlite_url,
)
from bot.store.games import attempts
from engine import GAMES
from engine.taps.stock import unseen_since_deal
from tests.dates import start_of
from tests.play.acting import do_what_is_owed, export
from tests.process.in_process import connected
from tests.process.running import ROOT
from tests.releases.record import FOLDER, migration_digests
from tests.standin.calls import Reply


@pytest.fixture(params=sorted(FOLDER.glob("*.sqlite")), ids=lambda file: file.stem)
def release(request, tmp_path):
    shutil.copy(request.param, tmp_path / "release.db")
    facts = json.loads(request.param.with_suffix(".json").read_text())
    return facts | {"url": sqlite_url(tmp_path / "release.db")}


def assert_contains(now, then):
    """Later releases may add keys, but not lose or change any."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_contains(now[key], value)
    elif isinstance(then, list) and then and isinstance(then[0], dict):
        for each_now, each_then in zip(
            *(sorted(x, key=_identity) for x in (now, then)), strict=True
        ):
            assert_contains(each_now, each_then)
    else:
        assert now == then


def _identity(row):
    return [str(row.get(key)) for key in ("id", "period", "game", "guild", "challenge")]


async def assert_opens_whole(url, release):
    async with open_services(url, clock=lambda: release["now"]) as services:
        for held in release["exports"]:
            assert_contains(await export(services, held["player"]), held)
            for game in held["games"]:
                attempt = await attempts.get(services.database.reads, game["id"])
                if attempt.is_open:
                    made = chain(*(step.moves for step in await services.saves.history(attempt)))
                    assert attempt.unseen == unseen_since_deal(attempt.game, attempt.number, made)
                steps = [step.moves for step in await services.saves.history(attempt)]
                assert positions_along(attempt.game, attempt.number, steps)[-1] == attempt.position


def test_no_released_migration_was_edited(release):
    assert migration_digests()[: len(release["migrations"])] == release["migrations"]


@pytest.fixture
async def stored(release, database_url):
    """The release's database as it left it, on SQLite and on PostgreSQL."""
    if sqlite_path(database_url):
        return release["url"]
    async with connect(release["url"]) as source, connect(database_url) as target:
        await migrate(target, migrations()[: len(release["migrations"])])
        await copying.transfer(source, target, lambda _rows: None)
    return database_url


async def test_it_opens_whole(release, stored):
    await assert_opens_whole(stored, release)


async def test_its_open_events_close_on_time_and_are_announced_once(release, stored, clock):
    clock.now = release["now"]
    async with open_services(stored, clock=clock) as services:
        sql = services.database.reads
        # Dailies begun before schema 7 have no time past midnight.
        lasts = DAY + 15 * MINUTE * (len(release["migrations"]) > 6)
        for event in await sql.rows("SELECT id, deadline FROM events WHERE mode = 'daily'"):
            assert event["deadline"] == start_of(event["id"]) + lasts
        await do_what_is_owed(services)
        live = "SELECT id FROM events WHERE stage IN ('invited', 'playing')"
        were_live = await sql.column(live)
        races = {race["id"] for held in release["exports"] for race in held.get("races", ())}
        assert len(were_live) == 3 + len(races)
        clock.now += 3 * DAY
        posts = await do_what_is_owed(services)
        announced = [todo.subject for todo in posts if todo.work is Work.ANNOUNCE_EVENT]
        assert sorted(announced) == sorted({each for each in were_live if "-" not in each} - races)
        assert races <= {todo.subject for todo in posts if todo.work is Work.UPDATE_EVENT_OFFER}
        assert sum(todo.work is Work.ANNOUNCE_DAY for todo in posts) == 1
        assert await sql.column(live) == await attempts.overdue_ids(sql, clock.now) == []


async def test_its_season_waits_for_the_last_games_like_any_other(release, stored, clock):
    clock.now = release["now"]
    async with open_services(stored, clock=clock) as services:
        closing = "SELECT subject, next_try FROM todos WHERE work = 'close-season'"
        rows = await services.database.reads.rows(closing)
    assert rows or "season_scores" not in release["exports"][0]
    for row in rows:
        assert row["next_try"] == ServerCalendar({}, {}).deadline_of(row["subject"])


async def test_a_zone_chosen_on_the_day_of_the_upgrade_gives_no_second_go(release, stored, clock):
    clock.now = release["now"]
    async with open_services(stored, clock=clock) as services:
        begun, *_others = await services.database.reads.rows(
            """SELECT a.id, a.player, a.game, m.guild FROM attempts a JOIN members m USING (player)
            WHERE mode = 'daily' AND state = 'open' ORDER BY a.id"""
        )
        await services.servers.set_zone(begun["guild"], "Pacific/Tongatapu")
        player = Player(begun["player"], "", begun["guild"])
        assert (await services.daily.play(player, GAMES[begun["game"]])).id == begun["id"]


async def test_a_season_that_0_2_0_closed_follows_a_ruling_and_its_undoing(tmp_path):
    """Member 1 had the most points, but was passed over."""
    file = shutil.copy(FOLDER / "0.2.0.sqlite", tmp_path / "closed.db")
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("INSERT INTO closed_seasons VALUES (7, '2025-01')")
        old.execute("INSERT INTO champions VALUES (7, '2025-01', 2, 200)")
        for row in ((1, 300), (2, 200), (3, 100)):
            old.execute("INSERT INTO season_scores VALUES (7, '2025-01', ?, ?)", row)
            old.execute("INSERT INTO members VALUES (7, ?, '', 0, 0)", row[:1])
    async with open_services(sqlite_url(file)) as services:
        for is_excluded, champion in ((True, 3), (False, 2)):
            await services.rulings.exclude(7, 2, is_excluded=is_excluded)
            (crowned,) = await services.seasons.champions(7, "2025-01")
            assert crowned.player == champion


async def test_its_advice_still_shows(release, stored):
    (control,) = (each for each in release["controls"] if each["id"].startswith("rewind"))
    async with open_services(stored, clock=lambda: release["now"]) as services:
        attempt = await services.saves.load(control["id"].split("|")[1])
    assert re.search(
        r"Move \d+, \*\*\w+. → \w+.?\*\*, lost", commentary(board_of(attempt, release["now"]))
    )


@pytest.mark.slow
async def test_a_kill_during_the_migration_leaves_it_untouched_or_complete(stored, release):
    """Each run is killed a little further in, until one gets to the end."""

    async def contents():
        async with connect(stored) as database:
            tables = ("schema_version", "attempts", "players", "boards")
            return [await database.reads.rows(f"SELECT * FROM {t} ORDER BY 1") for t in tables]

    before = await contents()
    for statements in itertools.count(3, 1 if stored.startswith("postgres") else 4):
        command = (sys.executable, "-m", "tests.releases.killed", stored, str(statements))
        process = await asyncio.create_subprocess_exec(*command, cwd=ROOT)
        if await process.wait() != -signal.SIGKILL or await contents() != before:
            break
    assert statements > 3
    assert len((await contents())[0]) == len(migrations())
    await assert_opens_whole(stored, release)


async def test_the_pages_that_0_1_0_left_empty_are_given_back(tmp_path):
    file = shutil.copy(FOLDER / "0.1.0.sqlite", tmp_path / "wasteful.db")
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("UPDATE steps SET origin = origin || printf('%.*c', 30000, ' ') WHERE ordinal")
        old.execute("UPDATE steps SET origin = trim(origin)")
    size = file.stat().st_size
    async with open_database(sqlite_url(file)):
        assert file.stat().st_size < size / 1.5


async def test_it_transfers_whole_and_only_into_an_empty_database(release, postgres_url):
    copied = []
    async with open_database(release["url"]) as source, open_database(postgres_url) as target:
        await copying.transfer(source, target, copied.append)
        assert sum(copied) == await copying.count_rows(source)
        with pytest.raises(StoreError, match="not empty"):
            await copying.transfer(source, target, copied.append)
    await assert_opens_whole(postgres_url, release)


async def test_a_transfer_that_changes_a_row_is_undone(release, postgres_url):
    async with open_database(release["url"]) as source, open_database(postgres_url) as target:
        await target.reads.run("ALTER TABLE members ALTER name TYPE CHAR(40)")
        with pytest.raises(StoreError, match="members differs"):
            await copying.transfer(source, target, lambda _rows: None)
        assert await target.reads.rows("SELECT * FROM attempts") == []


async def test_its_posted_controls_still_work(release, stored, discord, monkeypatch):
    async with connected(discord, stored, system_clock, monkeypatch):
        await use_each_control(discord, release)


async def use_each_control(discord, release):
    for control in release["controls"]:
        message = Reply(4, 1, True, [])
        reply = await discord.tap(control["player"], message, control["id"], *control["values"])
        if "Restart?" in reply.text and "Restart?" not in control["says"]:  # 0.1.0 did not ask
            reply = await discord.tap(control["player"], reply, reply.id_of("restart"))
        assert control["says"] in reply.text, control
