import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from engine import GAMES
from render import render_board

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
    assert [board.uploads for board in boards] == [
        [render_board(game, game.deal(player))] for player in players
    ]


@pytest.mark.parametrize("fault", ["SIGKILL", "SIGSTOP"])
async def test_a_failed_painter_loses_no_picture_and_is_replaced(discord, bot, fault):
    first = await bot.painter()
    await assert_each_gets_their_own_picture(discord, range(1, 9))
    os.kill(first, getattr(signal, fault))
    await assert_each_gets_their_own_picture(discord, range(11, 19))
    await bot.painter(other_than=first)
    assert not is_running(first)
    await assert_each_gets_their_own_picture(discord, range(21, 29))


async def test_no_process_outlives_a_killed_bot(bot):
    painter = await bot.painter()
    children = children_of(bot.process.pid)
    assert {painter} < set(children)
    await bot.kill()
    for _ in range(600):
        if not any(map(is_running, children)):
            break
        await asyncio.sleep(0.05)
    assert not any(map(is_running, children))
