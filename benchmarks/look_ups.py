"""/stats and /leaderboard with 1,000,000 finished games by 10,000 members of one server.

    python -m benchmarks.look_ups [--postgres URL]

The rows are synthetic: a year of games, with every member on this week's leaderboard, and two
months of dailies besides. The clock stands at the end of a month, when a season is fullest.
"""

import argparse
import asyncio
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.dailies import fill_dailies
from benchmarks.hosted import Targets
from bot.cli.services import Services, open_services
from bot.model.days import Day
from bot.model.deals import DealRequest
from bot.model.games.attempts import Seen
from bot.model.players import Player
from bot.model.stats import PAGE_SIZE, Leaderboard, Measure
from bot.model.times import DAY, HOUR, Period, day_of
from bot.store.connection.copying import transfer
from bot.store.connection.opening import open_database, sqlite_url
from engine import GAMES, Game, parse_move
from tests.dates import start_of

PLAYERS, GAMES_EACH, GUILD = 10_000, 100, 1
BISLEY = GAMES["bisley"]
NOW, DAILIES = start_of("2026-12-31") + 12 * HOUR, 60
PAGES = PLAYERS // PAGE_SIZE
CALLER = Player(PLAYERS // 2, "Caller", GUILD)

_FILL = f"""
PRAGMA synchronous = OFF;
PRAGMA cache_size = -1000000;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {PLAYERS})
INSERT INTO members (guild, player, name, gone) SELECT {GUILD}, i, 'Member ' || i, 0 FROM n;

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {GAMES_EACH})
INSERT INTO attempts (id, player, game, number, bot_chose, difficulty, mode, event, state,
    started, revision, position, steps, moves, assists, shown_at, touched_at, ended_at, ordinal,
    history)
SELECT lower(hex(randomblob(8))), player, game_of(player, i), i, 1, 'easy', 'ordinary', '',
    iif(random() % 4, 'won', 'lost'), 1, 12, hex(zeroblob(60)), 12, 50 + abs(random() % 60),
    abs(random() % 3), end_of(i) - abs(random() % 900000), end_of(i), end_of(i), i,
    hex(zeroblob(250))
FROM n, members;

WITH scopes(kind, whole) AS (VALUES {", ".join(f"('{p}', {w})" for p in Period for w in (0, 1))}),
results AS (SELECT *, state = 'won' AS won, state = 'won' AND assists = 0 AS clean FROM attempts)
INSERT INTO tallies
SELECT period_of(kind, ordinal) AS period, iif(whole, '*', game) AS scope, player, count(*),
    sum(won), 0, sum(won) / 3, count(*), sum(won), sum(clean), 0, (sum(clean) + 2) / 3,
    min(iif(clean, moves, NULL)), min(iif(clean, ended_at - shown_at, NULL)), 0,
    sum(clean), sum(clean * (moves - 50))
FROM results, scopes GROUP BY period, scope, player;
"""


def fill(path: Path) -> None:
    game_ids, recent = list(GAMES), GAMES_EACH - 12
    ends = [NOW - max(recent - ordinal, 0) * 4 * DAY for ordinal in range(GAMES_EACH + 1)]
    periods = {period.value: [period.key(end) for end in ends] for period in Period}

    def game_of(player: int, ordinal: int) -> str:
        return BISLEY.id if ordinal > recent else game_ids[(player + ordinal) % len(game_ids)]

    with closing(sqlite3.connect(path)) as database, database:
        database.create_function("game_of", 2, game_of)
        database.create_function("end_of", 1, ends.__getitem__)
        database.create_function("period_of", 2, lambda kind, ordinal: periods[kind][ordinal])
        database.executescript(_FILL)
        dailies = fill_dailies(database, NOW, DAILIES)
    print(f"{PLAYERS * GAMES_EACH:,} games and {dailies:,} dailies")


async def timed(call: Callable[[], Awaitable[object]]) -> float:
    began = time.perf_counter()
    await call()
    return (time.perf_counter() - began) * 1000


def summary(times: list[float]) -> str:
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return (
        f"median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms, "
        f"slowest {max(times):.1f} ms of {len(times)}"
    )


async def leaderboards(services: Services) -> list[float]:
    measures = (each for each in Measure if each is not Measure.SEASON)
    kinds = product((None, BISLEY), measures, Period, (0, PAGES // 2, PAGES * 9 // 10))
    look_up = partial(services.results.leaderboard, CALLER)
    return [await timed(partial(look_up, Leaderboard(*kind))) for kind in kinds]


async def season_pages(services: Services) -> list[float]:
    look_up = partial(services.results.leaderboard, CALLER)
    pages = [Leaderboard(measure=Measure.SEASON, page=n) for n in range(0, PAGES, PAGES // 100)]
    times = [await timed(partial(look_up, page)) for page in pages]
    print(f"{(await look_up(pages[0])).entrants:,} members have scored this season")
    return times


async def stats(services: Services, member: Player, game: Game | None) -> None:
    await services.results.stats(member, member, game)
    await services.seasons.stats(member)


async def moves(services: Services, mover: int, keep_going: Callable[[int], bool]) -> list[float]:
    player, times = Player(mover, "Mover", GUILD), list[float]()
    await services.accounts.prefer(mover, autoplay=False)
    attempt = (await services.lobby.play(player, BISLEY, DealRequest(863))).attempt
    await services.moves.move(player, Seen(attempt.id, 0), parse_move("c1 c7"))
    while keep_going(len(times)):
        move = parse_move(("c7 c2", "c2 c7")[len(times) % 2])
        seen = Seen(attempt.id, len(times) + 1)
        times.append(await timed(partial(services.moves.move, player, seen, move)))
        await asyncio.sleep(0.01)
    return times


async def measure(url: str, targets: Targets) -> None:
    async with open_services(url, clock=lambda: NOW) as services:
        await services.results.leaderboard(Player(1, "First", GUILD), Leaderboard())
        members = [Player(player, "Member", GUILD) for player in range(1, PLAYERS, 100)]
        times = [
            await timed(partial(stats, services, member, game))
            for member, game in product(members, (None, BISLEY))
        ]
        print(f"/stats: {summary(times)}")
        for what, look_ups in (("A season page", season_pages), ("Another page", leaderboards)):
            print(f"{what}: {summary(times := await look_ups(services))}")
            targets.at_most(f"{what}, slowest", max(times), 100, " ms")
        for what, look_up in (
            ("A day's standings", partial(services.daily.results, Player(0, "", GUILD))),
            ("The server's streak", lambda day: services.streaks.of_server(GUILD, Day(day).next)),
        ):
            times = [await timed(partial(look_up, day_of(NOW - n * DAY))) for n in range(1, 21)]
            print(f"{what}: {summary(times)}")
        print(f"A move, alone: {summary(await moves(services, 1, lambda made: made < 300))}")
        looking = asyncio.create_task(leaderboards(services))
        meanwhile = await moves(services, 2, lambda _: not looking.done())
        print(f"A move, while leaderboards run without pause: {summary(meanwhile)}")


async def run(path: Path, postgres: str | None, targets: Targets) -> None:
    async with open_database(sqlite_url(path)):
        pass
    fill(path)
    if postgres:
        async with open_database(sqlite_url(path)) as source, open_database(postgres) as target:
            seconds = await timed(partial(transfer, source, target, lambda _rows: None)) / 1000
            print(f"Transferred and checked in {seconds:.0f} s")
            await target.reads.run_script("VACUUM ANALYZE")
    await measure(postgres or sqlite_url(path), targets)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", metavar="URL", help="an empty database to measure instead")
    options, targets = parser.parse_args(), Targets()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder) / "bisley.db", options.postgres, targets))
    sys.exit(targets.has_missed)


if __name__ == "__main__":
    main()
