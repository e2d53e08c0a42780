"""Measures the pictures against their speed and size targets: `python -m benchmarks.render`."""

import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import islice, pairwise
from statistics import mean
from typing import TypeVar

from PIL import Image

from engine import GAMES, Game, Move, Position, legal_moves
from engine.choices import choices
from engine.moves import Turn
from engine.moving import after
from engine.steps import Step, take_step
from render import Layout, Look, render_board
from render.replay import render_replay

SPEED_UP = 6
BOARD_BYTES = 90_000
COLD_SECONDS = 0.5
REPLAY_SECONDS, REPLAY_BYTES, REPLAY_MOVES = 2, 2_000_000, 5_000
DEALS, WARM_UP_DEALS = range(1, 5), range(5, 13)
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


def play(game: Game, number: int) -> Iterator[Step]:
    """Random play among the moves that a board's buttons offer."""
    chance, position = random.Random(number), game.deal(number)
    while moves := [*choices(game, position).likely, *_turns(game, position)]:
        step = take_step(game, position, [chance.choice(moves)])
        yield step
        position = step.after


def _turns(game: Game, position: Position) -> list[Move]:
    return [move for move in legal_moves(game, position) if isinstance(move, Turn)]


def measure_boards(game: Game) -> bool:
    """Each board is timed at its first drawing, once other deals have drawn the sprites."""
    for number in WARM_UP_DEALS:
        for step in islice(play(game, number), 0, 60, 2):
            render_board(game, step.after, last=step)
    ours, rules, pillow, sizes, steady = [], [], [], [], []
    for number in DEALS:
        shapes = []
        for index, step in enumerate(islice(play(game, number), 60)):
            seconds, png = timed(partial(render_board, game, step.after, last=step))
            picture = Image.open(BytesIO(png))
            sizes.append(len(png))
            shapes.append(picture.size)
            if index % 5 == 4:
                ours.append(seconds)
                rules.append(timed(partial(choices, game, step.after))[0])
                pillow.append(timed(partial(picture.convert("RGB").save, BytesIO(), "PNG"))[0])
        steady += [before == now for before, now in pairwise(shapes)]
    # A board also asks the engine which cards can move, and that is neither drawing nor encoding.
    drawing = mean(ours) - mean(rules)
    ratio = mean(pillow) / drawing
    print(
        f"{game.id:14}{mean(ours) * 1000:8.1f}{drawing * 1000:9.1f}{mean(pillow) * 1000:8.1f}"
        f"{ratio:7.1f}{max(sizes) / 1000:12.0f}{mean(steady):11.1%}"
    )
    return ratio >= SPEED_UP and max(sizes) < BOARD_BYTES


def measure_replays() -> bool:
    seconds, sizes = [], []
    for game in GAMES.values():
        number, moves = _longest_game(game)
        spent, gif = timed(partial(render_replay, game, game.deal(number), moves, Look()))
        print(f"{game.id:14}{len(moves):8}{spent:8.2f}{len(gif) / 1e6:7.2f}")
        seconds.append(spent)
        sizes.append(len(gif))
    return max(seconds) < REPLAY_SECONDS and max(sizes) < REPLAY_BYTES


def _longest_game(game: Game) -> tuple[int, list[list[Move]]]:
    """Aimless moves between columns change the picture most, and so are the hardest to pack."""
    games = []
    for number in range(1, 8):
        chance, position = random.Random(number), game.deal(number)
        steps: list[list[Move]] = []
        while len(steps) < REPLAY_MOVES and (moves := legal_moves(game, position)):
            aimless = [move for move in moves if isinstance(move, Turn) or not move.goes_home]
            steps.append([chance.choice(aimless or moves)])
            position = after(game, position, steps[-1][0])
        games.append((number, steps))
        if len(steps) == REPLAY_MOVES:
            break
    return max(games, key=lambda played: len(played[1]))


def measure_memory() -> None:
    """How far the process grows in drawing every game in both layouts."""
    before = _peak_megabytes()
    for game in GAMES.values():
        for number in DEALS:
            for step in islice(play(game, number), 0, 120, 6):
                for layout in Layout:
                    render_board(game, step.after, Look(layout=layout), last=step)
    print(f"growth with every game drawn: {_peak_megabytes() - before:.0f} MB")


def _peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> int:
    cold = float(subprocess.check_output([sys.executable, "-c", _COLD_START]))
    print(f"first picture of a new process: {cold:.2f} s")
    measure_memory()
    print("\nboard           all ms  draw ms  RGB ms  ratio  largest KB  same size")
    met = [cold < COLD_SECONDS, *map(measure_boards, GAMES.values())]
    print("\nreplay           moves       s     MB")
    met.append(measure_replays())
    print("\nEvery target is met." if all(met) else "\nA target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
