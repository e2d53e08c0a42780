"""Whether easy is easy, and what a rating costs.

    python -m benchmarks.difficulty [GAME ...] [--deals N] [--first NUMBER]

Times are CPU time. Exits with 1 if a target is missed.
"""

import argparse
import random
import statistics
import sys
import time
from itertools import count, islice
from typing import NamedTuple

from benchmarks.judges import judges_moves
from engine import GAMES, Game
from engine.coach import Difficulty, rate_deal
from engine.solver.dispatch import method_for
from engine.taps.steps import steps_along

EASY_WINS = {"klondike": 0.85, "klondike-3": 0.65, "batsford": 0.65}
# The levels were tuned on deals below this.
FIRST_DEAL = 1_000_001
GAMES_PER_DEAL = 5


class Level(NamedTuple):
    wins: float
    median_steps: float
    seconds_to_find: float


def measure(game: Game, difficulty: Difficulty, first: int, how_many: int) -> Level:
    started = time.process_time()
    rated = (rate_deal(game, number, [difficulty]) for number in count(first))
    deals = list(islice(filter(None, rated), how_many))
    seconds = time.process_time() - started
    chance = random.Random(0)
    wins = [
        bool(judges_moves(game, game.deal(deal.number), chance)) for deal in deals * GAMES_PER_DEAL
    ]
    steps = [len(steps_along(game, game.deal(deal.number), deal.line)) for deal in deals]
    return Level(statistics.mean(wins), statistics.median(steps), seconds / how_many)


def seconds_to_rate(game: Game, number: int) -> float:
    started = time.process_time()
    rate_deal(game, number)
    return time.process_time() - started


def main() -> int:
    rated = [game.id for game in GAMES.values() if method_for(game).grading.players]
    parser = argparse.ArgumentParser(description="Judge the levels that simulated players set.")
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(rated))
    parser.add_argument("--deals", type=int, default=40, help="of each level (default 40)")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the deal to start from")
    options = parser.parse_args()
    if unknown := set(options.games) - set(rated):
        parser.error(f"not rated by players: {', '.join(sorted(unknown))}")
    print("| game | won | steps | seconds to find one | median ms to rate | most ms | target |")
    print("|---" * 7 + "|")
    all_met = True
    for game in (GAMES[game_id] for game_id in options.games or rated):
        levels = [measure(game, level, options.first, options.deals) for level in Difficulty]
        times = [seconds_to_rate(game, options.first + offset) for offset in range(options.deals)]
        easy, medium, hard = (level.wins for level in levels)
        met = easy >= EASY_WINS.get(game.id, 0) and easy > medium > hard
        all_met &= met
        cells = [
            f"`{game.id}`",
            " / ".join(f"{level.wins:.0%}" for level in levels),
            " / ".join(f"{level.median_steps:.0f}" for level in levels),
            " / ".join(f"{level.seconds_to_find:.1f}" for level in levels),
            f"{1000 * statistics.median(times):,.0f}",
            f"{1000 * max(times):,.0f}",
            "met" if met else "MISSED",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
