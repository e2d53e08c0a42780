"""How many hints say why, along hinted wins of the shipped deals.

    python -m benchmarks.hints [--deals N] [--print N]

Every reason is checked against its position. A bare "It uncovers 7♦" is not counted as particular.
Times are the CPU time of a hint on a known line. Exits with 1 if a target is missed.
"""

import argparse
import random
import statistics
import sys
import time

from engine import GAMES, Game
from engine.coach import starter_deals
from engine.coach.hints.checking import holds
from engine.coach.hints.reasons import Uncovers
from engine.notation.labels import tap_label
from tests.engine.hinted import hinted_win

SHARE_PARTICULAR = 0.9


def measure(game: Game, deals: int, printed: int) -> bool:
    """Print the game's row, and say whether it meets the target."""
    hints, sentences, milliseconds, false = [], [], [], 0
    for deal in starter_deals(game)[:deals]:
        started = time.process_time()
        for position, unseen, hint, _step in hinted_win(game, deal):
            milliseconds.append(1000 * (time.process_time() - started))
            hints.append(hint)
            false += bool(hint.why and not holds(hint.why, game, position, unseen, hint.tap))
            why = hint.why.sentence() if hint.why else ""
            looked = " (It looked.)" * hint.has_looked
            sentences.append(f"{tap_label(game, position, hint.tap)}: {why}{looked}")
            started = time.process_time()
    share = statistics.mean(not isinstance(hint.why, Uncovers | None) for hint in hints)
    is_met = share >= SHARE_PARTICULAR and not false
    cells = [
        f"`{game.id}`",
        f"{len(hints):,}",
        f"{share:.1%}",
        str(false),
        f"{statistics.mean(bool(hint.line) for hint in hints):.0%}",
        f"{statistics.mean(hint.has_looked for hint in hints):.0%}",
        f"{statistics.median(milliseconds):.1f}",
        f"{statistics.quantiles(milliseconds, n=100)[-1]:.1f}",
        "met" if is_met else "MISSED",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    for sentence in random.Random(1).sample(sentences, printed):
        print(f"    {sentence}")
    return is_met


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the reasons that hints give.")
    parser.add_argument("--deals", type=int, default=24, help="how many of each game")
    parser.add_argument("--print", type=int, default=0, help="show so many hints of each game")
    options = parser.parse_args()
    print(
        "| game | hints | particular | false | reordered | looked | median ms | 99th ms | target |"
    )
    print("|---" * 9 + "|")
    met = [measure(game, options.deals, options.print) for game in GAMES.values()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
