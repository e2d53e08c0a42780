"""Whether easy is easy, and what a rated deal costs to find.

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
from bot.model.deals import daily_terms
from engine import GAMES, Game
from engine.coach import Difficulty, rate_deal
from engine.solver.dispatch import method_for
from engine.taps.steps import steps_along

EASY_WINS = 0.7
OTHER_EASY_WINS = {"klondike": 0.85, "spider-2": 0.4}
# The levels were tuned on deals below this.
FIRST_DEAL = 1_000_001
GAMES_PER_DEAL = 5


class Level(NamedTuple):
    wins: float
    median_steps: float
    seconds_to_find: float
    fit_for_a_daily: float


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
    fit = statistics.mean(deal.par >= daily_terms(game, 0).least_par for deal in deals)
    return Level(statistics.mean(wins), statistics.median(steps), seconds / how_many, fit)


def main() -> int:
    rated = [game.id for game in GAMES.values() if method_for(game).grading.players]
    parser = argparse.ArgumentParser(description="Judge the levels that simulated players set.")
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(rated))
    parser.add_argument(
        "--deals", type=int, default=40, help="easy ones, and a quarter as many others"
    )
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the deal to start from")
    options = parser.parse_args()
    if unknown := set(options.games) - set(rated):
        parser.error(f"not rated by players: {', '.join(sorted(unknown))}")
    print("| game | won | steps | seconds to find one | fit for a daily | target |")
    print("|---" * 6 + "|")
    all_met = True
    for game in (GAMES[game_id] for game_id in options.games or rated):
        counts = dict.fromkeys(Difficulty, options.deals // 4) | {Difficulty.EASY: options.deals}
        levels = [measure(game, level, options.first, counts[level]) for level in Difficulty]
        easy, medium, hard = (level.wins for level in levels)
        met = easy >= OTHER_EASY_WINS.get(game.id, EASY_WINS) and easy > medium > hard
        all_met &= met
        cells = [
            f"`{game.id}`",
            " / ".join(f"{level.wins:.0%}" for level in levels),
            " / ".join(f"{level.median_steps:.0f}" for level in levels),
            " / ".join(f"{level.seconds_to_find:.1f}" for level in levels),
            " / ".join(f"{level.fit_for_a_daily:.0%}" for level in levels),
            "met" if met else "MISSED",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
