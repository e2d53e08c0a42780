"""Whether a season sorts simulated Bisley players by strength, and planning beats undoing.

    python -m benchmarks.season [--clubs 8]

The clubs play one February's dailies through the services, on a new database with no spare deals.
No player uses the solver. Three imagine some random lines before each tap, and the stronger imagine
more. Two more make the same search for a win: one in its head, and one on the board with Undo.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from itertools import islice, pairwise
from pathlib import Path

from bot.cli.services import Services, open_services
from bot.model.deals import FIRST_GAME
from bot.model.games.attempts import Attempt, State
from bot.model.players import Player
from bot.model.stats import Leaderboard, Measure
from bot.model.times import DAY, SECOND
from bot.store.connection.opening import sqlite_url
from engine import Position
from engine.moves import format_line
from engine.taps.steps import Step, take_step

LINES_IMAGINED = {"weak": 1, "middling": 8, "strong": 64}
TRIER, PLANNER = "tries and undoes", "plans"
NAMES = (*LINES_IMAGINED, TRIER, PLANNER)
_DAYS = 28
_LONGEST_LINE = 25
_MOST_TRIES = 2000


@cache
def steps_from(position: Position) -> list[Step]:
    taps = FIRST_GAME.taps(position, 0)
    return [take_step(FIRST_GAME, position, tap.moves) for tap in taps.likely]


def imagine(start: Position, been: set[Position], chance: random.Random) -> list[Step]:
    """One line, which sends cards home whenever it can."""
    line: list[Step] = []
    here, been = start, set(been)
    while len(line) < _LONGEST_LINE and not here.is_won:
        steps = [step for step in steps_from(here) if step.after not in been]
        if not steps:
            break
        line.append(chance.choice([step for step in steps if step.moves[1:]] or steps))
        been.add(here := line[-1].after)
    return line


def by_imagining(start: Position, lines: int, chance: random.Random) -> list[Step]:
    made: list[Step] = []
    plan: list[Step] = []
    here, been = start, {start}
    while len(made) < _LONGEST_LINE and not here.is_won:
        imagined = (imagine(here, been, chance) for _ in range(lines))
        if not (options := [line for line in (plan, *imagined) if line]):
            break
        step, *plan = min(options, key=lambda line: (line[-1].after.cards_left, len(line)))
        made.append(step)
        been.add(here := step.after)
    return made


def tries(here: Position, been: set[Position], chance: random.Random) -> Iterator[Step | None]:
    """Depth first, with the most cards home first. None is an Undo."""
    for step in sorted(steps_from(here), key=lambda s: (s.after.cards_left, chance.random())):
        if step.after not in been:
            been.add(step.after)
            yield step
            yield from tries(step.after, been, chance)
            yield None


def by_searching(start: Position, chance: random.Random) -> tuple[list[Step | None], list[Step]]:
    """All that was tried, and the line that got furthest."""
    tried: list[Step | None] = []
    line: list[Step] = []
    best: list[Step] = []
    for step in islice(tries(start, {start}, chance), _MOST_TRIES):
        tried.append(step)
        line = [*line, step] if step else line[:-1]
        if step and not (best and best[-1].after.cards_left <= step.after.cards_left):
            best = line
        if step and step.after.is_won:
            break
    return tried, best


async def finish(services: Services, player: Player, attempt: Attempt, line: list[Step]) -> Attempt:
    if moves := format_line(move for step in line for move in step.moves):
        attempt, _error = await services.moves.type_moves(player, attempt.seen, moves)
    if attempt.is_open:
        attempt = await services.moves.resign(player, attempt.seen, confirmed=True)
    return attempt


async def play_day(services: Services, club: int, chance: random.Random) -> list[Attempt]:
    ended, searched = [], None
    for number, name in enumerate(NAMES):
        player = Player(club * len(NAMES) + number, name, club)
        attempt = await services.daily.play(player, FIRST_GAME)
        if name in LINES_IMAGINED:
            line = by_imagining(attempt.position, LINES_IMAGINED[name], chance)
        else:
            tried, line = searched = searched or by_searching(attempt.position, chance)
        if name == TRIER:
            attempt = await try_out(services, player, attempt, tried)
        ended.append(await finish(services, player, attempt, line) if attempt.is_open else attempt)
    return ended


async def try_out(
    services: Services, player: Player, attempt: Attempt, tried: list[Step | None]
) -> Attempt:
    """Once its score can't rise, it restarts: the rest of the search would only take time."""
    for step in tried:
        if attempt.most_points == attempt.score:
            break
        if step:
            attempt = await services.moves.move(player, attempt.seen, step.moves[0])
        else:
            attempt = await services.moves.undo(player, attempt.seen)
    if attempt.is_open and attempt.steps:
        attempt = await services.moves.restart(player, attempt.seen, confirmed=True)
    return attempt


async def measure(database: Path, clubs: range) -> bool:
    now, chance = int(datetime(2027, 2, 1, 12, tzinfo=UTC).timestamp()) * SECOND, random.Random(1)
    waits, games = defaultdict(list), defaultdict(list)
    async with open_services(sqlite_url(database), clock=lambda: now) as services:
        for day in range(_DAYS):
            now += DAY * bool(day)
            began = time.perf_counter()
            first = await services.daily.play(Player(1, "first"), FIRST_GAME)
            waits[first.difficulty].append(time.perf_counter() - began)
            for club in clubs:
                for name, ended in zip(NAMES, await play_day(services, club, chance), strict=True):
                    games[name].append(ended)
            steps_from.cache_clear()
        season = Leaderboard(measure=Measure.SEASON)
        pages = [await services.results.leaderboard(Player(1, "", club), season) for club in clubs]
    totals = [{each.name: each.score for each in page.placings} for page in pages]
    for name in NAMES:
        points = [total[name] for total in totals]
        won = statistics.mean(each.state is State.WON for each in games[name])
        print(f"{name}: won {won:.0%}, median {statistics.median(points):.0f} points,", end=" ")
        print(f"from {min(points)} to {max(points)}")
    for level, seconds in waits.items():
        print(f"Waited for a {level} deal: median {statistics.median(seconds):.1f} s,", end=" ")
        print(f"at most {max(seconds):.1f} s")
    pairs = [*pairwise(LINES_IMAGINED), (TRIER, PLANNER)]
    in_order = sum(all(total[low] < total[high] for low, high in pairs) for total in totals)
    print(f"In order: {in_order} of {len(totals)} clubs")
    return in_order == len(totals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=8)
    clubs = range(1, parser.parse_args().clubs + 1)
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(measure(Path(folder) / "season.db", clubs)))


if __name__ == "__main__":
    main()
