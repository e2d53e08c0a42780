"""How many deals the solver decides, of those that another solver has decided, and how rightly.

    python -m benchmarks.verdicts FOLDER [--cpu-caps]

FOLDER holds klondike.jsonl and klondike-3.jsonl, with a deal's `number` and whether it is
`winnable` on each line. Exits with 1 if a target is missed.
"""

import argparse
import json
import sys
import time
from collections import Counter
from pathlib import Path

from engine import GAMES, Game
from engine.solver import Verdict, solve

# The share to be decided within so many seconds.
TARGETS = {"klondike": {2: 0.91, 10: 0.95}, "klondike-3": {2: 0.88, 10: 0.93}}


def measure(game: Game, winnable: dict[int, bool]) -> bool:
    """Print a row for each cap. Only the deals that one cap leaves unknown are given the next."""
    verdicts = dict.fromkeys(winnable, Verdict.UNKNOWN)
    all_met = True
    for seconds, target in TARGETS[game.id].items():
        for number, verdict in verdicts.items():
            if verdict is Verdict.UNKNOWN:
                verdicts[number] = solve(game, game.deal(number), seconds).verdict
        counts = Counter(verdicts.values())
        wrong = sum(
            verdict is (Verdict.LOST if winnable[number] else Verdict.WINNABLE)
            for number, verdict in verdicts.items()
        )
        decided = 1 - counts[Verdict.UNKNOWN] / len(verdicts)
        met = decided >= target and not wrong
        cells = [f"`{game.id}`", seconds, *map(counts.__getitem__, Verdict), wrong]
        cells += [f"{decided:.1%}", f"{target:.0%}, {'met' if met else 'MISSED'}"]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
        all_met &= met
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare the solver's verdicts with another's.")
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument(
        "--cpu-caps", action="store_true", help="count each cap in CPU time, for a busy machine"
    )
    options = parser.parse_args()
    if options.cpu_caps:
        time.monotonic = time.process_time
    print("| game | seconds | won | lost | unknown | wrong | decided | target |")
    print("|---" * 8 + "|")
    all_met = True
    for game_id in TARGETS:
        lines = (options.folder / f"{game_id}.jsonl").read_text(encoding="utf-8").splitlines()
        winnable = {deal["number"]: deal["winnable"] for deal in map(json.loads, lines)}
        all_met &= measure(GAMES[game_id], winnable)
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
