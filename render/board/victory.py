"""The picture of a win: a hand of cards fanned behind a cup, in a shower of suits."""

from functools import lru_cache

from render.art.canvas import Stored
from render.art.cloth import cloth
from render.art.fanfare import draw_confetti, draw_hand, draw_prize, draw_rays

_FULL_SIZE = 540


@lru_cache(maxsize=32)
def celebration(height: int, rail_height: int) -> Stored:
    """The cloth of a won game."""
    canvas, room = cloth(height, rail_height), height - rail_height - 40
    scale = min(room / _FULL_SIZE, 1.05)
    centre = canvas.width / 2, rail_height + room / 2 + 95 * scale
    draw_rays(canvas, centre)
    draw_confetti(canvas, rail_height + 30, height - 70)
    draw_hand(canvas, centre, scale)
    draw_prize(canvas, centre, scale)
    return Stored(canvas)
