import asyncio
import itertools
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from bot.model.errors import StoreError
from bot.model.times import DAY
from bot.store.connection import copying
from bot.store.connection.backups import Backups
from bot.store.connection.opening import migrations, open_database, sqlite_url
from tests.releases.record import FOLDER

MANY_NOTES = """WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 30000)
    INSERT INTO notes SELECT 0, i FROM n"""


def run(file, statement, *values):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement, values).fetchall()


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        return sorted(database.iterdump())


def everything_in(backups):
    return sorted(each for each in backups.folder.rglob("*") if each.is_file())


def days_held(backups):
    return [run(file, "SELECT MAX(day) FROM notes")[0][0] for file in backups.files()]


@pytest.fixture
def file(tmp_path):
    run(tmp_path / "bisley.db", "CREATE TABLE notes (day, words)")
    return tmp_path / "bisley.db"


@pytest.fixture
def backups(file, clock):
    return Backups(file, clock=clock)


@pytest.fixture
def live(file, backups, clock):
    """Each day is noted in the database, so that a backup tells when it was really made."""
    days = itertools.count(1)

    async def live(*steps):
        for step in steps:
            clock.now += step * DAY
            run(file, "INSERT INTO notes VALUES (?, '')", next(days))
            await backups.daily()

    return live


def shrink_disk(backups, monkeypatch, *, fits):
    """Leave the database its room, and enough beside it for so many backups."""
    room = backups.room_for_database() + int(fits * backups.size())

    def free_space():
        return room - sum(each.stat().st_size for each in everything_in(backups))

    monkeypatch.setattr(backups, "free_space", free_space)


async def test_one_is_made_each_day_and_a_week_is_kept(backups, live):
    await live(0, 0, 0)
    assert days_held(backups) == [1]
    await live(*[1] * 11)
    assert days_held(backups) == [8, 9, 10, 11, 12, 13, 14]
    assert everything_in(backups) == sorted(backups.files())


@pytest.mark.parametrize("error", [40, -40, -3, 3, -20_000])
async def test_a_wrong_date_neither_destroys_nor_stops_them(backups, live, error):
    await live(*[1] * 7, error)
    assert days_held(backups) == [2, 3, 4, 5, 6, 7, 8]
    await live(-error, 1, 1, 1)
    assert days_held(backups) == [6, 7, 8, 9, 10, 11, 12]
    await live(1, 1, 1)
    assert days_held(backups) == [9, 10, 11, 12, 13, 14, 15]


@pytest.mark.parametrize("trouble", ["none", "turned off", "full disk"])
async def test_deleted_data_is_in_no_backup_after_a_week(file, backups, live, monkeypatch, trouble):
    def copies():
        return sum(b"a secret" in each.read_bytes() for each in everything_in(backups))

    run(file, "INSERT INTO notes VALUES (0, ?)", "a secret" * 2000)
    await live(0)
    await backups.before_upgrade(1)
    assert copies() == 2
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("PRAGMA secure_delete = 0")
        database.execute("DELETE FROM notes WHERE day = 0")
    backups.are_on = trouble != "turned off"
    if trouble == "full disk":
        shrink_disk(backups, monkeypatch, fits=0)
    await live(*[1] * 6)
    assert copies()
    await live(1)
    assert not copies()


async def test_turned_off_they_write_nothing(file):
    backups = Backups(file, are_on=False)
    await backups.daily()
    await backups.before_upgrade(1)
    assert list(file.parent.iterdir()) == [file]


async def test_only_the_bots_user_can_read_them(backups, live):
    await live(0)
    (copy,) = backups.files()
    modes = [stat.S_IMODE(each.stat().st_mode) for each in (copy, copy.parent, backups.folder)]
    assert modes == [0o600, 0o700, 0o700]


async def test_the_database_has_the_disk_first(backups, live, monkeypatch, caplog):
    shrink_disk(backups, monkeypatch, fits=3.5)
    await live(*[1] * 5)
    assert days_held(backups) == [3, 4, 5]
    shrink_disk(backups, monkeypatch, fits=0)
    await live(1, 0, 0)
    assert days_held(backups) == [5]
    assert caplog.text.count("too little of the disk") == 1
    shrink_disk(backups, monkeypatch, fits=9)
    await live(0)
    assert days_held(backups) == [5, 9]


async def test_a_copy_that_fails_or_is_stopped_leaves_no_half_file(file, backups, live, caplog):
    run(file, MANY_NOTES)
    await live(0)
    (good,) = backups.files()
    with pytest.raises(StoreError, match="interrupted"):
        copying.back_up(file, good.with_name("stopped.db"), lambda: True)
    assert everything_in(backups) == [good]
    good.with_name("daily.db_killed.partial").write_bytes(b"half")
    file.write_bytes(file.read_bytes()[:100_000])
    await backups.before_upgrade(1)
    assert "malformed" in caplog.text
    assert everything_in(backups) == [good]


@pytest.mark.parametrize("has_room", [True, False])
async def test_an_upgrade_is_backed_up_first_and_goes_ahead_either_way(
    tmp_path, monkeypatch, has_room
):
    file = shutil.copy(FOLDER / "0.1.0.sqlite", tmp_path / "old.db")
    before, backups = dump(file), Backups(file)
    shrink_disk(backups, monkeypatch, fits=9 if has_room else 0)
    for _ in range(2):
        async with open_database(sqlite_url(file), backups):
            pass
    assert run(file, "SELECT MAX(version) FROM schema_version") == [(len(migrations()),)]
    assert [dump(each) for each in backups.files()] == [before] * has_room


async def test_a_new_database_needs_no_backup_first(tmp_path):
    backups = Backups(tmp_path / "new.db")
    async with open_database(sqlite_url(tmp_path / "new.db"), backups):
        assert not backups.folder.exists()


async def test_a_backup_holds_whole_transactions_while_others_go_on(tmp_path, monkeypatch):
    """The copy is held up at each look until one more transaction has committed."""
    file, loop, written = tmp_path / "busy.db", asyncio.get_running_loop(), []
    async with open_database(sqlite_url(file)) as database:
        await database.writes.run_script(
            f"""CREATE TABLE notes (day, words); {MANY_NOTES};
            CREATE TABLE total AS SELECT COUNT(*) AS notes FROM notes"""
        )

        async def write():
            async with database.transaction() as sql:
                await sql.run("INSERT INTO notes VALUES (1, '')")
                await sql.run("UPDATE total SET notes = notes + 1")
            written.append(1)

        def meanwhile():
            return asyncio.run_coroutine_threadsafe(write(), loop).result()

        monkeypatch.setattr(copying, "_STEPS_BETWEEN_LOOKS", 5000)
        await asyncio.to_thread(copying.back_up, file, tmp_path / "copy.db", meanwhile)
    counts = "SELECT COUNT(*), (SELECT notes FROM total) FROM notes"
    assert len(written) > 5
    assert run(tmp_path / "copy.db", counts) == [(30_000, 30_000)]
