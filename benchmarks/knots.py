"""How many lost Bisleys get a reason, and whether a search with no pruning bears each one out.

    python -m benchmarks.knots [--losses N] [--print]

A player sends home what it can and otherwise builds at random, on winnable deals from 1 up. The
position judged is the one just after its losing move. Exits with 1 if the target is missed.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from itertools import islice

from engine import GAMES, Game
from engine.coach import review
from tests.engine.knots import is_borne_out, lost_games
from tests.engine.tables import TooLargeError

SECONDS = 10
MOST_POSITIONS = 60_000
SHARE_CONFIRMED = 0.9


def measure(game: Game, losses: int, *, printing: bool) -> bool:
    """Print the game's row, and say whether it meets the target."""
    kinds, outcomes, milliseconds = Counter[str](), Counter[bool | None](), []
    for positions in islice(lost_games(game), losses):
        started = time.process_time()
        found = review(game, positions, (), SECONDS)
        milliseconds.append(1000 * (time.process_time() - started))
        reason = found.reason
        kinds[type(reason).__name__] += 1
        if reason and found.last_winnable is not None:
            if printing:
                print(reason.sentence())
            lost = positions[found.last_winnable + 1]
            try:
                outcomes[is_borne_out(game, lost, reason, MOST_POSITIONS)] += 1
            except TooLargeError:
                outcomes[None] += 1
    is_met = outcomes[True] >= SHARE_CONFIRMED * losses and not outcomes[False]
    cells = [
        f"`{game.id}`",
        *(kinds[kind] for kind in ("Buried", "Pinned", "LostSuit", "NoneType")),
        f"{outcomes[True] / losses:.0%}",
        outcomes[None],
        outcomes[False],
        f"{statistics.median(milliseconds):,.0f}",
        "met" if is_met else "MISSED",
    ]
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return is_met


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the reasons given for lost Bisleys.")
    parser.add_argument("--losses", type=int, default=100, help="how many, for each game")
    parser.add_argument("--print", action="store_true", help="show each reason")
    options = parser.parse_args()
    print(
        "| game | buried | pinned | lost suit | no reason | confirmed | too large to search "
        "| refuted | median ms | target |"
    )
    print("|---" * 10 + "|")
    games = GAMES["bisley"], GAMES["bisley-12"]
    met = [measure(game, options.losses, printing=options.print) for game in games]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
