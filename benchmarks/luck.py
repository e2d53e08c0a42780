"""How the losses of a careful and of a careless player are judged, in each game with hidden cards.

python -m benchmarks.luck [--seconds S] [GAME ...]
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator

from engine import GAMES, Game, Move, Position
from engine.coach import starter_deals
from engine.coach.choices import Played
from engine.coach.hints.explaining import merit
from engine.coach.losing import find_loss
from engine.coach.luck import Blame
from engine.solver import Verdict
from engine.taps.concealing import concealed
from engine.taps.finding import take_tap
from engine.taps.steps import unseen_after

CARELESSNESS = {"careful": 0.0, "careless": 0.6}
"""How often each player takes any tap on offer, in place of the best-looking one."""
_MOST_TAPS = 150


def play(game: Game, start: Position, careless: float, chance: random.Random) -> Played:
    """Takes the tap that looks best with the cards in view, and never returns to a position."""
    position, unseen, visited = start, len(start.stock), {start}
    steps: list[tuple[Move, ...]] = []
    while len(steps) < _MOST_TAPS and not position.is_won:
        seen, (fixed, likely, _rare) = concealed(position, unseen), game.taps(position, unseen)
        gains = {tap: merit(game, seen, tap) for tap in likely} | dict.fromkeys(fixed[:1], 0.5)
        taps = sorted(gains, key=lambda tap: -gains[tap])
        if chance.random() < careless:
            chance.shuffle(taps)
        tried = (take_tap(game, position, unseen, tap, auto=True) for tap in taps)
        if not (step := next((each for each in tried if each.after not in visited), None)):
            break
        steps.append(step.moves)
        position, unseen = step.after, unseen_after(unseen, step)
        visited.add(position)
    return Played(game, start, steps)


def verdicts(game: Game, careless: float, seconds: float) -> Iterator[Blame | None]:
    """For each lost game on the shipped deals in turn. None if no one move is proven to lose it."""
    chance = random.Random(game.id)
    for deal in sorted(starter_deals(game), key=lambda deal: deal.number):
        played = play(game, start := game.deal(deal.number), careless, chance)
        if not played.positions[-1].is_won:
            found, loss = find_loss(played, [(start, deal.line)], seconds)
            if found.verdict is not Verdict.WINNABLE:
                yield loss.judgement.blame if loss else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[g.id for g in GAMES.values() if g.hides_cards])
    parser.add_argument("--seconds", type=float, default=12, help="of CPU, for each row")
    parser.add_argument("--cap", type=float, default=4, help="CPU seconds for each loss")
    options = parser.parse_args()
    # Caps count CPU time, so that other work on the machine changes no verdict.
    time.monotonic = time.process_time
    print("| game | player | losses | mistake | unlucky | unknown | of which no move found |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for game in map(GAMES.__getitem__, options.games):
        for name, careless in CARELESSNESS.items():
            counts, until = Counter[Blame | None](), time.process_time() + options.seconds
            for verdict in verdicts(game, careless, options.cap):
                counts.update([verdict or Blame.UNKNOWN] + [None] * (verdict is None))
                if time.process_time() > until:
                    break
            total = counts.total() - counts[None]
            shares = " | ".join(f"{counts[each] / total:.0%}" for each in (*Blame, None))
            print(f"| `{game.id}` | {name} | {total} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
