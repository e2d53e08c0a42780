"""A hundred people ask the real process for the same thing at the same moment.

    python -m benchmarks.rushes [--people 100]

All of it is Batsford, the slowest game to deal, draw and solve.
"""

import argparse
import asyncio
import random
import sqlite3
import sys
import time
from collections.abc import Awaitable, Iterable
from contextlib import closing
from typing import Any

from benchmarks.hosted import (
    Host,
    Targets,
    follow,
    has_verdict,
    hosting,
    is_board,
    open_moves,
    past_any_wait,
)
from tests import messages

GAME = "batsford"
TAPS_BEFORE_A_HINT = 10


async def rush(what: str, asking: Iterable[Awaitable[Any]], targets: Targets) -> list[Any]:
    began = time.monotonic()
    replies = await asyncio.gather(*map(past_any_wait, asking))
    print(f"{what}: the last answer came after {time.monotonic() - began:.1f} s")
    targets.acknowledged(what, replies)
    refusals = [reply.text for reply in replies if not is_board(reply)]
    targets.at_most(f"{what}, people with no board", len(refusals), 0)
    for refusal in sorted(set(refusals))[:3]:
        print(f"  {refusal}")
    return replies


async def wander(discord: Any, player: int, board: Any) -> Any:
    """Random taps leave the deal's known line, so that a hint needs a search."""
    chance = random.Random(player)
    for _ in range(TAPS_BEFORE_A_HINT):
        if moves := open_moves(board):
            board = await follow(discord, player, board, chance.choice(moves))
    return board


async def starts_then_hints(host: Host, people: range, targets: Targets) -> None:
    discord = host.discord
    await (await host.start_bot()).kill()
    await host.start_bot()
    starting = (discord.slash(player, "play", game=GAME) for player in people)
    dealt = zip(people, await rush("Starting after a restart", starting, targets), strict=True)
    boards = {player: await wander(discord, player, b) for player, b in dealt if is_board(b)}
    asking = (
        follow(discord, player, board, messages.control(board.components, "hint"))
        for player, board in boards.items()
    )
    hints = await rush("Hints", asking, targets)
    untold = [hint for hint in hints if "could not tell" in hint.text or not is_board(hint)]
    targets.at_most('Hints, people told "could not tell"', len(untold), 0)
    guesses = sum(not has_verdict(hint) for hint in hints) - len(untold)
    print(f"Hints, people given a move that is only a guess: {guesses}")


async def first_daily(host: Host, people: range, targets: Targets) -> None:
    await host.start_bot()
    await host.discord.slash(people.stop, "play", game=GAME)
    with closing(sqlite3.connect(host.database)) as database, database:
        database.execute("DELETE FROM deals WHERE held_until > 0")
    asking = (host.discord.slash(player, "daily", game=GAME) for player in people)
    await rush("The first daily, with no fresh deal ready", asking, targets)


async def measure(people: range, targets: Targets) -> None:
    for scene in (starts_then_hints, first_daily):
        async with hosting() as host:
            await scene(host, people, targets)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=100)
    targets = Targets()
    asyncio.run(measure(range(1, parser.parse_args().people + 1), targets))
    sys.exit(targets.has_missed)


if __name__ == "__main__":
    main()
