"""The CPU that a tap costs the real bot in English and in Russian. Linux only.

    python -m benchmarks.languages

Players of the two take turns, making the same moves in the same positions.
"""

import asyncio
import sys
from itertools import count, islice, product

from benchmarks.hosted import Targets, cpu_seconds, hosting
from benchmarks.load import TO_AND_FRO, long_game, make_move

PLAYERS = 20
MOVES = TO_AND_FRO * 75


async def measure(targets: Targets) -> None:
    async with hosting() as host:
        bot, discord, players = await host.start_bot(), host.discord, count(1)
        pids = [bot.process.pid, await bot.painter()]
        tables = {
            locale: {each: await long_game(discord, each, 10) for each in islice(players, PLAYERS)}
            for locale in ("en-US", "ru")
        }
        spent = dict.fromkeys(tables, 0.0)
        for move, (locale, boards) in product(MOVES, tables.items()):
            before = cpu_seconds(pids)
            await make_move(discord, boards, move, locale=locale)
            spent[locale] += (cpu_seconds(pids) - before) / PLAYERS / len(MOVES)
    for locale, seconds in spent.items():
        print(f"CPU a tap in {locale}: {seconds * 1000:.2f} ms")
    targets.at_most("Russian over English", (spent["ru"] / spent["en-US"] - 1) * 100, 5, "%")


if __name__ == "__main__":
    asyncio.run(measure(targets := Targets()))
    sys.exit(targets.has_missed)
