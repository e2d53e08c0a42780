"""The daily posts of 2,000 servers fall due at once, while people play.

    python -m benchmarks.daily_posts [--servers 2000] [--rate 25]

Each server has eight members and five weeks of dailies. The moves and hints are those of
`benchmarks.load`. Discord's limit of 50 requests a second leaves out answers to interactions, so
they are counted apart.
"""

import argparse
import asyncio
import sqlite3
import statistics
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.dailies import fill_dailies
from benchmarks.hosted import Targets, hosting, most_within, spread
from benchmarks.load import Crowd
from bot.model.clocks import system_clock
from bot.model.times import DAY, day_of
from bot.store.connection.opening import open_database, sqlite_url
from tests.standin import payloads

MEMBERS, DAYS = 8, 35
FIRST_ID = 1_000_000
"""A server and its channel share an id."""
SILENCE_SECONDS = 45
"""Long enough for a post that failed to be tried again."""


async def fill(path: Path, servers: range) -> None:
    """Each server has had today's post, until `make_due`."""
    async with open_database(sqlite_url(path)):
        pass
    now = system_clock()
    with closing(sqlite3.connect(path)) as database, database:
        for guild in servers:
            database.execute(
                "INSERT INTO daily_posts (guild, channel, posted_day) VALUES (?, ?, ?)",
                [guild, guild, day_of(now - DAY)],
            )
            players = range(guild * MEMBERS, (guild + 1) * MEMBERS)
            database.executemany(
                "INSERT INTO members (guild, player, name, gone) VALUES (?, ?, ?, 0)",
                [(guild, player, f"Member {player}") for player in players],
            )
        fill_dailies(database, now, DAYS)


def make_due(path: Path) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE daily_posts SET posted_day = '', due_at = 0")


class Requests:
    """When each reached the stand-in."""

    def __init__(self) -> None:
        self.all: list[float] = []
        self.limited: list[float] = []
        self.posts: Counter[int] = Counter()
        """By channel. A repeat counts, though Discord would drop one with the same nonce."""
        self.last_post = time.monotonic()

    async def note(self, request: Any, _body: object) -> None:
        self.all.append(now := time.monotonic())
        if "/interactions/" not in request.path and "/webhooks/" not in request.path:
            self.limited.append(now)
        if request.method == "POST" and "channel" in request.match_info:
            self.posts[int(request.match_info["channel"])] += 1
            self.last_post = now

    async def until_posted(self, servers: range) -> None:
        """Or until the posts stop. It then waits a little, for repeats and the moves in hand."""
        while len(self.posts) < len(servers):
            if time.monotonic() - self.last_post > SILENCE_SECONDS:
                break
            await asyncio.sleep(0.1)
        await asyncio.sleep(2)


async def measure(servers: range, rate: float, targets: Targets) -> None:
    async with hosting() as host:
        discord = host.discord
        await fill(host.database, servers)
        discord.guild_permissions = payloads.BOT_PERMISSIONS
        discord.more_guilds = [payloads.guild(payloads.BOT_PERMISSIONS, g, [g]) for g in servers]
        bot = await host.start_bot()
        await bot.says("Connected as")
        await bot.painter()
        crowd = Crowd(discord, [bot.socket])
        await crowd.arrive()

        print(f"{len(servers):,} posts fall due", flush=True)
        requests, began = Requests(), time.monotonic()
        discord.before = requests.note
        make_due(host.database)
        playing = asyncio.create_task(crowd.play(rate, moves=sys.maxsize))
        await requests.until_posted(servers)
        playing.cancel()
        moves, seconds = crowd.moves, time.monotonic() - began

        print(f"The last went out after {requests.last_post - began:.0f} s")
        print(f"{len(moves):,} moves at {len(moves) / seconds:.0f} a second: {spread(moves)}")
        print(f"Busiest second, with answers to interactions: {most_within(requests.all, 1)}")
        targets.at_most("Busiest second, without them", most_within(requests.limited, 1), 49)
        wrong = sum(requests.posts[guild] != 1 for guild in servers)
        targets.at_most("Servers without exactly one post", wrong, 0)
        targets.at_most("Posts with no picture", sum(not p.uploads for p in discord.posts), 0)
        slow = statistics.quantiles(moves, n=100, method="inclusive")[98]
        targets.at_most("99th percentile of moves", slow * 1000, 250, " ms")
        targets.at_most("Moves refused", crowd.refused_moves, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=2000)
    parser.add_argument("--rate", type=float, default=25, help="moves a second")
    options, targets = parser.parse_args(), Targets()
    asyncio.run(measure(range(FIRST_ID, FIRST_ID + options.servers), options.rate, targets))
    sys.exit(targets.has_missed)


if __name__ == "__main__":
    main()
