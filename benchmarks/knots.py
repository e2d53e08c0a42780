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
from itertools import chain, combinations, islice

from engine import GAMES, Card, Game, Position, Suit
from engine.coach import review
from engine.coach.reasons import LossReason, LostSuit, Pinned
from tests.engine.knots import lost_games

SECONDS = 10
MOST_POSITIONS = 50_000
SHARE_CONFIRMED = 0.9


def is_borne_out(position: Position, reason: LossReason) -> bool | None:
    """Makes every legal move of Bisley from every position in reach. None if they are too many.

    It has the rules written out again, on bytes, since the engine is too slow for this.
    """
    pin = _code(reason.pin if isinstance(reason, Pinned) else reason.knot[0])
    start = frozenset(bytes(map(_code, column)) for column in position.columns if column)
    waiting, seen = [start], {start}
    while waiting and len(seen) < MOST_POSITIONS:
        piles = waiting.pop()
        cards, tops = b"".join(piles), {pile[-1]: pile for pile in piles}
        if isinstance(reason, LostSuit) and all(card >> 4 != pin >> 4 for card in cards):
            return False
        for card, source in tops.items():
            hosts = [tops[host] for host in (card - 1, card + 1) if host in tops]
            is_wanted = card - 1 not in cards or card + 1 not in cards
            if not (hosts or is_wanted):
                continue
            if card == pin and not isinstance(reason, LostSuit):
                return False
            rest = (piles ^ {source, source[:-1]}) - {b""}
            following = [rest ^ {host, host + source[-1:]} for host in hosts] + [rest] * is_wanted
            waiting += (each for each in following if each not in seen)
            seen.update(following)
    return None if waiting else True


def confirmation(position: Position, reason: LossReason) -> str:
    """Other suits only get in the way, so what can never happen without them can never happen."""
    if (verdict := is_borne_out(position, reason)) is not None:
        return "whole" if verdict else "refuted"
    needed = {card.suit for card in reason.knot}
    for suits in chain.from_iterable(combinations(Suit, size) for size in (1, 2, 3)):
        columns = (tuple(card for card in pile if card.suit in suits) for pile in position.columns)
        if needed <= set(suits) and is_borne_out(Position(tuple(columns)), reason):
            return "part"
    return "too large"


def _code(card: Card) -> int:
    return "SHDC".index(card.suit) << 4 | card.rank


def measure(game: Game, losses: int, *, printing: bool) -> bool:
    """Print the game's row, and say whether it meets the target."""
    kinds, outcomes, milliseconds = Counter[str](), Counter[str](), []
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
            outcomes[confirmation(lost, reason)] += 1
    confirmed = outcomes["whole"] + outcomes["part"]
    is_met = confirmed >= SHARE_CONFIRMED * losses and not outcomes["refuted"]
    cells = [
        f"`{game.id}`",
        *(kinds[kind] for kind in ("Buried", "Pinned", "LostSuit", "NoneType")),
        *(outcomes[each] for each in ("whole", "part", "too large", "refuted")),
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
        "| game | buried | pinned | lost suit | no reason | confirmed whole "
        "| confirmed on fewer suits | too large | refuted | median ms | target |"
    )
    print("|---" * 11 + "|")
    games = GAMES["bisley"], GAMES["bisley-12"]
    met = [measure(game, options.losses, printing=options.print) for game in games]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
