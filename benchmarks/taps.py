"""How many taps a win takes, and what a tap costs.

    python -m benchmarks.taps [--deals N] [--game ID]...

Exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
import time

from engine import GAMES, Game, Position
from engine.solver import solve
from engine.solver.lines import Line
from engine.taps.dead_ends import dead_end
from engine.taps.finding import find_tap, take_tap
from engine.taps.following import taps_along
from engine.taps.steps import unseen_after

MOST_TAPS = {
    **{"klondike": 45, "klondike-3": 50, "batsford": 130, "capricieuse": 115},
    **dict.fromkeys(("tripeaks", "pyramid", "golf", "spider-1", "spider-2")),
}
_SOLVING_SECONDS = 2


def hinted_codes(game: Game, start: Position, line: Line, *, auto: bool) -> list[str]:
    taken = taps_along(game, start, line, len(start.stock), auto=auto)
    if not taken[-1][1].after.is_won:
        raise AssertionError(f"The hints for a deal of {game.id} do not win.")
    return [tap.code for tap, _ in taken]


def seconds_to_play(game: Game, position: Position, codes: list[str]) -> float:
    """The CPU time of all that the engine does for these taps and the boards after them."""
    unseen, began = len(position.stock), time.process_time()
    for code in codes:
        tap = find_tap(game, position, unseen, code)
        assert tap is not None
        step = take_tap(game, position, unseen, tap, auto=True)
        position, unseen = step.after, unseen_after(unseen, step)
        game.taps(position, unseen)
        dead_end(game, position, unseen)
    return time.process_time() - began


def report_taps(game: Game, numbers: range) -> bool:
    solved = [
        (start, solve(game, start, _SOLVING_SECONDS).line) for start in map(game.deal, numbers)
    ]
    won = [(start, line) for start, line in solved if line]
    hinted = [(start, hinted_codes(game, start, line, auto=True)) for start, line in won]
    counts = [len(codes) for _, codes in hinted]
    by_hand = statistics.median(len(hinted_codes(game, *win, auto=False)) for win in won)
    milliseconds = 1000 * sum(seconds_to_play(game, *win) for win in hinted) / sum(counts)
    median, target = statistics.median(counts), MOST_TAPS[game.id]
    is_met = target is None or median <= target
    verdict = f"{target}, {'met' if is_met else 'MISSED'}" if target else "none"
    print(
        f"| `{game.id}` | {len(won)} | {median:g} | {verdict} | {by_hand:g} | {milliseconds:.2f} |",
        flush=True,
    )
    return is_met


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the shortcuts against their targets.")
    parser.add_argument("--deals", type=int, default=100, help="how many, counting from deal 1")
    parser.add_argument("--game", action="append", choices=MOST_TAPS, help="only this one")
    asked = parser.parse_args()
    numbers, games = range(1, asked.deals + 1), [GAMES[each] for each in asked.game or MOST_TAPS]
    print("| game | deals won | median taps | target | autoplay off | ms a tap |")
    print("|---" * 6 + "|")
    met = [report_taps(game, numbers) for game in games]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
