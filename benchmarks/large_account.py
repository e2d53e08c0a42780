"""Export and delete through the real process, for a player with 20,000 finished Batsfords.

    python -m benchmarks.large_account [--games 20000]

Other players keep tapping meanwhile.
"""

import argparse
import asyncio
import gzip
import json
import re
import sqlite3
import sys
import time
from collections.abc import Awaitable
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import Any

from benchmarks.hosted import Host, Targets, follow, hosting, is_board, resident_mb
from benchmarks.played import fill_account
from tests import messages

OWNER, OTHERS = 1, range(2, 12)
PAUSE_SECONDS = 0.03


class Bystanders:
    """They take turns to move a card to and fro."""

    def __init__(self, discord: Any) -> None:
        self._discord = discord
        self._boards: dict[int, Any] = {}
        self._turns = cycle([(each, move) for move in ("c7 c2", "c2 c7") for each in OTHERS])

    async def sit_down(self) -> None:
        discord = self._discord
        for player in OTHERS:
            await discord.tap(
                player, await discord.slash(player, "settings"), "switch|autoplay|off"
            )
            await discord.slash(player, "bisley", deal=863)
            self._boards[player] = await discord.slash(player, "move", moves="c1 c7")

    async def longest_wait(self, during: asyncio.Future[Any]) -> float:
        waits: list[float] = []
        while not (waits and during.done()):
            player, move = next(self._turns)
            board, began = self._boards[player], time.monotonic()
            button = messages.move_buttons(board.components)[move]
            board = self._boards[player] = await follow(self._discord, player, board, button)
            if not is_board(board):
                raise SystemExit(f"A move was refused: {board.text}")
            waits.append(time.monotonic() - began)
            await asyncio.sleep(PAUSE_SECONDS)
        return max(waits)


def peak_mb(status: Path) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) * 1024 / 1e6


async def watch(
    what: str, work: Awaitable[list[Any]], pid: int, others: Bystanders, targets: Targets
) -> list[Any]:
    process = Path(f"/proc/{pid}")
    (process / "clear_refs").write_text("5")  # starts the peak afresh
    before, began, task = resident_mb([pid]), time.monotonic(), asyncio.ensure_future(work)
    held = await others.longest_wait(during=task)
    print(f"{what} took {time.monotonic() - began:.1f} s")
    targets.acknowledged(what, task.result())
    targets.at_most(f"{what}, memory added", peak_mb(process / "status") - before, 100, " MB")
    targets.at_most(f"{what}, slowest move by another player", held, 0.5, " s")
    return task.result()


async def export(discord: Any) -> list[Any]:
    parts = [await discord.slash(OWNER, "data export")]
    while "More follows" in parts[-1].text:
        parts.append(await parts[-1].next())
    return parts


async def delete(discord: Any) -> list[Any]:
    question = await discord.slash(OWNER, "data delete")
    confirm = messages.of_type(question.components, messages.BUTTON)[-1]
    return [question, await follow(discord, OWNER, question, confirm)]


def check_files(files: list[bytes], games: int, targets: Targets) -> None:
    found = set()
    for file in files:
        document = json.loads(gzip.decompress(file) if file.startswith(b"\x1f\x8b") else file)
        found |= {game["id"] for game in document["games"] if game["steps"]}
    largest = max(map(len, files)) / 2**20
    targets.at_most(f"Export, largest of {len(files)} valid files", largest, 10, " MiB")
    targets.at_most("Export, games missing", games - len(found), 0)


def games_held(host: Host) -> int:
    with closing(sqlite3.connect(host.database)) as database:
        rows = database.execute("SELECT COUNT(*) FROM attempts WHERE player = ?", [OWNER])
        return int(rows.fetchone()[0])


async def measure(games: int, targets: Targets) -> None:
    async with hosting() as host:
        await fill_account(host.database, OWNER, games)
        games, bot, others = games_held(host), await host.start_bot(), Bystanders(host.discord)
        print(f"{games:,} finished games")
        await bot.painter()
        await others.sit_down()
        parts = await watch("Export", export(host.discord), bot.process.pid, others, targets)
        check_files([part.uploads[0] for part in parts], games, targets)
        await watch("Delete", delete(host.discord), bot.process.pid, others, targets)
        targets.at_most("Delete, games left", games_held(host), 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    targets = Targets()
    asyncio.run(measure(parser.parse_args().games, targets))
    sys.exit(targets.has_missed)


if __name__ == "__main__":
    main()
