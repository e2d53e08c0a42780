"""Measures the pictures against their speed and size targets: `python -m benchmarks.render`."""

import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from io import BytesIO
from itertools import pairwise
from statistics import mean, quantiles
from string import ascii_letters
from typing import TypeVar

from PIL import Image

from engine import GAMES, Game, Move, Position, legal_moves
from engine.coach import starter_deals
from engine.moves import Turn
from engine.taps.steps import Step, steps_along
from render import Layout, Look, render_board
from render.daily_card import DailyCard, render_daily
from render.leaders import Place
from render.replay import render_replay

SPEED_UP = 6
BOARD_BYTES = 90_000
COLD_SECONDS = 0.5
REPLAY_SECONDS, REPLAY_BYTES, REPLAY_MOVES = 2, 2_000_000, 5_000
DAILY_SECONDS, DAILY_BYTES, SERVERS = 0.015, 80_000, 2_000
BOARDS_OF_EACH, WARM_UP_DEALS = 150, range(1, 9)
_COLD_START = """
import time
from engine import GAMES
from render import render_board
game = GAMES["bisley"]
start = time.process_time()
render_board(game, game.deal(1))
print(time.process_time() - start)
"""

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[float, T]:
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


@cache
def won_games(game: Game) -> list[list[Step]]:
    """Enough of the shipped deals, played to the win, to give a fair sample of boards."""
    games: list[list[Step]] = []
    for deal in starter_deals(game):
        if sum(map(len, games)) < BOARDS_OF_EACH:
            games.append(steps_along(game, game.deal(deal.number), deal.line))
    return games


def draw_everything() -> None:
    """Fills the caches as a busy day would, and reports how far the process grew."""
    positions = [(game, position) for game in GAMES.values() for position in _samples(game)]
    before = _peak_megabytes()
    for game, position in positions:
        for layout in Layout:
            render_board(game, position, Look(layout=layout))
    print(f"growth with every game drawn in both layouts: {_peak_megabytes() - before:.0f} MB")


def _samples(game: Game) -> Iterator[Position]:
    yield from map(game.deal, WARM_UP_DEALS)
    for steps in won_games(game):
        yield from (step.after for step in steps[::-6])


def measure_boards(game: Game) -> bool:
    """Every board of a few won games, as the bot would post them."""
    ours, as_palette, as_rgb, sizes, steady = [], [], [], [], []
    for steps in won_games(game):
        shapes = []
        for step in steps:
            seconds, png = timed(partial(render_board, game, step.after, last=step))
            picture = Image.open(BytesIO(png))
            sizes.append(len(png))
            shapes.append(picture.size)
            if len(sizes) % 3 == 0:
                ours.append(seconds)
                as_palette.append(_seconds_to_save(picture.copy()))
                as_rgb.append(_seconds_to_save(picture.convert("RGB")))
        steady += [before == now for before, now in pairwise(shapes)]
    ratio = mean(as_rgb) / mean(ours)
    print(
        f"{game.id:14}{mean(ours) * 1000:8.1f}"
        f"{mean(as_palette) * 1000:12.1f}{mean(as_palette) / mean(ours):7.1f}"
        f"{mean(as_rgb) * 1000:8.1f}{ratio:7.1f}{max(sizes) / 1000:12.0f}{mean(steady):11.1%}"
    )
    return ratio >= SPEED_UP and max(sizes) < BOARD_BYTES


def _seconds_to_save(picture: Image.Image) -> float:
    """With Pillow's own writer and its default settings."""
    return timed(partial(picture.save, BytesIO(), "PNG"))[0]


def measure_replays(game: Game) -> bool:
    """A won game, and the longest that aimless play can make."""
    won = won_games(game)[0]
    row, met = f"{game.id:14}", True
    for start, steps in ((won[0].before, [step.moves for step in won]), _aimless_game(game)):
        seconds, gif = timed(partial(render_replay, game, start, steps, Look()))
        row += f"{sum(map(len, steps)):8}{seconds:6.2f}{len(gif) / 1e6:6.2f}"
        met = met and seconds < REPLAY_SECONDS and len(gif) < REPLAY_BYTES
    print(row)
    return met


def _aimless_game(game: Game) -> tuple[Position, list[tuple[Move, ...]]]:
    chance, position = random.Random(1), game.deal(1)
    steps: list[tuple[Move, ...]] = []
    while len(steps) < REPLAY_MOVES and (moves := legal_moves(game, position)):
        aimless = [move for move in moves if isinstance(move, Turn) or not move.goes_home]
        steps.append((chance.choice(aimless or moves),))
        position = game.after(position, *steps[-1])
    return game.deal(1), steps


def measure_dailies() -> bool:
    """A morning's posts, each full, and with names that no other has."""
    chance, times, sizes = random.Random(1), [], []
    for _server in range(SERVERS):
        podium, leaders, count = _places(chance, 100), _places(chance, 2_000), chance.randrange
        card = DailyCard(
            "Bisley daily",
            "Friday 25 December",
            podium,
            count(3, 99),
            "December",
            leaders,
            count(99),
        )
        seconds, png = timed(partial(render_daily, card))
        times.append(seconds)
        sizes.append(len(png))
    slow = quantiles(times, n=100)[-1]
    print(
        f"\ndaily post: {mean(times) * 1000:.1f} ms, {slow * 1000:.1f} ms at the 99th percentile, "
        f"at most {max(sizes) / 1000:.0f} KB"
    )
    return mean(times) < DAILY_SECONDS and max(sizes) < DAILY_BYTES


def _places(chance: random.Random, most_points: int) -> list[Place]:
    names = ("".join(chance.choices(ascii_letters, k=chance.randint(3, 32))) for _ in range(3))
    return [
        Place(rank, name, chance.randint(0, most_points), chance.random() < 0.3)
        for rank, name in enumerate(names, 1)
    ]


def _peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> int:
    cold = float(subprocess.check_output([sys.executable, "-c", _COLD_START]))
    print(f"first picture of a new process: {cold:.2f} s")
    draw_everything()
    print("\nboard               ms  palette ms  ratio  RGB ms  ratio  largest KB  same size")
    met = [cold < COLD_SECONDS, *map(measure_boards, GAMES.values())]
    print("\nreplay           moves     s    MB   moves     s    MB")
    met += map(measure_replays, GAMES.values())
    met.append(measure_dailies())
    print("\nEvery target is met." if all(met) else "\nA target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
