"""The bare cloth that every picture is drawn on."""

from functools import lru_cache

from PIL import Image

from render.art.canvas import Canvas, Stored
from render.art.inks import FELT, STEPS, Ink, blended

WIDTH = 900


def cloth(height: int, rail_height: int = 0) -> Canvas:
    return _stored(height, rail_height).copy()


def shaded(canvas: Canvas, shades: int) -> Canvas:
    """A copy in which the cloth is darker."""
    return canvas.point([min(at + shades, FELT[-1]) if at in FELT else at for at in range(256)])


@lru_cache(maxsize=64)
def _stored(height: int, rail_height: int) -> Stored:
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
    return Stored(canvas)
