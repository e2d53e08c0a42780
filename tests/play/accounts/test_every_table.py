"""Whatever table names a player must be in their export, and be cleared by their deletion."""

import json
import re
import shutil
import sqlite3

import pytest

from bot.cli.services import open_services
from bot.store.connection.opening import sqlite_url
from tests.play.acting import export
from tests.releases.record import FOLDER
from tests.standin.payloads import CHANNEL

# A number as large as a player's id is taken to be one, unless its column is listed here.
NOT_PLAYERS = re.compile(
    r"guild|channel|message|place|application|\w*role|number|deadline|best_time|over_par"
    r"|\w+_at|\w+_until|owed_from|next_try"
)


@pytest.fixture
async def services(tmp_path, clock):
    latest = max(FOLDER.glob("*.sqlite"))
    url = sqlite_url(shutil.copy(latest, tmp_path / "bisley.db"))
    clock.now = json.loads(latest.with_suffix(".json").read_text())["now"]
    async with open_services(url, clock=clock) as services:
        yield services


async def columns_that_name_players(sql):
    rows = await sql.rows(
        """SELECT t.name AS "table", c.name FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND (c.type = 'BIGINT' OR c.name LIKE '%player%')"""
    )
    return {(row["table"], row["name"]) for row in rows if not NOT_PLAYERS.fullmatch(row["name"])}


async def tables_touched(services, actions, work):
    """As SQLite itself reports them, so a foreign key's cascade counts too."""
    touched = set()

    def note(action, table, *_more):
        touched.update([table] if action in actions else [])
        return sqlite3.SQLITE_OK

    for connection in services.database._connections:
        await connection.raw.set_authorizer(note)
    await work
    return touched


async def left_out(services):
    tables = {table for table, _ in await columns_that_name_players(services.database.reads)}
    player = await services.database.reads.value("SELECT player FROM puzzle_visits")
    read = await tables_touched(services, [sqlite3.SQLITE_READ], export(services, player))
    writes = [sqlite3.SQLITE_DELETE, sqlite3.SQLITE_UPDATE]
    cleared = await tables_touched(services, writes, services.accounts.erase(player))
    return {"export": tables - read, "deletion": tables - cleared}


async def test_no_table_is_left_out(services):
    assert await left_out(services) == {"export": set(), "deletion": set()}


async def test_a_new_table_would_be_missed(services):
    await services.database.writes.run("CREATE TABLE friends (friend BIGINT)")
    assert await left_out(services) == {"export": {"friends"}, "deletion": {"friends"}}


async def test_nobody_is_named_once_everyone_has_deleted_their_data(services):
    sql = services.database.reads

    async def named():
        found = set()
        for table, column in await columns_that_name_players(sql):
            found.update(await sql.column(f"SELECT {column} FROM {table}"))
        return found - {None, CHANNEL}  # a channel stands as its table's player

    players = await named()
    assert len(players) > 20
    for player in players:
        await services.accounts.erase(player)
    assert await named() == set()
