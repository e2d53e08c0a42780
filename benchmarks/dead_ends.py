"""How often a stuck game is told so, how soon, and whether ever falsely.

    python -m benchmarks.dead_ends [--deals N]

Exits with 1 if a target is missed.
"""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.spider_judge import play_spider
from bot.cli.services import Workers
from bot.model.audience import Audience
from bot.model.deals import UNCHECKED, Deal
from bot.model.games.attempts import Mode, new_attempt
from bot.model.players import Player
from bot.play.games.dead_ends import DeadEnds
from engine import GAMES, Game, Position, legal_moves
from engine.apply import apply_line
from engine.families.building import BuildingGame
from engine.families.building.shortcuts import stock_plays
from engine.families.spider import SpiderGame
from engine.moves import Transfer, Turn, Zone
from engine.position import fills_space, turns_card_up
from engine.taps.finding import Tap, take_tap
from engine.taps.steps import unseen_after

MEASURED = ("klondike", "klondike-3", "spider-1", "spider-2")
SHARE_TOLD, SECONDS = 0.97, 3
_WAY_ON_POSITIONS = 20_000


def ending(game: Game, number: int) -> Position:
    if isinstance(game, SpiderGame):
        return play_spider(game, game.deal(number), random.Random(number))[0]
    return _greedy_ending(game, game.deal(number))


def _greedy_ending(game: Game, position: Position) -> Position:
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


def has_way_on(game: Game, start: Position) -> bool:
    """Whether a long search on the engine, take-backs and all, shows a card or gets one home."""
    waiting, seen = deque([start]), {start}
    while waiting and len(seen) < _WAY_ON_POSITIONS:
        here = waiting.popleft()
        if isinstance(game, SpiderGame) and Turn.DRAW in legal_moves(game, here):
            return True
        for there in _one_card_on(game, here):
            if there.cards_left < start.cards_left or _face_down(there) < _face_down(start):
                return True
            if (table := there._replace(columns=tuple(sorted(there.columns)))) not in seen:
                seen.add(table)
                waiting.append(there)
    return False


def _one_card_on(game: Game, position: Position) -> Iterator[Position]:
    for move in legal_moves(game, position):
        if isinstance(move, Transfer):
            yield game.after(position, move)
    if isinstance(game, BuildingGame):
        for _, turns, play in stock_plays(game, position, unseen=0):
            yield apply_line(game, position, [*turns, play])


def _face_down(position: Position) -> int:
    return position.cards_hidden - len(position.stock)


async def measure(game: Game, numbers: range, dead_ends: DeadEnds) -> bool:
    """Print the game's row, and say whether it meets the target."""
    counts, slowest = Counter[str](), 0.0
    for number in numbers:
        if (position := ending(game, number)).is_won:
            continue
        deal, player = Deal(number, UNCHECKED), Player(1, "")
        attempt = new_attempt(player, game, deal, Mode.ORDINARY, Audience.PRIVATE, now=0)
        attempt = replace(attempt, position=position, unseen=0)
        began = time.monotonic()
        is_told = bool((await dead_ends.found_out(attempt)).dead_end)
        seconds = time.monotonic() - began
        counts["given up"] += 1
        if has_way_on(game, position):
            counts["falsely"] += is_told
        else:
            counts["stuck"] += 1
            counts["at once"] += bool(attempt.dead_end)
            counts["told"] += is_told and seconds <= SECONDS
            slowest = max(slowest, seconds * is_told)
    met = counts["told"] >= SHARE_TOLD * counts["stuck"] and not counts["falsely"]
    cells = [counts[name] for name in ("given up", "stuck", "at once", "told", "falsely")]
    row = [f"`{game.id}`", *map(str, cells), f"{slowest:.1f}", "met" if met else "MISSED"]
    print(f"| {' | '.join(row)} |", flush=True)
    return met


async def measure_all(numbers: range) -> bool:
    print(
        "| game | given up | stuck | told at once | told in 3 s | falsely | slowest, s | target |"
    )
    print("|---" * 8 + "|")
    workers = Workers()
    try:
        dead_ends = DeadEnds(workers.scout)
        met = [await measure(GAMES[game_id], numbers, dead_ends) for game_id in MEASURED]
    finally:
        await workers.close()
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the notice of a dead end.")
    parser.add_argument("--deals", type=int, default=100, help="how many, counting from deal 1")
    return 0 if asyncio.run(measure_all(range(1, parser.parse_args().deals + 1))) else 1


if __name__ == "__main__":
    sys.exit(main())
