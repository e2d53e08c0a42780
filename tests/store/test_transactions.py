import asyncio
from functools import partial

from bot.store.opening import open_database


async def test_writes_that_overlap_each_commit_or_roll_back_whole(database_url):
    async def write(number, sql):
        await sql.run("INSERT INTO players (id) VALUES (:id)", id=number)
        if number % 3 == 0:
            raise LookupError(number)
        await sql.run("INSERT INTO players (id) VALUES (:id)", id=-number)

    async def in_one_trip(number):
        await database.atomically(partial(write, number))

    async def statement_by_statement(number):
        async with database.transaction() as sql:
            await write(number, sql)

    numbers = range(1, 25)
    async with open_database(database_url) as database:
        outcomes = await asyncio.gather(
            *((in_one_trip if n % 4 else statement_by_statement)(n) for n in numbers),
            return_exceptions=True,
        )
        stored = await database.reads.column("SELECT id FROM players")
    assert [error.args[0] for error in outcomes if error] == [n for n in numbers if n % 3 == 0]
    assert set(stored) == {sign * n for n in numbers if n % 3 for sign in (1, -1)}
