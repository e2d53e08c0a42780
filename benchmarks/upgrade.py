"""The first start after release 0.1.0, on a SQLite file of 20,000 finished Batsfords.

    python -m benchmarks.upgrade [--games 20000]

The file is written as that release wrote it: each step with the position before it, which is
cleared at the game's end. It needs about 3 GB in the temporary folder.
"""

import argparse
import asyncio
import sqlite3
import time
from contextlib import closing, suppress
from itertools import cycle, islice
from pathlib import Path

from benchmarks.hosted import hosting
from benchmarks.played import BATSFORD
from bot.model.games.attempts import new_id
from bot.store.connection.opening import connect, migrate, migrations, sqlite_url
from bot.store.games.encoding import position_text
from engine.coach import starter_deals
from engine.moves import format_line
from engine.taps.steps import steps_along

_ATTEMPT = """INSERT INTO attempts VALUES (:id, :player, 'batsford', :number, 1, 'easy', 'ordinary',
    '', 0, 'won', 1, :steps, :position, :steps, :steps, 0, NULL, NULL, :at, :at, NULL, :at, :at)"""


def fill(path: Path, games: int) -> None:
    played = []
    for deal in starter_deals(BATSFORD):
        steps = steps_along(BATSFORD, BATSFORD.deal(deal.number), deal.line)
        rows = [(format_line(s.moves), position_text(BATSFORD, s.before)) for s in steps]
        ending = {"number": deal.number, "position": position_text(BATSFORD, steps[-1].after)}
        played.append((ending | {"steps": len(steps)}, rows))
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA synchronous = OFF")
        for index, (attempt, rows) in enumerate(islice(cycle(played), games)):
            key = new_id()
            database.execute(_ATTEMPT, attempt | {"id": key, "player": index % 500, "at": index})
            numbered = ((key, ordinal, *row) for ordinal, row in enumerate(rows, 1))
            database.executemany("INSERT INTO steps VALUES (?, ?, ?, ?)", numbered)
            database.execute("UPDATE steps SET origin = NULL WHERE attempt = ?", [key])
            database.commit()


def megabytes(database: Path) -> float:
    """With its write-ahead log."""
    total = 0
    for file in database.parent.glob(f"{database.name}*"):
        with suppress(FileNotFoundError):
            total += file.stat().st_size
    return total / 1e6


async def measure(games: int) -> None:
    async with hosting() as host:
        async with connect(sqlite_url(host.database)) as database:
            await migrate(database, migrations()[:1])
        fill(host.database, games)
        before = peak = megabytes(host.database)
        began, starting = time.monotonic(), asyncio.create_task(host.start_bot(BACKUPS="off"))
        while not starting.done():
            peak = max(peak, megabytes(host.database))
            await asyncio.sleep(0.05)
        await starting
        print(f"{games:,} games: connected after {time.monotonic() - began:.1f} s")
        after = megabytes(host.database)
        print(f"The database: {before:.0f} MB before, {peak:.0f} MB at most, {after:.0f} MB after")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    asyncio.run(measure(parser.parse_args().games))


if __name__ == "__main__":
    main()
