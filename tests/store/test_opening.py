import asyncio
import sqlite3

import pytest

from bot.model.errors import StoreError
from bot.store.connection.opening import migrate, migrations, open_database, sqlite_url


async def test_sqlite_is_created_in_wal_mode(tmp_path):
    async with open_database(sqlite_url(tmp_path / "new" / "bisley.db")) as database:
        await database.reads.run("SELECT * FROM attempts")
        assert await database.reads.value("PRAGMA journal_mode") == "wal"


async def test_a_migration_applies_once_and_whole_or_not_at_all(database_url):
    good = "CREATE TABLE later (id BIGINT PRIMARY KEY);\n"
    async with open_database(database_url) as database:
        with pytest.raises(StoreError):
            await migrate(database, [*migrations(), good + "INSERT INTO nowhere VALUES (1);\n"])
        assert not await database.has_table(database.reads, "later")
        for _ in range(2):
            await migrate(database, [*migrations(), good])
        assert await database.has_table(database.reads, "later")
    with pytest.raises(StoreError, match="newer release"):
        await open_database(database_url).__aenter__()


@pytest.mark.parametrize("ending", ["", "\n", ";", " -- no semicolon; just a comment"])
async def test_every_statement_of_a_migration_runs(database_url, ending):
    script = "CREATE TABLE later (a TEXT); INSERT INTO later VALUES ('x;y');\n"
    script += "-- then; more\nINSERT INTO later VALUES ('z')" + ending
    async with open_database(database_url) as database:
        await migrate(database, [*migrations(), script])
        assert await database.reads.column("SELECT a FROM later ORDER BY a") == ["x;y", "z"]


async def test_an_old_sqlite_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"needs 3\.35"):
        await open_database(sqlite_url(tmp_path / "bisley.db")).__aenter__()
    assert list(tmp_path.iterdir()) == []


async def test_processes_starting_together_migrate_once(postgres_url):
    async def versions():
        async with open_database(postgres_url) as database:
            return await database.reads.column("SELECT * FROM schema_version ORDER BY 1")

    expected = list(range(1, len(migrations()) + 1))
    assert await asyncio.gather(versions(), versions(), versions()) == [expected] * 3


@pytest.mark.parametrize("url", ["mysql://host/name", "bisley.db", "sqlite:///", "sqlite://x.db"])
async def test_an_unknown_url_is_refused_with_the_forms_that_work(url):
    with pytest.raises(StoreError, match=r"sqlite:///relative\.db"):
        await open_database(url).__aenter__()


async def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("shopping list\n" * 100)
    with pytest.raises(StoreError, match="not a database"):
        await open_database(sqlite_url(file)).__aenter__()
    assert file.read_text() == "shopping list\n" * 100


async def test_a_migration_drops_a_table_without_rewriting_it(tmp_path):
    big = "CREATE TABLE big AS SELECT randomblob(5000000) AS bytes;"
    async with open_database(sqlite_url(tmp_path / "bisley.db")) as database:
        await database.writes.run("PRAGMA secure_delete = 1")
        await migrate(database, [*migrations(), big])
        await database.writes.run("PRAGMA wal_checkpoint(TRUNCATE)")
        await migrate(database, [*migrations(), big, "DROP TABLE big;"])
        assert (tmp_path / "bisley.db-wal").stat().st_size < 500_000
        assert await database.writes.value("PRAGMA secure_delete") == 1
