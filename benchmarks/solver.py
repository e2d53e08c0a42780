"""How often, and how fast, the solver decides a deal.

    python -m benchmarks.solver [GAME ...] [--deals N] [--cpu-caps]

Times are the CPU time of `solve`, shortening included. Exits with 1 if a target is missed.
"""

import argparse
import math
import resource
import statistics
import sys
import time
from collections import Counter
from dataclasses import dataclass, field

from engine import GAMES, Game
from engine.apply import apply_line
from engine.solver import Verdict, solve
from engine.taps.steps import steps_along


@dataclass(frozen=True)
class Target:
    deals: int = 100
    seconds: float = 2
    won: float = 0
    decided: float = 0
    median_ms: float = math.inf
    p99_ms: float = math.inf


_IN_SUIT = Target(deals=2_000, seconds=10, decided=1, median_ms=5, p99_ms=100)
TARGETS = {
    "bisley": _IN_SUIT,
    "bisley-12": _IN_SUIT,
    "pied-piper": Target(deals=2_000, decided=0.999),
    "batsford": Target(won=0.90),
    "bakers-dozen": Target(won=0.65),
    "klondike": Target(won=0.80),
    "klondike-3": Target(won=0.65),
    "freecell": Target(won=0.99),
    "tripeaks": Target(deals=1_000, decided=0.99),
    "golf": Target(deals=1_000, decided=0.90),
    "pyramid": Target(deals=1_000, decided=0.90),
    "spider-1": Target(won=0.90),
    "spider-2": Target(won=0.50),
}

# FreeCell deals known for being hard, each with its verdict and the seconds allowed.
FAMOUS_DEALS = {
    1941: (Verdict.WINNABLE, 2),
    10692: (Verdict.WINNABLE, 2),
    31465: (Verdict.WINNABLE, 2),
    11982: (Verdict.LOST, 10),
}


@dataclass
class Results:
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    milliseconds: list[float] = field(default_factory=list)
    taps: list[int] = field(default_factory=list)
    overshoot: float = 0

    def share(self, *verdicts: Verdict) -> float:
        return sum(self.verdicts[verdict] for verdict in verdicts) / self.verdicts.total()

    def percentile(self, percent: int) -> float:
        ordered = sorted(self.milliseconds)
        return ordered[math.ceil(len(ordered) * percent / 100) - 1]

    def meets(self, target: Target) -> bool:
        return (
            self.share(Verdict.WINNABLE) >= target.won
            and self.share(Verdict.WINNABLE, Verdict.LOST) >= target.decided
            and self.percentile(50) < target.median_ms
            and self.percentile(99) < target.p99_ms
        )


def measure(game: Game, numbers: range, seconds: float) -> Results:
    results = Results()
    for number in numbers:
        position = game.deal(number)
        wall, cpu = time.monotonic(), time.process_time()
        verdict, line, _ = solve(game, position, seconds)
        results.milliseconds.append(1000 * (time.process_time() - cpu))
        results.overshoot = max(results.overshoot, time.monotonic() - wall - seconds)
        results.verdicts[verdict] += 1
        if verdict is Verdict.WINNABLE:
            if not apply_line(game, position, line).is_won:
                raise AssertionError(f"The line for {game.id} deal {number} does not win.")
            results.taps.append(len(steps_along(game, position, line)))
    return results


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    """With 95% confidence."""
    weight = 1.96**2 / trials
    spread = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
    return (share + weight / 2 - spread) / (1 + weight), (share + weight / 2 + spread) / (
        1 + weight
    )


def describe(game: Game, results: Results, target: Target) -> str:
    """The interval for the winnable share is widened to allow for every undecided deal."""
    deals = results.verdicts.total()
    least, _ = wilson_interval(results.share(Verdict.WINNABLE), deals)
    _, most = wilson_interval(results.share(Verdict.WINNABLE, Verdict.UNKNOWN), deals)
    cells = [
        f"`{game.id}`",
        *(f"{results.verdicts[verdict]:,}" for verdict in Verdict),
        f"{least:.1%} to {most:.1%}",
        f"{results.percentile(50):,.1f}",
        f"{results.percentile(99):,.0f}",
        f"{statistics.median(results.taps):.0f}" if results.taps else "",
        "none" if game.id not in TARGETS else "met" if results.meets(target) else "MISSED",
    ]
    return f"| {' | '.join(cells)} |"


def decide_famous_deals() -> bool:
    """Print a row for each, and say whether all were decided in time."""
    print("\n| FreeCell deal | verdict | seconds | target |\n|---|---|---|---|")
    all_met = True
    for number, (expected, seconds) in FAMOUS_DEALS.items():
        results = measure(GAMES["freecell"], range(number, number + 1), seconds)
        (verdict,) = results.verdicts
        outcome = f"{seconds} s, {'met' if verdict is expected else 'MISSED'}"
        print(f"| {number} | {verdict} | {results.milliseconds[0] / 1000:.2f} | {outcome} |")
        all_met &= verdict is expected
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the solver against its targets.")
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them by default")
    parser.add_argument("--deals", type=int, help="how many, counting from deal 1")
    parser.add_argument(
        "--cpu-caps", action="store_true", help="count each cap in CPU time, for a busy machine"
    )
    options = parser.parse_args()
    if options.cpu_caps:
        time.monotonic = time.process_time
    if unknown := set(options.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    print(
        "| game | won | lost | unknown | winnable | median ms | 99th ms | median steps | target |"
    )
    print("|---" * 9 + "|")
    all_met, overshoot = True, 0.0
    for game_id in options.games or GAMES:
        game, target = GAMES[game_id], TARGETS.get(game_id, Target())
        results = measure(game, range(1, (options.deals or target.deals) + 1), target.seconds)
        print(describe(game, results, target), flush=True)
        all_met &= results.meets(target)
        overshoot = max(overshoot, results.overshoot)
    if "freecell" in (options.games or GAMES):
        all_met &= decide_famous_deals()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"\nWorst overshoot {1000 * overshoot:.0f} ms; peak memory {megabytes:.0f} MB.")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
