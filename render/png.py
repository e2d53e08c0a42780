"""A quick PNG writer.

Compressing is most of a board's cost. ISA-L does it several times faster than zlib, to about the
same size, and Pillow's own writer cannot be made to use it.
"""

import struct

from isal import isal_zlib

from render.canvas import Canvas
from render.look import Look
from render.themes import palette

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes((8, 3, 0, 0, 0))


def to_png(canvas: Canvas, look: Look) -> bytes:
    chunks = (
        (b"IHDR", struct.pack(">II", *canvas.size) + _EIGHT_BIT_PALETTE),
        (b"PLTE", palette(look.theme, look.four_colour)),
        (b"IDAT", isal_zlib.compress(_rows(canvas), 2)),
        (b"IEND", b""),
    )
    return _SIGNATURE + b"".join(_chunk(*chunk) for chunk in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))


def _rows(canvas: Canvas) -> bytes:
    """Each row must start with a zero, for "no filter": the padding after the row before."""
    return b"\0" + canvas.tobytes("raw", canvas.mode, canvas.width + 1)[:-1]
