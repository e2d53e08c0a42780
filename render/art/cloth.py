"""The bare cloth that every picture is drawn on."""

from functools import lru_cache

from isal import isal_zlib
from PIL import Image

from render.art.canvas import Canvas
from render.art.inks import FELT, STEPS, Ink, blended

WIDTH = 900


def cloth(height: int, rail_height: int = 0) -> Canvas:
    pixels = isal_zlib.decompress(_packed(height, rail_height), bufsize=WIDTH * height + 1)
    return Image.frombytes("L", (WIDTH, height), pixels)


def shaded(canvas: Canvas, shades: int) -> Canvas:
    """A copy in which the cloth is darker."""
    return canvas.point([min(at + shades, FELT[-1]) if at in FELT else at for at in range(256)])


@lru_cache(maxsize=64)
def _packed(height: int, rail_height: int) -> bytes:
    """Kept compressed, since each is near a megabyte and the games need a dozen."""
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
    return isal_zlib.compress(canvas.tobytes())
