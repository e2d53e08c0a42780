"""The picture of a server's daily post: yesterday's podium, the season's leaders and the streak."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine import Suit
from engine.language import ngettext, numeral, pgettext
from engine.notation.spelling import capitalised
from render.art.canvas import (
    Box,
    Canvas,
    Sprite,
    paint,
    paint_centred,
    paint_from,
    paint_to,
)
from render.art.cards import CardSize, back
from render.art.cloth import WIDTH, cloth
from render.art.fanfare import draw_banner, draw_hand, draw_rays
from render.art.inks import SUIT_INKS, Ink
from render.art.lettering import legible
from render.art.stencil import slab
from render.art.symbols import Symbol, symbol
from render.leaders import MARGIN, MOST_SHOWN, ROW, Place, draw_leader, draw_rail, name_mask
from render.look import DEFAULT_LOOK, Look
from render.png import to_png

_HEADING = 150
_FLOOR = 630
"""Where the cloth ends and the season's rail begins."""
_SEASON = 84
_STREAK = Box(WIDTH - MARGIN - 220, 16, 220, _HEADING - 34)
_STEP = CardSize(236, 340, rank_height=38, margin=22)
_STEP_CENTRES = (WIDTH // 2, WIDTH // 2 - 288, WIDTH // 2 + 288)
_STEP_HEIGHTS = (284, 240, 204)
_STEP_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS)
_NAME_WIDTH = 268


class DailyCard(NamedTuple):
    title: str
    subtitle: str
    podium: Sequence[Place]
    """Yesterday's best, first to last; at most three show."""
    players: int
    """How many played yesterday."""
    season: str
    leaders: Sequence[Place]
    """The season's best, first to last; at most three show."""
    streak: int
    """Days in a row on which someone in the server won."""


def render_daily(card: DailyCard, look: Look = DEFAULT_LOOK) -> bytes:
    leaders = card.leaders[:MOST_SHOWN]
    canvas = cloth(_FLOOR + _SEASON + max(len(leaders), 1) * ROW + 12, _HEADING)
    if card.podium:
        _sunburst().stamp(canvas, 0, 0)
        _draw_podium(canvas, card.podium)
    else:
        _invitation(pgettext("picture", "Your move!")).stamp(canvas, 0, 0)
    _draw_heading(canvas, card)
    _draw_season(canvas, card.season, leaders)
    return to_png(canvas, look)


@lru_cache(maxsize=1)
def _sunburst() -> Sprite:
    canvas = cloth(_FLOOR, _HEADING)
    draw_rays(canvas, (WIDTH / 2, _FLOOR - 60))
    return Sprite(canvas)


@lru_cache(maxsize=8)
def _invitation(words: str) -> Sprite:
    canvas, centre = _sunburst().pixels.copy(), (WIDTH / 2, _FLOOR - 125)
    draw_hand(canvas, centre, 0.85)
    draw_banner(canvas, words, centre, 0.85)
    return Sprite(canvas)


def _draw_heading(canvas: Canvas, card: DailyCard) -> None:
    room = (_STREAK.left - 20 if card.streak else WIDTH - MARGIN) - MARGIN
    title, subtitle = capitalised(card.title), capitalised(card.subtitle)
    paint_from(canvas, Ink.CHALK, legible(title, 50, room, "Black"), (MARGIN, 52))
    paint_from(canvas, Ink.ACCENT, legible(subtitle, 25, room, "Medium"), (MARGIN, 112))
    if card.streak:
        _draw_streak(canvas, card.streak)
    if card.players:
        words = ngettext("Yesterday · {count} player", "Yesterday · {count} players", card.players)
        line = legible(words, 23, WIDTH - 2 * MARGIN, "Medium")
        paint_centred(canvas, Ink.CHALK, line, (WIDTH / 2, _HEADING + 38))


def _draw_streak(canvas: Canvas, streak: int) -> None:
    paint_centred(canvas, Ink.WELL, slab(_STREAK.width, _STREAK.height, 18), _STREAK.centre)
    flame, x = symbol(Symbol.FLAME, 54), _STREAK.centre[0]
    days = legible(numeral(streak), 44, _STREAK.width - flame.width - 30, "Black")
    half = (flame.width + days.width + 4) / 2
    paint_from(canvas, Ink.ACCENT, flame, (x - half, _STREAK.top + 38))
    paint_to(canvas, Ink.CHALK, days, (x + half, _STREAK.top + 41))
    words = ngettext("day in a row", "days in a row", streak)
    label = legible(words, 21, _STREAK.width - 20, "Medium")
    paint_centred(canvas, Ink.CHALK, label, (x, _STREAK.top + 90))


def _draw_podium(canvas: Canvas, podium: Sequence[Place]) -> None:
    """Each step is a card that rises from behind the rail. One that nobody took is face down."""
    for index, x in enumerate(_STEP_CENTRES):
        if index < len(podium):
            _draw_place(canvas, podium[index], x)
        else:
            back(_STEP).stamp(canvas, x - _STEP.width // 2, _FLOOR - _STEP_HEIGHTS[index])


def _draw_place(canvas: Canvas, place: Place, x: int) -> None:
    step = _STEP.at(x - _STEP.width // 2, _FLOOR - _STEP_HEIGHTS[_level(place.rank)])
    is_first = place.rank == 1
    _step(place.rank).stamp(canvas, step.left, step.top)
    middle = (step.top + _STEP.strip + _FLOOR) / 2 - 18 * place.is_helped
    points = legible(numeral(place.points), 74 if is_first else 62, step.width - 30, "Black")
    paint_centred(canvas, Ink.LINE, points, (x, middle))
    if place.is_helped:
        words = legible(pgettext("picture", "with help"), 22, step.width - 24, "Medium")
        paint_centred(canvas, Ink.LINE, words, (x, middle + points.height * 0.3 + 25))

    paint_centred(canvas, Ink.CHALK, name_mask(place.name, 34, _NAME_WIDTH), (x, step.top - 36))
    if is_first:
        paint_centred(canvas, Ink.ACCENT, symbol(Symbol.CROWN, 60), (x, step.top - 92))


def _level(rank: int) -> int:
    return min(rank, len(_STEP_HEIGHTS)) - 1


@lru_cache(maxsize=4)
def _step(rank: int) -> Sprite:
    """A card with the rank in its corner. The winner's is gold."""
    card, suit = back(_STEP), _STEP_SUITS[_level(rank)]
    pixels, shape = card.pixels.copy(), (_STEP.width, _STEP.height, _STEP.radius)
    paint(pixels, Ink.PAPER, slab(*shape, 4))
    if rank == 1:
        paint(pixels, Ink.ACCENT, slab(*shape, 8))
    ink, middle = Ink.LINE if rank == 1 else SUIT_INKS[suit], _STEP.margin + _STEP.rank_height / 2
    paint_from(pixels, ink, legible(str(rank), _STEP.rank_height, 100), (20, middle))
    paint_to(pixels, ink, symbol(Symbol.of(suit), 40), (_STEP.width - 20, middle))
    return Sprite(pixels, card.outline)


def _draw_season(canvas: Canvas, season: str, leaders: Sequence[Place]) -> None:
    draw_rail(canvas, _FLOOR)
    words = pgettext("picture", "{season} season", season=season)
    caption = legible(capitalised(words), 26, WIDTH - 2 * MARGIN)
    paint_from(canvas, Ink.ACCENT, caption, (MARGIN, _FLOOR + _SEASON / 2 + 2))
    middle = _FLOOR + _SEASON + ROW / 2 - 6
    if not leaders:
        words = pgettext("picture", "Play today to take the lead")
        line = legible(words, 28, WIDTH - 2 * MARGIN, "Medium")
        paint_from(canvas, Ink.CHALK, line, (MARGIN, middle))
    for index, place in enumerate(leaders):
        draw_leader(canvas, place, middle + index * ROW)
