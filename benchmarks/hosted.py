"""What the benchmarks of the real process share. Linux only."""

import asyncio
import gc
import os
import statistics
import tempfile
from bisect import bisect_left
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from tests import messages
from tests.process.running import BotProcess
from tests.standin import calls
from tests.standin.server import StandIn

ACKNOWLEDGE_SECONDS = 2.5
# A benchmark should report a slow answer, where a test would give up on it.
calls.PATIENCE = 15 * 60
_NEVER = 10**9


class Targets:
    """Prints each figure beside its target."""

    def __init__(self) -> None:
        self.has_missed = False

    def at_most(self, what: str, figure: float, target: float, unit: str = "") -> None:
        is_miss = figure > target
        self.has_missed |= is_miss
        verdict = "MISSED" if is_miss else "met"
        print(f"{what}: {round(figure, 2):g}{unit} (at most {target:g}{unit}: {verdict})")

    def acknowledged(self, what: str, replies: list[Any]) -> None:
        slowest = max(reply.call.acknowledged_after for reply in replies)
        self.at_most(f"{what}, slowest acknowledgement", slowest, ACKNOWLEDGE_SECONDS, " s")


class Host:
    """A stand-in for Discord, and the bots connected to it."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.database = folder, folder / "bisley.db"
        self.discord = StandIn()
        self.bots: list[Any] = []

    async def start_bot(self, *, later: float = 0, **settings: object) -> Any:
        """Its clock is ahead by `later` seconds."""
        self.bots.append(bot := BotProcess(self.discord, self.folder, **settings))
        if later:
            bot.python = (*bot.python, "benchmarks.later", str(later))
        await bot.launch()
        while self.discord.sockets.empty():  # an upgrade may take minutes
            if bot.process.returncode is not None:
                raise SystemExit("The bot did not start.")
            await asyncio.sleep(0.01)
        await bot.connected()
        return bot


@asynccontextmanager
async def hosting() -> AsyncIterator[Host]:
    # The stand-in keeps every call, so its full collections would grow to seconds, and count
    # against the bot.
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    with tempfile.TemporaryDirectory() as folder:
        host = Host(Path(folder))
        await host.discord.start()
        try:
            yield host
        finally:
            for bot in host.bots:
                await bot.kill()
                lines = bot.output.splitlines()
                if problems := [x for x in lines if " INFO " not in x and "Connected as" not in x]:
                    print(f"{len(problems)} more lines in the log, such as:")
                    print(*problems[:5], sep="\n")
            await host.discord.stop()


def is_board(reply: Any) -> bool:
    return bool(messages.of_type(reply.components, messages.GALLERY))


async def follow(discord: Any, player: int, board: Any, control: Any, **where: object) -> Any:
    """Tap, and wait for the last word: it may be deferred, or come in a message of its own."""
    reply = await discord.tap(player, board, control["custom_id"], where=where)
    while is_board(reply) and "coach is thinking" in reply.text:
        reply = await reply.next()
    for each in reply.call.replies:
        each.uploads.clear()
    return reply


def open_moves(board: Any) -> list[Any]:
    return [b for b in messages.move_buttons(board.components).values() if not b["disabled"]]


def has_verdict(board: Any) -> bool:
    """Whether the coach proved a win or a loss."""
    return "leads to a win" in board.text or "can't be won" in board.text


def _statuses(pids: list[int]) -> list[list[str]]:
    return [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]


def cpu_seconds(pids: list[int]) -> float:
    ticks = sum(int(fields[11]) + int(fields[12]) for fields in _statuses(pids))
    return ticks / os.sysconf("SC_CLK_TCK")


def resident_mb(pids: list[int]) -> float:
    return sum(int(fields[21]) for fields in _statuses(pids)) * os.sysconf("SC_PAGESIZE") / 1e6


def most_within(moments: list[float], seconds: float) -> int:
    """In the busiest stretch of that length, wherever it starts. `moments` are in order."""
    counts = (bisect_left(moments, first + seconds) - n for n, first in enumerate(moments))
    return max(counts, default=0)


def spread(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return (
        f"median {cuts[49] * 1000:.0f} ms, 99th percentile {cuts[98] * 1000:.0f} ms, "
        f"slowest {max(seconds) * 1000:.0f} ms"
    )


async def past_any_wait(asking: Awaitable[Any]) -> Any:
    """The answer itself, if a notice that a deal is being found comes first."""
    reply = await asking
    return await reply.next() if "Finding a fresh deal" in reply.text else reply
