"""How often, and how fast, a deal's par is proven.

    python -m benchmarks.par [--deals N]

Times are the CPU time of `shortest` on winnable deals. Exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
import time

from engine import GAMES, Game
from engine.apply import apply_line
from engine.solver import has_proven_par, shortest, solve

SECONDS = 2
SHARE_PROVEN = 0.97


def measure(game: Game, deals: int) -> bool:
    """Print the game's row, and say whether it meets the target."""
    milliseconds, pars, savings = [], [], []
    for position in map(game.deal, range(1, deals + 1)):
        started = time.process_time()
        _, line, is_shortest = shortest(game, position, SECONDS)
        spent = time.process_time() - started
        if first_found := solve(game, position, seconds=60).line:
            milliseconds.append(1000 * spent)
        if is_shortest:
            if not apply_line(game, position, line).is_won:
                raise AssertionError(f"A shortest line of {game.id} does not win.")
            pars.append(len(line))
            savings.append(len(first_found) - len(line))
    share = len(pars) / len(milliseconds)
    cells = [
        f"`{game.id}`",
        f"{len(milliseconds):,}",
        f"{share:.1%}",
        f"{statistics.median(milliseconds):,.0f}",
        f"{statistics.quantiles(milliseconds, n=100)[-1]:,.0f}",
        f"{statistics.median(pars):.0f}",
        f"{statistics.mean(savings):.1f}",
        "met" if share >= SHARE_PROVEN else "MISSED",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    return share >= SHARE_PROVEN


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the proofs of par against their target.")
    parser.add_argument("--deals", type=int, default=200, help="how many, counting from deal 1")
    deals = parser.parse_args().deals
    print("| game | winnable | proven | median ms | 99th ms | median par | moves saved | target |")
    print("|---" * 8 + "|")
    met = [measure(game, deals) for game in GAMES.values() if has_proven_par(game)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
