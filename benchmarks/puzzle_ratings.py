"""Whether ratings sort simulated players, and then give each puzzles that suit them.

    python -m benchmarks.puzzle_ratings [--clubs 20]

Each club is a new database, with one player of each strength. A player knows nothing of ratings or
proofs: before each move they imagine some lines, and the stronger imagine more.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from bot.cli.services import Services, open_services
from bot.model.deals import FIRST_GAME
from bot.model.players import Player
from bot.model.puzzles import Result, Stage, StoredPuzzle, Visit
from bot.play.puzzles.supply import as_stored
from bot.store.connection.opening import sqlite_url
from bot.store.puzzles import puzzles
from engine.moves import Place, Transfer, Zone
from engine.puzzles import OPEN_GAMES, find_puzzles
from engine.puzzles.graph import ColumnMove, Columns, Table, packed, table_for

LINES_IMAGINED = (4, 16, 64, 256)
TO_SORT, AFTERWARDS = 30, 70
SUITABLE = 0.55, 0.85
_CLUBS_IN_ORDER = 0.9
"""Thirty results leave some luck in a rating."""
_FOUND = 900
"""Added to the shipped puzzles, in place of a search in the background for every club."""
_SLIPS = 0.02
"""The share of moves that are made without looking."""


class Outcome(NamedTuple):
    rating: float
    """After the first puzzles."""
    solved: float
    """The share of those afterwards."""


class Solver:
    def __init__(self, lines: int, chance: random.Random) -> None:
        self.player = Player(lines, f"Sees {lines}")
        self._lines, self._chance = lines, chance
        self._plan: list[ColumnMove] = []

    async def play(self, services: Services) -> Visit:
        visit, self._plan = await services.puzzles.deal(self.player), []
        if not visit.is_rated:
            visit = await services.puzzles.skip_lessons(self.player, visit.seen)
        while visit.stage is Stage.OPEN:
            source, target = (Place(Zone.COLUMN, column) for column in self._choose(visit))
            visit = await services.puzzles.move(self.player, visit.seen, Transfer(source, target))
        return visit

    def _choose(self, visit: Visit) -> ColumnMove:
        """Follows a win once one is seen, and otherwise the line that left fewest cards."""
        table, here = table_for(visit.puzzle.game), packed(visit.position)
        if self._chance.random() < _SLIPS:
            self._plan = []
            return self._chance.choice(list(table.builds(here)))[0]
        if not self._plan:
            moves = visit.puzzle.moves - len(visit.moves)
            lines = (self._imagine(table, here, moves) for _ in range(self._lines))
            left, line = min(lines, key=lambda each: each[0])
            self._plan = line[:1] if left else line
        return self._plan.pop(0)

    def _imagine(self, table: Table, here: Columns, moves: int) -> tuple[int, list[ColumnMove]]:
        """A line at random, less the moves that plainly free nothing, and the cards it leaves."""
        line: list[ColumnMove] = []
        while len(line) < moves and (options := list(table.builds(here))):
            useful = [(move, then) for move, then in options if then[move[0]]]
            move, then = self._chance.choice(useful or options)
            line.append(move)
            here = table.settled(then)
        return sum(map(len, here)), line


async def club(seed: int, found: list[StoredPuzzle]) -> list[Outcome]:
    solvers = [Solver(lines, random.Random(f"{seed} {lines}")) for lines in LINES_IMAGINED]
    rounds = []
    with tempfile.TemporaryDirectory() as folder:
        async with open_services(sqlite_url(Path(folder) / "club.db")) as services:
            await puzzles.add(services.database.writes, found)
            for _ in range(TO_SORT + AFTERWARDS):
                rounds.append([await solver.play(services) for solver in solvers])
    return [
        Outcome(
            visits[TO_SORT - 1].stats.rating.value,
            statistics.mean(visit.result is Result.SOLVED for visit in visits[TO_SORT:]),
        )
        for visits in zip(*rounds, strict=True)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description="Rate simulated players.")
    parser.add_argument("--clubs", type=int, default=20)
    seeds = range(parser.parse_args().clubs)
    found = list(map(as_stored, islice(find_puzzles(OPEN_GAMES[FIRST_GAME.id], 2), _FOUND)))
    clubs = [asyncio.run(club(seed, found)) for seed in seeds]
    print(f"| lines imagined | rating after {TO_SORT} | solved of the next {AFTERWARDS} |")
    print("|---" * 3 + "|")
    for lines, outcomes in zip(LINES_IMAGINED, zip(*clubs, strict=True), strict=True):
        ratings, solved = (sorted(each) for each in zip(*outcomes, strict=True))
        print(
            f"| {lines} | {statistics.mean(ratings):.0f} ({ratings[0]:.0f} to {ratings[-1]:.0f}) "
            f"| {statistics.mean(solved):.0%} ({solved[0]:.0%} to {solved[-1]:.0%}) |"
        )
    in_order = sum(all(a.rating < b.rating for a, b in pairwise(each)) for each in clubs)
    suited = [SUITABLE[0] <= outcome.solved <= SUITABLE[1] for each in clubs for outcome in each]
    print(f"Clubs wholly in order: {in_order} of {len(clubs)}")
    print(f"Players within {SUITABLE[0]:.0%} to {SUITABLE[1]:.0%}: {sum(suited)} of {len(suited)}")
    return 0 if in_order >= _CLUBS_IN_ORDER * len(clubs) and all(suited) else 1


if __name__ == "__main__":
    sys.exit(main())
