"""Whatever a release stored or posted must work in this one. Never remake these files."""

import json
import shutil

import pytest

from bot.play.parlour import open_parlour
from bot.play.searches import positions_along
from bot.store import attempts, copying
from bot.store.database import StoreError
from bot.store.opening import open_database, sqlite_url
from tests.process.standin import Reply
from tests.releases.record import FOLDER, migration_digests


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
    async with open_parlour(url, clock=lambda: release["now"]) as parlour:
        for held in release["exports"]:
            assert_contains(await parlour.accounts.export(held["player"]), held)
            for game in held["games"]:
                attempt = await attempts.get(parlour.database.reads, game["id"])
                steps = await parlour.results.steps_of(attempt)
                assert positions_along(attempt.game, attempt.number, steps)[-1] == attempt.position


def test_no_released_migration_was_edited(release):
    assert migration_digests()[: len(release["migrations"])] == release["migrations"]


async def test_it_opens_whole(release):
    await assert_opens_whole(release["url"], release)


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


async def test_its_posted_controls_still_work(release, discord, make_bot):
    await make_bot(DATABASE_URL=release["url"]).start()
    for control in release["controls"]:
        message = Reply(4, 1, True, [], [])
        reply = await discord.tap(control["player"], message, control["id"], *control["values"])
        assert control["says"] in reply.text, control
