"""200 channels have a race each, and a tenth of them hang.

    python -m benchmarks.stuck_channels [--channels 200]

For 24 s someone joins each race every 8 s. Over the next 20 s every race ends, and a challenge in
every fifth channel. The stand-in keeps Discord's rate limits. Boards are in words, as drawing
them is `benchmarks.load`'s subject.
"""

import argparse
import asyncio
import random
import sys
import time
from typing import Any

from benchmarks.daily_posts import Requests
from benchmarks.hosted import Targets, cpu_seconds, hosting, most_within, spread
from benchmarks.matches import Matches, Place, add_spares, lateness
from bot.model.clocks import system_clock
from bot.model.times import SECOND
from tests.standin import payloads

IN_A_SERVER = 4
JOINS, SECONDS_BETWEEN_JOINS, SECONDS_OF_ENDINGS = 3, 8, 20
SECONDS_TO_SETTLE = 7
"""For the edits that show the new deadlines."""
TARGET_SECONDS = 5
FIRST_ID = 1000


async def watch_joins(matches: Matches, place: Place, race: Any, first: float) -> list[float]:
    async def join(due: float) -> float:
        await asyncio.sleep(due - time.monotonic())
        name = f"user{await matches.join(place, race)}"
        return await lateness(due, lambda: name in matches.now(race).text)

    return await asyncio.gather(*(join(first + n * SECONDS_BETWEEN_JOINS) for n in range(JOINS)))


async def measure(count: int, targets: Targets) -> None:
    chance = random.Random(1)
    places = [Place(FIRST_ID + n // IN_A_SERVER, FIRST_ID + n) for n in range(count)]
    hanging = chance.sample(places, count // 10)
    async with hosting() as host:
        discord, matches = host.discord, Matches(host)
        await add_spares(host, 2 * count)
        may = discord.guild_permissions = payloads.BOT_PERMISSIONS
        for guild in {each.guild for each in places}:
            channels = [each.channel for each in places if each.guild == guild]
            discord.more_guilds.append(payloads.guild(may, guild, channels))
        bot = await host.start_bot()
        await bot.says("Connected as")
        races = {each: await matches.race(each) for each in places}
        challenges = {each: await matches.challenge(each) for each in places[::5]}

        began, began_at = time.monotonic(), system_clock()
        endings_from = SECONDS_TO_SETTLE + JOINS * SECONDS_BETWEEN_JOINS + TARGET_SECONDS
        ends = {each: endings_from + chance.uniform(0, SECONDS_OF_ENDINGS) for each in places}
        offers = [*races.items(), *challenges.items()]
        matches.set_deadlines([(offer, began_at + int(ends[at] * SECOND)) for at, offer in offers])
        requests, cpu = Requests(), cpu_seconds([bot.process.pid])
        discord.before, discord.traffic.counts_requests = requests.note, True
        discord.traffic.hanging = {each.channel for each in hanging}

        async def watch(place: Place) -> tuple[list[float], list[float]]:
            race, end = races[place], began + ends[place]
            first = began + SECONDS_TO_SETTLE + chance.uniform(0, SECONDS_BETWEEN_JOINS)
            results = [lateness(end, lambda: matches.is_over(race))]
            if place in challenges:
                results.append(lateness(end, lambda: matches.is_announced(place)))
            return await asyncio.gather(
                watch_joins(matches, place, race, first), asyncio.gather(*results)
            )

        in_vain = [asyncio.create_task(watch(each)) for each in hanging]
        watched = await asyncio.gather(*(watch(each) for each in places if each not in hanging))
        for each in in_vain:
            each.cancel()
        share = (cpu_seconds([bot.process.pid]) - cpu) / (time.monotonic() - began)

        print(f"{discord.traffic.held.total()} requests hung. The bot used {share:.0%} of a core.")
        for name, lists in zip(("edits", "results"), zip(*watched, strict=True), strict=True):
            delays = [delay for each in lists for delay in each]
            print(f"{len(delays)} {name}: {spread(delays)}")
            targets.at_most(f"Latest of the {name}", max(delays), TARGET_SECONDS, " s")
        targets.at_most("Requests in the busiest second", most_within(requests.limited, 1), 50)
        targets.at_most("Answers of 429", discord.traffic.turned_away.total(), 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--channels", type=int, default=200)
    targets = Targets()
    asyncio.run(measure(parser.parse_args().channels, targets))
    sys.exit(targets.has_missed)


if __name__ == "__main__":
    main()
