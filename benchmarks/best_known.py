"""How often a player who had no part in a par wins in fewer moves.

    python -m benchmarks.best_known [GAME ...]

It plays the shipped deals. Exits with 1 if a target is missed.
"""

import argparse
import random
import statistics
import sys

from benchmarks.judges import judges_moves, moves_with_undo
from engine import GAMES, Game
from engine.coach import starter_deals
from engine.solver.dispatch import method_for

GAMES_PER_DEAL = 5
MOST_BEATEN = 0.05


def measure(game: Game) -> bool:
    """Print the game's row, and say whether it meets the target."""
    deals, chance = starter_deals(game), random.Random(0)
    over_par = []
    for deal in deals:
        start = game.deal(deal.number)
        games = [judges_moves(game, start, chance) for _ in range(GAMES_PER_DEAL)]
        if not method_for(game).grading.players:
            games.append(moves_with_undo(game, start))
        over_par += [moves - deal.par for moves in games if moves]
    beaten = sum(moves < 0 for moves in over_par)
    met = beaten <= MOST_BEATEN * len(over_par)
    cells = [
        f"`{game.id}`",
        f"{statistics.median(deal.par for deal in deals):.0f}",
        f"{sum(deal.par_is_proven for deal in deals)} of {len(deals)}",
        f"{len(over_par)}",
        f"{beaten}",
        f"{statistics.median(over_par):.0f}" if over_par else "",
        "no win" if not over_par else "met" if met else "MISSED",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description="Try to beat the pars of the shipped deals.")
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them by default")
    games = parser.parse_args().games
    if unknown := set(games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    print("| game | median par | proven | wins | under par | median over par | target |")
    print("|---" * 7 + "|")
    met = [measure(GAMES[game_id]) for game_id in games or GAMES]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
