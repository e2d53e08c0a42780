"""Painting with soft edges on images whose pixels are palette entries."""

from functools import lru_cache
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image, ImageChops

from render.art.inks import STEPS, Ink, blended, main_ink

Canvas = Image.Image
"""Mode L, each pixel a palette entry."""
Mask = Image.Image
"""Mode L, each pixel how much of it a shape covers."""
Point = tuple[float, float]

_STEP_OF_COVER = [round(cover * STEPS / 255) for cover in range(256)]
_COVERED = [255 * (step > 0) for step in _STEP_OF_COVER]
_HALF_COVERED = [255 * (cover > 110) for cover in range(256)]
_ROW_OF_ENTRY = [main_ink(entry) * (STEPS + 1) for entry in range(256)]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.right, self.bottom


class Sprite:
    """Something painted once, to be stamped many times. With no outline it is a full rectangle."""

    __slots__ = ("_cores", "height", "outline", "pixels", "width")

    def __init__(self, pixels: Canvas, outline: Image.Image | None = None) -> None:
        self.pixels, self.outline = pixels, outline
        self.width, self.height = pixels.size
        self._cores = pixels.im, outline.im if outline else None

    def stamp(self, canvas: Canvas, left: int, top: int) -> None:
        """The only paste through Pillow's internals.

        `Image.paste` takes as long to check its arguments as a small stamp takes to paste, and it
        copies a canvas that was made over a buffer instead of writing into it.
        """
        pixels, outline = self._cores
        corners = left, top, left + self.width, top + self.height
        if outline is None:
            canvas.im.paste(pixels, corners)
        else:
            canvas.im.paste(pixels, corners, outline)

    def stamp_centred(self, canvas: Canvas, centre: Point) -> None:
        self.stamp(canvas, round(centre[0] - self.width / 2), round(centre[1] - self.height / 2))


class Stored:
    """A whole picture to draw on again and again, kept compressed since each is near a megabyte."""

    def __init__(self, canvas: Canvas) -> None:
        self._size, self._packed = canvas.size, isal_zlib.compress(canvas.tobytes())

    def copy(self) -> Canvas:
        width, height = self._size
        pixels = isal_zlib.decompress(self._packed, bufsize=width * height + 1)
        return Image.frombytes("L", self._size, pixels)


def blank(size: tuple[int, int], ink: Ink) -> Canvas:
    return Image.new("L", size, int(ink))


def outline_of(mask: Mask) -> Image.Image:
    return mask.point(_COVERED, "1")


def solid_part(mask: Mask) -> Image.Image:
    """An outline without the faint fringe, for a sprite that may land on anything."""
    return mask.point(_HALF_COVERED, "1")


def paint(canvas: Canvas, ink: Ink, mask: Mask, left: float = 0, top: float = 0) -> None:
    """Lay `ink` on the canvas through `mask`, blending its edges with whatever lies beneath."""
    corners = Box(round(left), round(top), *mask.size).corners
    # The ink beneath and the cover fit in one byte, so one table look-up does the blending.
    keys = ImageChops.add(canvas.crop(corners).point(_ROW_OF_ENTRY), mask.point(_STEP_OF_COVER))
    canvas.paste(keys.point(_blends_with(ink)), corners, outline_of(mask))


def paint_centred(canvas: Canvas, ink: Ink, mask: Mask, centre: Point) -> None:
    paint(canvas, ink, mask, centre[0] - mask.width / 2, centre[1] - mask.height / 2)


def paint_from(canvas: Canvas, ink: Ink, mask: Mask, start: Point) -> None:
    """With the middle of its left side at `start`."""
    paint(canvas, ink, mask, start[0], start[1] - mask.height / 2)


def paint_to(canvas: Canvas, ink: Ink, mask: Mask, end: Point) -> None:
    """With the middle of its right side at `end`."""
    paint_from(canvas, ink, mask, (end[0] - mask.width, end[1]))


@lru_cache(maxsize=len(Ink))
def _blends_with(ink: Ink) -> list[int]:
    table = [blended(under, ink, step) for under in Ink for step in range(STEPS + 1)]
    return table + [0] * (256 - len(table))
