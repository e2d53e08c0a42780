"""The CPU of a move in a puzzle and of one in Bisley, in the real bot and its painter. Linux only.

    python -m benchmarks.puzzle_moves [--rounds 30]

The two kinds of player take turns, a crowd at a time, so that both meet the same machine. A
puzzle's moves include those that end it, with their ratings.
"""

import argparse
import asyncio
import random
import sys
from collections import Counter
from typing import Any

from benchmarks.hosted import Targets, cpu_seconds, follow, hosting, open_moves
from bot.store.connection.database import Sql
from bot.store.connection.opening import connect, sqlite_url
from bot.store.puzzles import puzzle_visits
from tests import messages

CROWD = 60
_RIGHT = 0.9


async def puzzle_move(discord: Any, sql: Sql, player: int, board: Any, is_right: bool) -> Any:
    """The button to tap, and the board that it is on."""
    while messages.control(board.components, "puzzle-move") is None:
        board = await discord.tap(player, board, board.id_of("puzzle-next"))
    visit = await puzzle_visits.in_hand(sql, player)
    assert visit is not None
    move = f"puzzle-move|{visit.id}|{visit.revision}|{visit.puzzle.right_moves(visit.moves)[0]}"
    return board, {"custom_id": move if is_right else board.id_of("puzzle-move")}


async def game_move(discord: Any, player: int, board: Any, chance: random.Random) -> Any:
    while not (moves := open_moves(board)):
        ways = (messages.control(board.components, verb) for verb in ("replace", "new", "undo"))
        board = await follow(discord, player, board, next(filter(None, ways)))
    return board, chance.choice(moves)


async def measure(rounds: int) -> dict[str, float]:
    """Milliseconds for each kind of move."""
    chance, spent = random.Random(1), Counter[str]()
    crowds = {"puzzle": range(1, CROWD + 1), "bisley": range(CROWD + 1, 2 * CROWD + 1)}
    async with hosting() as host:
        bot, discord = await host.start_bot(), host.discord
        pids = [bot.process.pid, await bot.painter()]
        boards = {p: await discord.slash(p, kind) for kind, each in crowds.items() for p in each}
        for player in crowds["puzzle"]:
            skip = boards[player].id_of("puzzle-no-lessons")
            boards[player] = await discord.tap(player, boards[player], skip)
        async with connect(sqlite_url(host.database)) as database:
            for kind in [*crowds] * rounds:
                taps = {
                    p: await puzzle_move(
                        discord, database.reads, p, boards[p], chance.random() < _RIGHT
                    )
                    if kind == "puzzle"
                    else await game_move(discord, p, boards[p], chance)
                    for p in crowds[kind]
                }
                before = cpu_seconds(pids)
                for player, (board, button) in taps.items():
                    boards[player] = await follow(discord, player, board, button)
                spent[kind] += round(1000 * (cpu_seconds(pids) - before))
    return {kind: total / rounds / CROWD for kind, total in spent.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare the CPU of two kinds of move.")
    parser.add_argument("--rounds", type=int, default=30)
    costs, targets = asyncio.run(measure(parser.parse_args().rounds)), Targets()
    targets.at_most("A move in a puzzle", costs["puzzle"], round(costs["bisley"], 2), " ms")
    return int(targets.has_missed)


if __name__ == "__main__":
    sys.exit(main())
