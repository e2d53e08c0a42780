"""A quick PNG writer.

Pillow leaves palette pictures unfiltered. Most of a board's pixels equal the one above, so taking
that difference leaves long runs of zeros, which zlib's run-length mode packs faster and smaller.
"""

import struct
import zlib

from PIL import ImageChops

from render.canvas import Canvas
from render.look import Look
from render.themes import palette

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes((8, 3, 0, 0, 0))
_UP_FILTER = 2
# A band this tall stays in the processor's cache, and needs no fresh memory from the system.
_BAND = 72


def to_png(canvas: Canvas, look: Look) -> bytes:
    chunks = (
        (b"IHDR", struct.pack(">II", *canvas.size) + _EIGHT_BIT_PALETTE),
        (b"PLTE", palette(look.theme, look.four_colour)),
        (b"IDAT", _packed(canvas)),
        (b"IEND", b""),
    )
    return _SIGNATURE + b"".join(_chunk(*chunk) for chunk in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _packed(canvas: Canvas) -> bytes:
    packer, parts = zlib.compressobj(1, memLevel=7, strategy=zlib.Z_RLE), []
    for top in range(0, canvas.height, _BAND):
        bottom = min(top + _BAND, canvas.height)
        # The extra column on the left becomes the byte that names each row's filter.
        rows = canvas.crop((-1, top, canvas.width, bottom))
        rows.paste(_UP_FILTER, (0, 0, 1, rows.height))
        above = canvas.crop((-1, top - 1, canvas.width, bottom - 1))
        parts.append(packer.compress(ImageChops.subtract_modulo(rows, above).tobytes()))
    return b"".join(parts) + packer.flush()
