"""A quick PNG writer.

Compressing is most of a board's cost. ISA-L does it several times faster than zlib, to about the
same size, and Pillow's own writer cannot be made to use it.
"""

import struct

from isal import isal_zlib
from PIL import Image

from render.art.canvas import Canvas, Sprite
from render.art.themes import palette
from render.look import Look

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes((8, 3, 0, 0, 0))
# A band this tall stays in the processor's cache, and needs no fresh memory from the system.
BAND = 128


def to_png(canvas: Canvas, look: Look) -> bytes:
    chunks = (
        (b"IHDR", struct.pack(">II", *canvas.size) + _EIGHT_BIT_PALETTE),
        (b"PLTE", palette(look.theme, look.four_colour)),
        (b"IDAT", _packed(canvas)),
        (b"IEND", b""),
    )
    return _SIGNATURE + b"".join(_chunk(*chunk) for chunk in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
    )


def _packed(canvas: Canvas) -> bytes:
    width, height = canvas.size
    # The extra column on the left stays zero: the byte that says each row is unfiltered.
    rows = bytearray((1 + width) * BAND)
    band = Image.frombuffer("L", (1 + width, BAND), rows, "raw", "L", 0, 1)
    picture, packer, parts = Sprite(canvas), isal_zlib.compressobj(2), []
    for top in range(0, height, BAND):
        picture.stamp(band, 1, -top)  # straight into `rows`
        parts.append(packer.compress(memoryview(rows)[: (1 + width) * (height - top)]))
    return b"".join(parts) + packer.flush()
