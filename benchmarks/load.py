"""The real bot process under load from a loopback stand-in for Discord. Linux only.

    python -m benchmarks.load [--rate 100] [--moves 50000] [--database URL [--processes 2]]

Taps arrive at random moments whether or not earlier ones were answered. Players tap at random,
so they soon leave the known winning lines, and their hints need real searches. CPU and memory are
those of the bots and their painters together, without the solver's workers. Each process has a
shard, and an equal share of the players.
"""

import argparse
import asyncio
import random
import statistics
import sys
import time
from collections import deque
from itertools import count, islice, product
from typing import Any

from benchmarks.hosted import (
    Targets,
    cpu_seconds,
    follow,
    has_verdict,
    hosting,
    is_board,
    open_moves,
    resident_mb,
    spread,
)
from engine import GAMES
from tests import messages

PLAYERS = 1000
HINTS_PER_MOVE = 0.02
TO_AND_FRO = ("c7 c2", "c2 c7")
GAME_MIX = ["bisley"] * 8 + ["batsford"] * 3 + list(GAMES)


class Crowd:
    def __init__(self, discord: Any, sockets: list[Any]) -> None:
        self._discord, self._sockets = discord, sockets
        self._chance = random.Random(1)
        self._idle: deque[tuple[int, Any]] = deque()
        self.moves: list[float] = []
        self.hints: list[float] = []
        self.refused_moves = self.unsure_hints = 0

    async def arrive(self) -> None:
        for player in range(1, PLAYERS + 1):
            game = GAME_MIX[player % len(GAME_MIX)]
            board = await self._discord.slash(player, "play", game=game, where=self._where(player))
            self._idle.append((player, board))

    async def play(self, rate: float, moves: int) -> float:
        """Returns when the last tap was made, once all have been answered."""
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
        return due

    async def _tap(self, player: int, board: Any, due: float, *, for_hint: bool) -> None:
        hint = messages.control(board.components, "hint") if for_hint else None
        control = hint or self._choose(board)
        reply = await follow(self._discord, player, board, control, **self._where(player))
        (self.hints if hint else self.moves).append(time.monotonic() - due)
        if hint:
            self.unsure_hints += not has_verdict(reply)
        else:
            self.refused_moves += not is_board(reply)
        self._idle.append((player, reply if is_board(reply) else board))

    def _where(self, player: int) -> dict[str, object]:
        return {"socket": self._sockets[player // len(GAME_MIX) % len(self._sockets)]}

    def _choose(self, board: Any) -> Any:
        moves = open_moves(board)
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


async def make_move(discord: Any, boards: dict[int, Any], move: str, **where: object) -> None:
    """Each player makes it in turn, on their own board."""
    for player, board in boards.items():
        button = messages.move_buttons(board.components)[move]
        boards[player] = await discord.tap(player, board, button["custom_id"], where=where)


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
        await make_move(discord, boards, move)
        spent[length] += (cpu_seconds(pids) - before) / len(boards) / len(moves)
    for length, seconds in spent.items():
        print(f"CPU for a tap at move {length}: {seconds * 1000:.1f} ms")


async def measure(options: argparse.Namespace, targets: Targets) -> None:
    async with hosting() as host:
        settings = {"DATABASE_URL": options.database} if options.database else {}
        pids = []
        for shard in range(options.processes):
            bot = await host.start_bot(SHARD_COUNT=options.processes, SHARD_IDS=shard, **settings)
            pids += [bot.process.pid, await bot.painter()]
        crowd = Crowd(host.discord, [bot.socket for bot in host.bots])
        await crowd.arrive()
        memory: list[float] = []
        cpu, began = cpu_seconds(pids), time.monotonic()
        last_tap, _ = await asyncio.gather(
            crowd.play(options.rate, options.moves),
            note_memory(pids, memory, every=options.moves / options.rate / 5),
        )
        cpu, made = cpu_seconds(pids) - cpu, len(crowd.moves)
        print(f"{made:,} moves at {made / (last_tap - began):.0f} a second")
        print(f"Moves: {spread(crowd.moves)}")
        print(f"{len(crowd.hints):,} hints, {crowd.unsure_hints} unsure: {spread(crowd.hints)}")
        print(f"MB after each fifth of the run: {', '.join(f'{mb:.0f}' for mb in memory)}")
        slow = statistics.quantiles(crowd.moves, n=100, method="inclusive")[98]
        targets.at_most("99th percentile of moves", slow * 1000, 250, " ms")
        targets.at_most("Moves refused", crowd.refused_moves, 0)
        targets.at_most("CPU a move, with the bot's share of hints", cpu / made * 1000, 12, " ms")
        targets.at_most("Memory a process", max(memory) / options.processes, 200, " MB")
        await cost_by_length(host.discord, pids)


async def note_memory(pids: list[int], memory: list[float], *, every: float) -> None:
    for _ in range(5):
        await asyncio.sleep(every)
        memory.append(resident_mb(pids))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=float, default=100)
    parser.add_argument("--moves", type=int, default=50_000)
    parser.add_argument("--database", help="an empty one; by default, a new SQLite file")
    parser.add_argument("--processes", type=int, default=1)
    options, targets = parser.parse_args(), Targets()
    if options.processes > 1 and not options.database:
        parser.error("several processes need a PostgreSQL --database")
    asyncio.run(measure(options, targets))
    sys.exit(targets.has_missed)


if __name__ == "__main__":
    main()
