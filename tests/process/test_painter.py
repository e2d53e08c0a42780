import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from engine import GAMES
from render import render_board
from tests.patience import HANG_SECONDS, until
from tests.render.pictures import pixels

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


async def assert_each_gets_their_own_picture(discord, players):
    game = GAMES["freecell"]
    boards = await asyncio.gather(
        *(discord.slash(player, "play", game=game.id, deal=player) for player in players)
    )
    assert [[*map(pixels, board.uploads)] for board in boards] == [
        [pixels(render_board(game, game.deal(player)))] for player in players
    ]


@pytest.mark.real_workers
@pytest.mark.parametrize("fault", ["SIGKILL", "SIGSTOP"])
async def test_a_failed_painter_loses_no_picture_and_is_replaced(discord, bot, fault, monkeypatch):
    async def painter():
        await bot.painter.keep_ready()
        return await bot.services.workers.painter.run(os.getpid, kill_after=HANG_SECONDS)

    first = await painter()
    await assert_each_gets_their_own_picture(discord, range(1, 5))
    os.kill(first, getattr(signal, fault))
    with monkeypatch.context() as patch:
        if fault == "SIGSTOP":
            patch.setattr("bot.chat.parts.painter._STUCK_SECONDS", 0)
        await assert_each_gets_their_own_picture(discord, range(11, 15))
    assert await painter() != first
    await until(lambda: not is_running(first))
    await assert_each_gets_their_own_picture(discord, range(21, 25))


async def test_no_process_outlives_a_killed_bot(running):
    painter = await running.painter()
    children = children_of(running.process.pid)
    assert {painter} < set(children)
    await running.kill()
    await until(lambda: not any(map(is_running, children)))
