"""New puzzles against a plain search, against random play, and against the move that looks best.

    python -m benchmarks.puzzles [--count 200] [--seed 2]

Exits with 1 if the search disagrees, or random play wins any puzzle too often.
"""

import argparse
import random
import statistics
import sys
import time
from itertools import islice
from typing import Any

from engine.puzzles import OPEN_GAMES, Puzzle, find_puzzles, has_supply
from tests.puzzling import PlainSearch

MOST_LUCK = 0.15
_TRIES = 2000


def agrees(plain: Any, puzzle: Puzzle) -> bool:
    right = plain.right(puzzle.position, puzzle.moves)
    return bool(plain.fewest(puzzle.position) == puzzle.moves and right == {*puzzle.right_moves()})


def tempting_move_is_wrong(plain: Any, puzzle: Puzzle, chance: random.Random) -> bool:
    """The first move that sends most cards home. Lots are drawn for a tie."""
    moves = plain.moves(puzzle.position)
    best = min(moves, key=lambda move: (moves[move].cards_left, chance.random()))
    return best not in puzzle.right_moves()


def report(game_id: str, count: int, seed: int) -> bool:
    began, chance = time.process_time(), random.Random(seed)
    puzzles = list(islice(find_puzzles(OPEN_GAMES[game_id], seed), count))
    milliseconds = 1000 * (time.process_time() - began) / count
    agreed, misled, luck = 0, 0, []
    for puzzle in puzzles:
        plain = PlainSearch(puzzle.game)
        agreed += agrees(plain, puzzle)
        misled += tempting_move_is_wrong(plain, puzzle, chance)
        wins = (
            plain.random_play_wins(puzzle.position, puzzle.moves, chance) for _ in range(_TRIES)
        )
        luck.append(sum(wins) / _TRIES)
    cards = statistics.median(puzzle.position.cards_left for puzzle in puzzles)
    print(
        f"| `{game_id}` | {agreed} of {count} | {statistics.mean(luck):.1%} | {max(luck):.1%} "
        f"| {misled / count:.0%} | {cards:g} | {milliseconds:.0f} |",
        flush=True,
    )
    return agreed == count and max(luck) <= MOST_LUCK


def main() -> int:
    parser = argparse.ArgumentParser(description="Check new puzzles against their targets.")
    parser.add_argument("--count", type=int, default=200, help="of each game")
    parser.add_argument("--seed", type=int, default=2, help="the shipped puzzles are seed 1")
    options = parser.parse_args()
    print(
        "| game | search agrees | random play wins | at most | tempting first move is wrong "
        "| median cards | ms to find |"
    )
    print("|---" * 7 + "|")
    games = (game.id for game in OPEN_GAMES.values() if has_supply(game))
    met = [report(game_id, options.count, options.seed) for game_id in games]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
