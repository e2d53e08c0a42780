"""5,000 dailies are still open when their time is up, and their 16 servers' posts fall due.

    python -m benchmarks.midnight [--dailies 5000]

Meanwhile a race of two ends every 3 s in another server, for half a minute.
"""

import argparse
import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from functools import partial

from benchmarks.hosted import Host, Targets, cpu_seconds, hosting, spread
from benchmarks.matches import Matches, Place, add_spares, lateness
from bot.cli.services import open_services
from bot.model.clocks import system_clock
from bot.model.deals import FIRST_GAME, Purpose, daily_terms
from bot.model.players import Player
from bot.model.times import SECOND
from bot.store.connection.opening import sqlite_url
from bot.store.games import deals
from engine.coach import Difficulty, starter_deals
from tests.standin import payloads

SERVERS = range(1000, 1016)
"""A server and its channel share an id."""
RACES = [Place(2000, channel) for channel in range(2000, 2011)]
SECONDS_BETWEEN_RACES = 3
SECONDS_TO_SET_UP, SECONDS_WATCHED = 15, 60


async def open_dailies(host: Host, count: int) -> int:
    """One is real, and the rest are its copies. Returns their deadline."""
    like = starter_deals(FIRST_GAME)[0]._replace(par=99)
    levels = [Difficulty(daily_terms(FIRST_GAME, weekday).difficulty) for weekday in range(7)]
    spares = [like._replace(number=10**7 + n, difficulty=each) for n, each in enumerate(levels * 2)]
    async with open_services(sqlite_url(host.database)) as services:
        await deals.add(services.database.writes, FIRST_GAME.id, spares, Purpose.DAILY)
        attempt = await services.daily.play(Player(1, "Member 1", SERVERS[0]))
    with closing(sqlite3.connect(host.database)) as database, database:
        columns = [name for _, name, *_ in database.execute("PRAGMA table_info(attempts)")]
        changed = {"id": "lower(hex(randomblob(8)))", "player": ":player", "score": "10"}
        copy = ", ".join(changed.get(name, name) for name in columns)
        members = [{"player": n, "guild": SERVERS[n % len(SERVERS)]} for n in range(2, count + 1)]
        for statement in (
            f"INSERT INTO attempts SELECT {copy} FROM attempts WHERE id = '{attempt.id}'",
            "INSERT INTO members (guild, player, name, gone) VALUES (:guild, :player, 'Member', 0)",
        ):
            database.executemany(statement, members)
    assert attempt.deadline is not None
    return attempt.deadline


def post_in_every_server(host: Host) -> None:
    with closing(sqlite3.connect(host.database, 30)) as database, database:
        database.executemany(
            "INSERT INTO daily_posts (guild, channel, posted_day) VALUES (?1, ?1, '')",
            [(guild,) for guild in SERVERS],
        )


def still_open(host: Host) -> int:
    with closing(sqlite3.connect(host.database, 30)) as database:
        query = "SELECT COUNT(*) FROM attempts WHERE state = 'open' AND mode = 'daily'"
        return int(database.execute(query).fetchone()[0])


async def until_all_is_done(host: Host, began: float) -> float:
    """Or until it has been watched for long enough."""
    while (seconds := time.monotonic() - began) < SECONDS_WATCHED:
        if not still_open(host) and len(host.discord.posts) >= len(SERVERS):
            break
        await asyncio.sleep(1)
    return seconds


async def measure(dailies: int, targets: Targets) -> None:
    async with hosting() as host:
        discord, matches = host.discord, Matches(host)
        await add_spares(host, 2 * len(RACES))
        deadline = await open_dailies(host, dailies)
        may = discord.guild_permissions = payloads.BOT_PERMISSIONS
        discord.more_guilds = [payloads.guild(may, guild, [guild]) for guild in SERVERS]
        discord.more_guilds += [payloads.guild(may, RACES[0].guild, [r.channel for r in RACES])]
        midnight = time.monotonic() + SECONDS_TO_SET_UP
        bot = await host.start_bot(later=(deadline - system_clock()) / SECOND - SECONDS_TO_SET_UP)
        await bot.says("Connected as")
        races = {}
        for number, place in enumerate(RACES):
            race = races[1 + number * SECONDS_BETWEEN_RACES] = await matches.race(place)
            for _ in range(2):
                await matches.join(place, race)
        matches.set_deadlines([(race, deadline + end * SECOND) for end, race in races.items()])
        if time.monotonic() > midnight:
            raise SystemExit("The machine is too busy to set this up in time.")
        await asyncio.sleep(midnight - time.monotonic())

        print(f"{still_open(host):,} dailies are open", flush=True)
        cpu = cpu_seconds([bot.process.pid])
        post_in_every_server(host)
        seconds, *delays = await asyncio.gather(
            until_all_is_done(host, midnight),
            *(lateness(midnight + end, partial(matches.is_over, r)) for end, r in races.items()),
        )
        cpu = cpu_seconds([bot.process.pid]) - cpu
        left = f"{still_open(host):,} are open, and {len(discord.posts)} posts are out"
        print(f"After {seconds:.0f} s and {cpu:.0f} s of CPU, {left}")
        print(f"{len(delays)} races' results: {spread(delays)}")
        targets.at_most("Latest result", max(delays), 5, " s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dailies", type=int, default=5000)
    targets = Targets()
    asyncio.run(measure(parser.parse_args().dailies, targets))
    sys.exit(targets.has_missed)


if __name__ == "__main__":
    main()
