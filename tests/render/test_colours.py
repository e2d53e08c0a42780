import random
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from engine import Suit
from render import Look, Theme
from render.art.canvas import blank, paint
from render.art.inks import FELT, SUIT_INKS, TRANSPARENT, Ink
from render.art.symbols import Symbol, symbol
from render.art.themes import palette
from render.png import BAND, to_png
from tests.render.pictures import entries, opened


def rgb(entry, theme, four_colour=False):
    return tuple(palette(theme, four_colour)[3 * entry : 3 * entry + 3])


def luminance(colour):
    linear = [((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_palette_has_room_for_every_entry():
    assert FELT[-1] < TRANSPARENT


@pytest.mark.parametrize("theme", Theme)
def test_four_colours_keep_reds_warm_and_blacks_cool(theme):
    colours = {suit: rgb(ink, theme, four_colour=True) for suit, ink in SUIT_INKS.items()}
    assert len(set(colours.values())) == 4
    for suit, (red, _, blue) in colours.items():
        assert (red > blue) == suit.is_red


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize("four_colour", [False, True])
def test_ranks_and_numbers_stand_out(theme, four_colour):
    pairs = [
        (ink, paper) for ink in SUIT_INKS.values() for paper in (Ink.PAPER, Ink.TINT, Ink.SHADE)
    ]
    for pair in (*pairs, (Ink.CHALK, FELT[0]), (Ink.FAINT, Ink.RAIL), (Ink.LINE, Ink.ACCENT)):
        assert contrast(*(rgb(entry, theme, four_colour) for entry in pair)) >= 3, pair


def test_suits_differ_in_shape_at_a_phones_size():
    for one, other in combinations((symbol(Symbol.of(suit), 9) for suit in Suit), 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).sum[0] > 8 * 255


def test_a_soft_edge_blends_with_the_ink_beneath():
    canvas = blank((256, 1), Ink.PAPER)
    paint(canvas, Ink.SPADES, Image.frombytes("L", (256, 1), bytes(range(256))))
    shades = list(opened(to_png(canvas, Look(Theme.CONTRAST))).convert("L").tobytes())
    assert list(dict.fromkeys(shades)) == [255, 204, 153, 102, 51, 0]


@pytest.mark.parametrize(
    "size", [(1, 1), (5, BAND - 1), (7, BAND), (31, BAND + 1), (40, 2 * BAND + 9)]
)
def test_a_png_holds_exactly_the_pixels_given(size):
    canvas = Image.frombytes("L", size, random.Random(1).randbytes(size[0] * size[1]))
    assert entries(to_png(canvas, Look())) == canvas
