"""A finished game as an animated GIF."""

from collections.abc import Sequence

from PIL import GifImagePlugin, Image, ImageChops

from engine import Game, Move, Position
from engine.apply import apply_line
from engine.taps.steps import Step
from render.art.canvas import Canvas
from render.art.inks import TRANSPARENT
from render.art.themes import palette
from render.families import view_of
from render.look import Look
from render.picture import draw_board, widened

# Two more frames may follow once this is spent, and the whole must stay under 2 MB.
_BYTE_BUDGET = 1_600_000
_MOST_FRAMES = 160
_SHOW_MS, _FASTEST_MS, _SLOWEST_MS = 35_000, 250, 700
_FIRST_MS, _LAST_MS = 1_200, 3_000
_KEEP_UNDERNEATH = 1
_UNCHANGED = [255] + [0] * 255


def render_replay(
    game: Game, start: Position, steps: Sequence[Sequence[Move]], look: Look
) -> bytes:
    """A frame for each move; in a longer game, for each step or for several."""
    shown = _thinned(_played(game, start, steps))
    positions = (start, *(step.after for step in shown))
    view = view_of(game)
    height = max(view.arrange(position, look.layout).height for position in positions)
    pause = min(max(_SHOW_MS // len(positions), _FASTEST_MS), _SLOWEST_MS)

    def draw(position: Position, last: Step | None) -> Canvas:
        arrangement = view.arrange(position, look.layout, height)
        return widened(draw_board(view, position, arrangement, {}, last).canvas)

    # Frames are written as they are drawn: Pillow's own writer would hold them all in memory.
    previous = draw(start, None)
    gif = bytearray(_opening(previous, look))
    for number, step in enumerate(shown, 1):
        is_last = number == len(shown)
        if is_last or len(gif) <= _BYTE_BUDGET * (0.1 + 0.9 * number / len(shown)):
            frame = draw(step.after, step)
            gif += _changes(previous, frame, look, _LAST_MS if is_last else pause)
            previous = frame
    return bytes(gif + b";")


def _played(game: Game, position: Position, steps: Sequence[Sequence[Move]]) -> list[Step]:
    singly = [[move] for step in steps for move in step]
    played = []
    for moves in singly if len(singly) <= _MOST_FRAMES else steps:
        played.append(Step(position, tuple(moves), apply_line(game, position, moves)))
        position = played[-1].after
    return played


def _thinned(steps: list[Step]) -> list[Step]:
    """Evenly spaced, ending with the last."""
    count = min(len(steps), _MOST_FRAMES)
    return [steps[(index + 1) * len(steps) // count - 1] for index in range(count)]


def _opening(frame: Canvas, look: Look) -> bytes:
    picture = _coloured(frame.copy(), look)
    header, _ = GifImagePlugin.getheader(picture, info={"loop": 0, "optimize": False})
    pixels = GifImagePlugin.getdata(picture, duration=_FIRST_MS, disposal=_KEEP_UNDERNEATH)
    return b"".join(header + pixels)


def _changes(previous: Canvas, frame: Canvas, look: Look, milliseconds: int) -> bytes:
    """The part of `frame` that differs, transparent wherever it does not."""
    difference = ImageChops.difference(previous, frame)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = frame.crop(box)
    patch.paste(TRANSPARENT, mask=difference.crop(box).point(_UNCHANGED, "1"))
    chunks = GifImagePlugin.getdata(
        _coloured(patch, look),
        box[:2],
        duration=milliseconds,
        disposal=_KEEP_UNDERNEATH,
        transparency=TRANSPARENT,
    )
    return b"".join(chunks)


def _coloured(canvas: Canvas, look: Look) -> Image.Image:
    """Gives the canvas its colours, in place."""
    canvas.putpalette(palette(look.theme, look.four_colour))
    return canvas
