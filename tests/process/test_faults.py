import asyncio
import random
import re
import sqlite3
import sys
from contextlib import closing

import asyncpg
import pytest

from tests.patience import HANG_SECONDS, until
from tests.process.in_process import connected, idle
from tests.process.relay import Relay
from tests.standin.calls import DEFERRED
from tests.standin.payloads import TOKEN

ALICE, BOB = 1, 2


def sql(bot, statement):
    with closing(sqlite3.connect(bot.database, HANG_SECONDS)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.mark.parametrize("kills", [2, pytest.param(20, marks=pytest.mark.slow)])
async def test_no_answered_move_is_lost_in_a_kill(discord, running, kills):
    chance = random.Random(20)
    answered = {}

    def progress():
        return sum(board.revision for board in answered.values())

    async def play(player):
        while True:
            board = answered[player]
            control = board.id_of("undo") if board.revision % 3 == 2 else board.draw
            reply = await discord.tap(player, board, control)
            if reply.uploads:
                answered[player] = reply

    for player in range(1, 5):
        board = await discord.slash(player, "play", game="batsford", deal=player)
        # The first undo brings a notice that no later board repeats, so it comes before the kills.
        board = await discord.tap(player, board, board.draw)
        board = await discord.tap(player, board, board.id_of("undo"))
        assert "That was an assist" in board.text
        answered[player] = await discord.tap(player, board, board.draw)
    for _ in range(kills):
        playing = [asyncio.create_task(play(player)) for player in answered]
        goal = progress() + chance.randint(2, 8)
        await until(lambda goal=goal: progress() >= goal)
        await asyncio.sleep(chance.uniform(0, 0.01))
        await running.kill()
        for task in playing:
            task.cancel()
        await running.start()
        for player, last in answered.items():
            now = answered[player] = await discord.slash(player, "batsford")
            # One more may have been saved and never answered.
            assert now.components == last.components or now.revision == last.revision + 1
    assert sql(running, "PRAGMA integrity_check") == [("ok",)]


async def test_sigterm_finishes_the_move_in_hand_and_closes_the_database(discord, running):
    board = await discord.slash(ALICE, "batsford", deal=1)
    discord.reply_arrived.clear()
    discord.hold_replies = asyncio.Event()
    tap = asyncio.create_task(discord.tap(ALICE, board, board.draw))
    await discord.reply_arrived.wait()
    running.process.terminate()
    await running.says("Stopping")
    discord.hold_replies.set()
    assert (await tap).revision == 1
    assert await running.exit_status() == 0
    assert not running.database.with_name("bisley.db-wal").exists()
    assert "did not reach" not in running.output
    assert "Traceback" not in running.output


async def test_a_move_whose_reply_fails_is_kept_once(discord, running):
    board = await discord.slash(ALICE, "batsford", deal=1)
    rate_limited, too_late, token_gone, deleted = (429, 0), (404, 10062), (401, 50027), (404, 10008)
    for moves, failure in enumerate((rate_limited, too_late, token_gone, deleted), 1):
        discord.failures.append(failure)
        unanswered = asyncio.create_task(discord.tap(ALICE, board, board.draw))
        await running.says(f"{failure[0]} ")
        await running.says(f"(error code: {failure[1]})")
        unanswered.cancel()
        board = await discord.tap(ALICE, board, board.draw)
        assert board.revision == moves
    discord.failures.append((502, 0))
    retried = await discord.tap(ALICE, board, board.draw)
    assert retried.revision == 5
    assert retried.uploads[0].startswith(b"\x89PNG")
    assert "secret-" not in running.output


async def assert_refused_then_fine(discord, board, recover):
    refusal = await discord.tap(ALICE, board, board.draw)
    assert refusal.private
    assert "can't use my database" in refusal.text
    recover()
    assert (await discord.slash(ALICE, "batsford")).components == board.components
    assert (await discord.tap(ALICE, board, board.draw)).revision == board.revision + 1
    return refusal


async def test_a_locked_database_leaves_the_game_as_it_was(discord, bot, caplog):
    board = await discord.slash(ALICE, "batsford", deal=1)
    await idle(bot)
    await bot.services.database.writes.run("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(bot.services.database.location, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await assert_refused_then_fine(discord, board, other.rollback)
    assert "database is locked" in caplog.text
    caplog.clear()


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_leaves_the_game_as_it_was(discord, running):
    import resource

    def limit_files_to(size):
        resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    board = await discord.slash(ALICE, "batsford", deal=1)
    limit_files_to(running.database.with_name("bisley.db-wal").stat().st_size)
    await assert_refused_then_fine(discord, board, lambda: limit_files_to(resource.RLIM_INFINITY))


async def test_an_unreachable_database_leaves_the_game_as_it_was(discord, make_bot, postgres_url):
    async with Relay(postgres_url) as relay:
        await make_bot(DATABASE_URL=relay.url).start()
        board = await discord.slash(ALICE, "batsford", deal=1)
        relay.cut()
        await assert_refused_then_fine(discord, board, relay.mend)


async def test_a_silent_database_is_apologised_for_in_time(
    discord, postgres_url, clock, monkeypatch, caplog
):
    async def once_acknowledged(connection, *arguments):
        """It runs out of time only after the player has been asked to wait."""
        await until(lambda: all(call.first_kind for call in discord.calls.values()))
        return await fetch(connection, *arguments, timeout=0.01)

    def recover():
        hurry.undo()
        relay.mend()

    fetch = asyncpg.pool.PoolConnectionProxy.fetch
    async with (
        Relay(postgres_url) as relay,
        connected(discord, relay.url, clock, monkeypatch) as bot,
    ):
        board = await discord.slash(ALICE, "batsford", deal=1)
        await idle(bot)
        async with bot.services.database.reads.raw.acquire() as connection:
            assert connection._config.command_timeout
        relay.fall_silent()
        with monkeypatch.context() as hurry:
            hurry.setattr("bot.chat.plumbing.exchange.DIRECT_SECONDS", 0)
            hurry.setattr(asyncpg.pool.PoolConnectionProxy, "fetch", once_acknowledged)
            refusal = await assert_refused_then_fine(discord, board, recover)
    assert refusal.call.first_kind == DEFERRED
    assert "did not answer in time" in caplog.text
    caplog.clear()


async def test_one_unreadable_save_harms_no_other(discord, running):
    damaged, sound = [await discord.slash(p, "batsford", deal=1) for p in (ALICE, BOB)]
    sql(running, f"UPDATE attempts SET position = '{{' WHERE player = {ALICE}")
    assert "can't be read" in (await discord.tap(ALICE, damaged, damaged.draw)).text
    assert (await discord.tap(BOB, sound, sound.draw)).revision == 1
    assert "0 moves" in (await discord.slash(ALICE, "batsford")).text
    assert "Games played **0**" in (await discord.slash(ALICE, "stats")).text


async def test_an_unexpected_error_has_an_id_and_never_logs_the_token(discord, running):
    board = await discord.slash(ALICE, "bisley")
    reply = await discord.tap(ALICE, board, board.id_of("menu"), TOKEN)
    (reference,) = re.findall(r"id: (\w+)", reply.text)
    assert f"Error {reference}" in running.output
    assert "ValueError" in running.output
    assert TOKEN not in running.output


async def test_an_error_after_the_first_reply_still_gives_its_id(discord, running):
    sql(running, "DROP TABLE boards")
    board = await discord.slash(ALICE, "bisley")
    (reference,) = re.findall(r"id: (\w+)", (await board.next()).text)
    assert board.uploads
    assert f"Error {reference}" in running.output


async def test_a_database_from_a_newer_release_is_refused_untouched(running):
    running.process.terminate()
    assert await running.exit_status() == 0
    sql(running, "INSERT INTO schema_version VALUES (999)")
    before = running.database.read_bytes()
    await running.launch()
    assert await running.exit_status() != 0
    assert "newer release" in running.output
    assert running.database.read_bytes() == before
