"""How many taps a win takes, what a tap costs, and how often a stuck game is noticed.

    python -m benchmarks.taps [--deals N] [--game ID]...

Exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
import time
from collections import Counter, deque
from collections.abc import Iterator

from engine import GAMES, Game, Position, legal_moves
from engine.apply import apply_line
from engine.families.building import BuildingGame
from engine.families.building.shortcuts import stock_plays
from engine.moves import Transfer, Zone
from engine.position import fills_space, turns_card_up
from engine.solver import solve
from engine.solver.lines import Line
from engine.taps.dead_ends import dead_end
from engine.taps.finding import Tap, find_tap, take_tap
from engine.taps.following import taps_along
from engine.taps.steps import unseen_after

MOST_TAPS = {
    **{"klondike": 45, "klondike-3": 50, "batsford": 130, "capricieuse": 115},
    **dict.fromkeys(("tripeaks", "pyramid", "golf", "spider-1", "spider-2")),
}
_SOLVING_SECONDS = 2
_WAY_ON_POSITIONS = 20_000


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


def greedy_ending(game: Game, position: Position) -> Position:
    """Where a player stops who takes the first useful tap, or else draws an unseen card."""
    unseen = len(position.stock)
    while not position.is_won:
        fixed, likely, _ = game.taps(position, unseen)
        options = [tap for tap in likely if _is_useful(position, tap)] + (fixed if unseen else [])
        if not options:
            break
        step = take_tap(game, position, unseen, options[0], auto=True)
        position, unseen = step.after, unseen_after(unseen, step)
    return position


def _is_useful(position: Position, tap: Tap) -> bool:
    move = tap.moves[-1]
    assert isinstance(move, Transfer)
    if move.goes_home or move.source.zone is Zone.WASTE or turns_card_up(position, move):
        return True
    return move.length == len(position.pile(move.source)) and not fills_space(position, move)


def has_way_on(game: BuildingGame, start: Position) -> bool:
    """Whether a long search, take-backs and all, turns a card up or gets one more home."""
    waiting, seen = deque([start]), {start}
    while waiting and len(seen) < _WAY_ON_POSITIONS:
        for there in _one_card_on(game, waiting.popleft()):
            if there.cards_left < start.cards_left or _face_down(there) < _face_down(start):
                return True
            if there not in seen:
                seen.add(there)
                waiting.append(there)
    return False


def _one_card_on(game: BuildingGame, position: Position) -> Iterator[Position]:
    for move in legal_moves(game, position):
        if isinstance(move, Transfer):
            yield apply_line(game, position, [move])
    for _, turns, play in stock_plays(game, position, unseen=0):
        yield apply_line(game, position, [*turns, play])


def _face_down(position: Position) -> int:
    return position.cards_hidden - len(position.stock)


def report_dead_ends(game: BuildingGame, numbers: range) -> None:
    endings = (greedy_ending(game, game.deal(number)) for number in numbers)
    found = Counter(
        "noticed"
        if dead_end(game, ending, 0)
        else "way on"
        if has_way_on(game, ending)
        else "missed"
        for ending in endings
        if not ending.is_won
    )
    stuck = found["noticed"] + found["missed"]
    print(f"| `{game.id}` | {found.total()} | {found['way on']} | {stuck} | {found['noticed']} |")


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the shortcuts against their targets.")
    parser.add_argument("--deals", type=int, default=100, help="how many, counting from deal 1")
    parser.add_argument("--game", action="append", choices=MOST_TAPS, help="only this one")
    asked = parser.parse_args()
    numbers, games = range(1, asked.deals + 1), [GAMES[each] for each in asked.game or MOST_TAPS]
    print("| game | deals won | median taps | target | autoplay off | ms a tap |")
    print("|---" * 6 + "|")
    met = [report_taps(game, numbers) for game in games]
    print("\n| game | given up | had a way on | stuck | noticed |")
    print("|---" * 5 + "|")
    for game in games:
        if isinstance(game, BuildingGame) and game.stock_goes_round:
            report_dead_ends(game, numbers)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
