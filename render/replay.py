"""A finished game as an animated GIF."""

from collections.abc import Iterator, Sequence

from PIL import GifImagePlugin, Image, ImageChops

from engine import Game, Move, Position
from engine.moving import apply_line
from engine.steps import Step
from render.board import draw_board, widened
from render.canvas import Canvas, colour
from render.highlights import highlights
from render.inks import TRANSPARENT
from render.look import Look
from render.plan import plan_table

MAX_BYTES = 1_900_000
_MOST_FRAMES = 100
_SHOW_MS, _FASTEST_MS, _SLOWEST_MS = 25_000, 220, 600
_FIRST_MS, _LAST_MS = 1_200, 3_000
_UNCHANGED = [255] + [0] * 255


def render_replay(
    game: Game, start: Position, steps: Sequence[Sequence[Move]], look: Look
) -> bytes:
    """A frame for each move; in a longer game, for each step or for several."""
    moves = [move for step in steps for move in step]
    parts = [[move] for move in moves] if len(moves) <= _MOST_FRAMES else steps
    played, position = [], start
    for part in filter(None, parts):
        played.append(Step(position, tuple(part), apply_line(game, position, part)))
        position = played[-1].after
    frames = min(len(played), _MOST_FRAMES)
    while len(gif := _encode(game, start, _thinned(played, frames), look)) > MAX_BYTES:
        frames = int(frames * 0.85 * MAX_BYTES / len(gif))
    return gif


def _thinned(steps: list[Step], count: int) -> list[Step]:
    """Evenly spaced, ending with the last."""
    return [steps[(index + 1) * len(steps) // count - 1] for index in range(count)]


def _encode(game: Game, start: Position, steps: list[Step], look: Look) -> bytes:
    """Writes frame by frame, since Pillow's own writer would hold every one in memory."""
    pause = min(max(_SHOW_MS // max(len(steps), 1), _FASTEST_MS), _SLOWEST_MS)
    frames = _frames(game, start, steps, look)
    previous = next(frames)
    first = colour(previous.copy(), look)
    chunks, _ = GifImagePlugin.getheader(first, info={"loop": 0, "optimize": False})
    chunks += GifImagePlugin.getdata(first, duration=_FIRST_MS, disposal=1)
    for number, frame in enumerate(frames, 1):
        patch, corner = _changes(previous, frame)
        chunks += GifImagePlugin.getdata(
            colour(patch, look),
            corner,
            duration=_LAST_MS if number == len(steps) else pause,
            disposal=1,
            transparency=TRANSPARENT,
        )
        previous = frame
    return b"".join([*chunks, b";"])


def _frames(game: Game, start: Position, steps: list[Step], look: Look) -> Iterator[Canvas]:
    shown = [(start, None), *((step.after, step) for step in steps)]
    height = max(plan_table(game, position, look.layout).height for position, _ in shown)
    for position, last in shown:
        plan = plan_table(game, position, look.layout, height)._replace(height=height)
        marked = highlights(game, position, last, movable=False)
        yield widened(draw_board(game, position, plan, marked))


def _changes(previous: Canvas, frame: Canvas) -> tuple[Image.Image, tuple[int, int]]:
    """The part of `frame` that differs, transparent wherever it does not, and its corner."""
    difference = ImageChops.difference(previous, frame)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = frame.crop(box)
    patch.paste(TRANSPARENT, mask=difference.crop(box).point(_UNCHANGED, "1"))
    return patch, box[:2]
