"""The picture of a season's champion."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.language import numeral
from render.art.canvas import (
    paint_centred,
)
from render.art.cloth import WIDTH, cloth
from render.art.fanfare import draw_confetti, draw_hand, draw_prize, draw_rays
from render.art.inks import Ink
from render.art.lettering import legible
from render.leaders import MARGIN, MOST_SHOWN, ROW, Place, draw_leader, draw_rail, name_mask
from render.look import DEFAULT_LOOK, Look
from render.png import to_png

_HEADING = 110
_CUP = 470
"""The middle of the ribbon that holds it."""
_NAME = 84
_POINTS = 96


class SeasonCard(NamedTuple):
    title: str
    champions: Sequence[str]
    """At most three show, and a count of the rest."""
    points: str
    behind: Sequence[Place]


def render_season(card: SeasonCard, look: Look = DEFAULT_LOOK) -> bytes:
    names = [name_mask(name, 50, WIDTH - 2 * MARGIN) for name in card.champions[:MOST_SHOWN]]
    if rest := len(card.champions[MOST_SHOWN:]):
        names.append(legible(f"+{numeral(rest)}", 40, WIDTH))
    behind, floor = card.behind[:MOST_SHOWN], _CUP + 150
    rows_top = floor + 20 + len(names) * _NAME + _POINTS
    canvas = cloth(rows_top + len(behind) * ROW, _HEADING)
    draw_rays(canvas, (WIDTH / 2, _CUP))
    draw_confetti(canvas, _HEADING + 20, floor)
    draw_hand(canvas, (WIDTH / 2, _CUP), 0.9)
    draw_prize(canvas, (WIDTH / 2, _CUP), 0.9)
    canvas.paste(Ink.RAIL, (0, 0, WIDTH, _HEADING))
    title = legible(card.title, 46, WIDTH - 2 * MARGIN, "Black")
    paint_centred(canvas, Ink.CHALK, title, (WIDTH / 2, _HEADING / 2))
    draw_rail(canvas, floor)
    for index, name in enumerate(names):
        paint_centred(canvas, Ink.CHALK, name, (WIDTH / 2, floor + 20 + (index + 0.5) * _NAME))
    points = legible(card.points, 32, WIDTH - 2 * MARGIN, "Black")
    paint_centred(canvas, Ink.ACCENT, points, (WIDTH / 2, rows_top - _POINTS * 0.7))
    for index, place in enumerate(behind):
        draw_leader(canvas, place, rows_top + (index + 0.5) * ROW - 16)
    return to_png(canvas, look)
