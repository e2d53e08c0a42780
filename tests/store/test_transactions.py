import asyncio
import time

import pytest

from bot.store.connection.opening import open_database
from bot.store.connection.sqlite import SqliteDatabase


async def test_writes_that_overlap_each_commit_or_roll_back_whole(database_url):
    async def write(number, sql):
        await sql.run("INSERT INTO players (id) VALUES (:id)", id=number)
        if number % 3 == 0:
            raise LookupError(number)
        await sql.run("INSERT INTO players (id) VALUES (:id)", id=-number)

    async def in_one_statement(number):
        await asyncio.sleep(0.001 * number)
        await database.writes.run("INSERT INTO players (id) VALUES (:id)", id=100 + number)

    async def statement_by_statement(number):
        async with database.transaction() as sql:
            await write(number, sql)

    numbers = range(1, 25)
    async with open_database(database_url) as database:
        outcomes = await asyncio.gather(
            *(way(n) for n in numbers for way in (statement_by_statement, in_one_statement)),
            return_exceptions=True,
        )
        stored = await database.reads.column("SELECT id FROM players")
    assert [error.args[0] for error in outcomes if error] == [n for n in numbers if n % 3 == 0]
    whole = {sign * n for n in numbers if n % 3 for sign in (1, -1)}
    assert set(stored) == whole | {100 + n for n in numbers}


async def test_a_colon_in_a_cast_a_string_or_a_comment_is_no_parameter(postgres_url):
    statement = "SELECT :n::int::text || ' at:noon' AS said -- it's not :this"
    async with open_database(postgres_url) as database:
        assert await database.reads.value(statement, n=7) == "7 at:noon"


@pytest.mark.parametrize("turns", range(8))
async def test_a_write_cancelled_at_any_point_leaves_the_file_free_to_close(tmp_path, turns):
    database = await SqliteDatabase.connect(tmp_path / "bisley.db")
    await database.writes.run_script("CREATE TABLE numbers (n INTEGER)")
    insert = database.writes.run_many("INSERT INTO numbers VALUES (:n)", [{"n": 1}, {"n": 2}])
    writing = asyncio.create_task(insert)
    for _ in range(turns):
        time.sleep(0.01)  # noqa: ASYNC251 - SQLite's thread gets ahead of the loop
        await asyncio.sleep(0)
    writing.cancel()
    await asyncio.wait([writing])
    await database.close()
    assert [file.name for file in tmp_path.iterdir()] == ["bisley.db"]
