"""The bare table: its cloth, the rail, the places marked on them and the progress bar."""

from functools import lru_cache

from PIL import Image

from render.canvas import Box, Canvas, Mask, Sprite, blank, outline_of, paint, paint_centred
from render.cards import CardSize
from render.inks import FELT, STEPS, Ink, blended
from render.lettering import Words, phrase
from render.plan import FOOTER
from render.rail import MARGIN, WIDTH
from render.stencil import frame, slab

_BAR_HEIGHT = 12
_COUNT_WIDTH = 150
_BAR_LENGTH = WIDTH - 4 * MARGIN - _COUNT_WIDTH
_BAR_TRAVEL = _BAR_LENGTH - _BAR_HEIGHT


def cloth(height: int, rail_height: int = 0) -> Canvas:
    return _cloth(height, rail_height).copy()


@lru_cache(maxsize=16)
def _cloth(height: int, rail_height: int) -> Canvas:
    # A long lamp hangs above the middle. Few shades cross any one row, which is quick to encode.
    light = Image.radial_gradient("L").resize(
        (WIDTH, height), Image.Resampling.BILINEAR, (78, 66, 178, 256)
    )
    canvas = light.point([FELT[int(min(far / 200, 0.99) ** 1.5 * len(FELT))] for far in range(256)])
    if rail_height:
        canvas.paste(Ink.RAIL, (0, 0, WIDTH, rail_height))
        for step in range(STEPS):
            top = rail_height + step
            canvas.paste(blended(Ink.WELL, Ink.TABLE, step), (0, top, WIDTH, top + 1))
        canvas.paste(blended(Ink.RAIL, Ink.FAINT, 2), (0, rail_height - 2, WIDTH, rail_height))
    return canvas


@lru_cache(maxsize=192)
def place(size: CardSize, ground: Ink, words: Words = (), *, open_: bool = True) -> Sprite:
    """An empty place for a card, showing what it takes. One that takes nothing is barely there."""
    width, height = size.width, size.height
    shape, pixels = slab(width, height, size.radius), blank((width, height), ground)
    if not open_:
        border = frame(width, height, size.radius, 2)
        paint(pixels, Ink.RAIL, border)
        return Sprite(pixels, outline_of(border))
    paint(pixels, Ink.WELL if ground is Ink.RAIL else Ink.RAIL, shape)
    paint(pixels, Ink.FAINT, _rim(width, height, size.radius, 2))
    for line, word in enumerate(words):
        tall = round(width * (0.5 if len(words) == 1 else 0.33))
        y = height / 2 + (line - (len(words) - 1) / 2) * tall * 1.35
        paint_centred(pixels, Ink.FAINT, phrase((word,), tall), (width / 2, y))
    return Sprite(pixels, outline_of(shape))


@lru_cache(maxsize=512)
def caption(words: Words, ink: Ink, ground: Ink, height: int = 22) -> Sprite:
    mask = phrase(words, height)
    pixels = blank(mask.size, ground)
    paint(pixels, ink, mask)
    return Sprite(pixels, outline_of(mask))


def draw_progress(canvas: Canvas, home: int, total: int) -> None:
    middle = canvas.height - FOOTER // 2 - 4
    left, top = 2 * MARGIN, middle - _BAR_HEIGHT // 2
    _bar(_BAR_LENGTH, Ink.WELL, Ink.TABLE).stamp(canvas, left, top)
    if home:
        knob, filled = _bar(_BAR_HEIGHT, Ink.ACCENT, Ink.WELL), _BAR_TRAVEL * home // total
        knob.stamp(canvas, left, top)
        knob.stamp(canvas, left + filled, top)
        canvas.paste(Ink.ACCENT, Box(left + _BAR_HEIGHT // 2, top, filled, _BAR_HEIGHT).corners)
    count = caption((f"{home} / {total}",), Ink.CHALK, Ink.TABLE)
    count.stamp_centred(canvas, (WIDTH - MARGIN - _COUNT_WIDTH / 2, middle))


@lru_cache(maxsize=2)
def _bar(length: int, ink: Ink, ground: Ink) -> Sprite:
    shape, pixels = slab(length, _BAR_HEIGHT, _BAR_HEIGHT / 2), blank((length, _BAR_HEIGHT), ground)
    paint(pixels, ink, shape)
    if ink is Ink.WELL:
        paint(pixels, Ink.FAINT, _rim(length, _BAR_HEIGHT, _BAR_HEIGHT / 2, 1))
    return Sprite(pixels, outline_of(shape))


def _rim(width: int, height: int, radius: float, thickness: int) -> Mask:
    return frame(width, height, radius, thickness).point(lambda cover: cover * 0.55)
