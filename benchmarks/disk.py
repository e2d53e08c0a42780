"""The disk that a finished game takes.

    python -m benchmarks.disk [--games 100] [--postgres URL]

Twenty players at once win shipped deals through the services, a move at a time. The figure is how
much the database grew, with its indexes and tallies, over the number of games. On PostgreSQL it
counts live rows only.
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from benchmarks.hosted import Targets
from benchmarks.played import BATSFORD, win
from bot.cli.services import open_services
from bot.store.connection.database import Database
from bot.store.connection.opening import sqlite_path, sqlite_url
from engine import GAMES, Game
from engine.coach import starter_deals

PLAYERS = 20


async def size(database: Database, url: str) -> int:
    if path := sqlite_path(url):
        await database.writes.run("PRAGMA wal_checkpoint(TRUNCATE)")
        return path.stat().st_size
    # Each move leaves an old row behind, whose room the server reuses after its own vacuum.
    await database.writes.run_script("VACUUM FULL")
    tables = "SELECT SUM(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
    return int(await database.reads.value(tables))


async def kb_a_game(url: str, game: Game, games: int) -> float:
    deals, rounds = starter_deals(game), max(games // PLAYERS, 1)
    async with open_services(url) as services:

        async def play(player: int, rounds: range) -> None:
            for turn in rounds:
                await win(services, player, game, deals[(player + turn) % len(deals)])

        # A first round pays for what is needed only once: the deals, and each player's rows.
        await asyncio.gather(*(play(player, range(1)) for player in range(PLAYERS)))
        before = await size(services.database, url)
        await asyncio.gather(*(play(player, range(1, rounds + 1)) for player in range(PLAYERS)))
        return (await size(services.database, url) - before) / (rounds * PLAYERS) / 1000


async def measure(games: int, postgres: str | None, folder: Path, targets: Targets) -> None:
    for game in (GAMES["bisley"], BATSFORD):
        kb = await kb_a_game(sqlite_url(folder / f"{game.id}.db"), game, games)
        targets.at_most(f"{game.name} on SQLite", kb, 12, " KB")
        if postgres:
            print(f"{game.name} on PostgreSQL: {await kb_a_game(postgres, game, games):.1f} KB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="of each kind")
    parser.add_argument("--postgres", help="an empty database")
    options, targets = parser.parse_args(), Targets()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(options.games, options.postgres, Path(folder), targets))
    sys.exit(targets.has_missed)


if __name__ == "__main__":
    main()
