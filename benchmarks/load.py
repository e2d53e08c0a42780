"""The real bot process under load from a loopback stand-in for Discord. Linux only.

    python -m benchmarks.load [--rate 100] [--moves 50000] [--database URL]

Taps arrive at random moments whether or not earlier ones were answered. Players tap at random,
so they soon leave the known winning lines, and their hints need real searches. CPU and memory are
those of the bot and its painter together, without the solver's workers.
"""

import argparse
import asyncio
import gc
import os
import random
import statistics
import tempfile
import time
from collections import deque
from itertools import count, islice, product
from pathlib import Path
from typing import Any

from engine import GAMES
from tests import messages
from tests.process.running import BotProcess
from tests.standin.server import StandIn

PLAYERS = 1000
HINTS_PER_MOVE = 0.02
TO_AND_FRO = ("c7 c2", "c2 c7")
GAME_MIX = ["bisley"] * 8 + ["batsford"] * 3 + list(GAMES)


def statuses(pids: list[int]) -> list[list[str]]:
    return [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]


def cpu_seconds(pids: list[int]) -> float:
    ticks = sum(int(fields[11]) + int(fields[12]) for fields in statuses(pids))
    return ticks / os.sysconf("SC_CLK_TCK")


def resident_mb(pids: list[int]) -> float:
    return sum(int(fields[21]) for fields in statuses(pids)) * os.sysconf("SC_PAGESIZE") / 1e6


def spread(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return (
        f"median {cuts[49] * 1000:.0f} ms, 99th percentile {cuts[98] * 1000:.0f} ms, "
        f"slowest {max(seconds) * 1000:.0f} ms"
    )


class Crowd:
    def __init__(self, discord: Any) -> None:
        self._discord = discord
        self._chance = random.Random(1)
        self._idle: deque[tuple[int, Any]] = deque()
        self.moves: list[float] = []
        self.hints: list[float] = []
        self.refused_moves = self.refused_hints = 0

    async def arrive(self) -> None:
        for player in range(1, PLAYERS + 1):
            game = GAME_MIX[player % len(GAME_MIX)]
            self._idle.append((player, await self._discord.slash(player, "play", game=game)))

    async def play(self, rate: float, moves: int) -> None:
        due = time.monotonic()
        async with asyncio.TaskGroup() as taps:
            for _ in range(moves):
                due += self._chance.expovariate(rate)
                await asyncio.sleep(due - time.monotonic())
                if len(self._idle) < 2:
                    raise SystemExit(f"The bot cannot keep up with {rate:g} moves a second.")
                taps.create_task(self._tap(*self._idle.popleft(), due, for_hint=False))
                if self._chance.random() < HINTS_PER_MOVE:
                    taps.create_task(self._tap(*self._idle.popleft(), due, for_hint=True))

    async def _tap(self, player: int, board: Any, due: float, *, for_hint: bool) -> None:
        hint = messages.control(board.components, "hint") if for_hint else None
        reply = await self._discord.tap(player, board, (hint or self._choose(board))["custom_id"])
        if hint and "thinking" in reply.text:
            reply = await reply.next()
        (self.hints if hint else self.moves).append(time.monotonic() - due)
        if reply.uploads:
            board = reply
            board.uploads.clear()
        elif hint:
            self.refused_hints += 1
        else:
            self.refused_moves += 1
        self._idle.append((player, board))

    def _choose(self, board: Any) -> Any:
        moves = [b for b in messages.move_buttons(board.components).values() if not b["disabled"]]
        others = (messages.control(board.components, verb) for verb in ("replace", "new", "undo"))
        return self._chance.choice(moves) if moves else next(filter(None, others))


async def long_game(discord: Any, player: int, length: int) -> Any:
    await discord.tap(player, await discord.slash(player, "settings"), "switch|autoplay|off")
    await discord.slash(player, "bisley", deal=863)
    board = await discord.slash(player, "move", moves="c1 c7")
    for made in range(0, length, 500):
        typed = ",".join(TO_AND_FRO * (min(length - made, 500) // 2))
        board = await discord.slash(player, "move", moves=typed)
    return board


async def cost_by_length(discord: Any, pids: list[int]) -> None:
    """Short and long games take turns, in the same positions."""
    players = count(PLAYERS + 1)
    tables = {
        length: {player: await long_game(discord, player, length) for player in islice(players, 20)}
        for length in (10, 2000)
    }
    spent = dict.fromkeys(tables, 0.0)
    moves = TO_AND_FRO * 10
    for move, (length, boards) in product(moves, tables.items()):
        before = cpu_seconds(pids)
        for player, board in boards.items():
            button = messages.move_buttons(board.components)[move]
            boards[player] = await discord.tap(player, board, button["custom_id"])
        spent[length] += (cpu_seconds(pids) - before) / len(boards) / len(moves)
    for length, seconds in spent.items():
        print(f"CPU for a tap at move {length}: {seconds * 1000:.1f} ms")


async def measure(rate: float, moves: int, database: str | None, folder: Path) -> None:
    discord = StandIn()
    await discord.start()
    bot = BotProcess(discord, folder, **({"DATABASE_URL": database} if database else {}))
    try:
        await bot.start()
        pids, crowd = [bot.process.pid, await bot.painter()], Crowd(discord)
        await crowd.arrive()
        gc.freeze()  # the generator's own pauses would count against the bot
        cpu, began, memory = cpu_seconds(pids), time.monotonic(), []
        for _ in range(5):
            await crowd.play(rate, moves // 5)
            memory.append(f"{resident_mb(pids):.0f}")
        elapsed, cpu = time.monotonic() - began, cpu_seconds(pids) - cpu
        made = len(crowd.moves)
        print(f"{made:,} moves at {made / elapsed:.0f} a second: {spread(crowd.moves)}")
        print(f"{crowd.refused_moves} moves refused")
        print(f"{len(crowd.hints):,} hints, {crowd.refused_hints} not told: {spread(crowd.hints)}")
        print(f"CPU per move, the bot's share of hints included: {cpu / made * 1000:.1f} ms")
        print(f"Memory after each fifth of the run, without workers: {', '.join(memory)} MB")
        await cost_by_length(discord, pids)
        if problems := [line for line in bot.output.splitlines() if " INFO " not in line][1:]:
            print(f"{len(problems)} more lines in the log, such as:", *problems[:5], sep="\n")
    finally:
        await bot.kill()
        await discord.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=float, default=100)
    parser.add_argument("--moves", type=int, default=50_000)
    parser.add_argument("--database", help="an empty one; by default, a new SQLite file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(options.rate, options.moves, options.database, Path(folder)))


if __name__ == "__main__":
    main()
