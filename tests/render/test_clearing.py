"""What is particular to the pictures and words of games that clear cards away."""

from dataclasses import replace
from itertools import combinations

import pytest

from engine import Card, parse_move
from engine.families.clearing.shapes import peaks, side_by_side
from engine.games.golf import GOLF
from engine.games.pyramid import PYRAMID
from engine.games.tripeaks import TRIPEAKS
from engine.moves import Place, Zone, parse_line
from engine.rules.dealing import DealPattern, rows
from engine.taps.steps import take_step
from render import Layout, Look, text_board
from render.art.arrows import Tip
from render.art.inks import Ink
from render.board.rail import Part
from render.families import view_of
from render.guide import render_guide
from tests.engine.tables import pile, wander
from tests.render.pictures import drawn, inside, opened
from tests.render.reading import assert_readable

TWO_PEAKS = peaks(2, height=5)
GAMES = [
    GOLF,
    TRIPEAKS,
    PYRAMID,
    replace(GOLF, shape=side_by_side(9), layout=DealPattern(rows(4, columns=9), starts_waste=True)),
    replace(
        TRIPEAKS, shape=TWO_PEAKS, layout=DealPattern(TWO_PEAKS.one_card_each(), starts_waste=True)
    ),
]
each_shape = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def table_of(game, *columns, **piles):
    """The first columns as given, and the rest empty."""
    laid = (*map(pile, columns), *[()] * (game.layout.width - len(columns)))
    return game.position_type(laid, **{name: pile(cards) for name, cards in piles.items()})


def overlap(one, other):
    return abs(one.left - other.left) < one.width and abs(one.top - other.top) < one.height


@each_shape
def test_a_card_lies_on_those_that_it_covers_and_on_no_neighbour(game):
    columns = view_of(game).arrange(game.deal(1), Layout.PHONE).columns
    for (upper, one), (lower, other) in combinations(enumerate(game.shape.spots), 2):
        if other.row - one.row <= 1:
            assert overlap(columns[upper].slot, columns[lower].slot) == (lower in one.covered_by)


@each_shape
def test_exactly_the_covered_cards_are_grey(game):
    for moves in (0, 25):
        position = wander(game, 4, moves)
        picture, table = drawn(game, position)
        free = {card for _place, card in game.in_play(position)}
        for cards, column in zip(position.columns, table.arrangement.columns, strict=True):
            for card, box in zip(cards, column.cards, strict=True):
                paper = picture.getpixel((box.left + box.width // 2, box.top + 3))
                assert card.face_down or paper == (Ink.PAPER if card in free else Ink.SHADE)


@each_shape
def test_any_shape_can_be_read_and_has_a_guide(game):
    assert_readable(game, wander(game, 1, 10), Layout.PHONE)
    assert opened(render_guide(game, Look())).width == 900


def test_a_column_longer_than_any_dealt_keeps_clear_of_the_tray():
    position = table_of(GOLF, "2C 3C 4C 5C 6C 7C 8C 9C TC", stock="2H", waste="KH")
    assert_readable(GOLF, position, Layout.PHONE)


def test_a_pair_is_ringed_at_both_ends_and_hinted_by_a_link():
    position, view = table_of(PYRAMID, "6S", "2D", "9C", stock="4H", waste="KC"), view_of(PYRAMID)
    stock, nine, waste = Place(Zone.STOCK), Place(Zone.COLUMN, 2), Place(Zone.WASTE)
    assert view.rings(position).keys() == {stock, nine, waste}
    arrangement = view.arrange(position, Layout.PHONE)
    pair, king = (view.pointer(position, arrangement, move) for move in parse_line("s c3,w up"))
    assert (pair.tip, king.tip) == (Tip.KNOB, Tip.HEAD)
    assert inside(pair.start, arrangement.rail.slots[Part.STOCK][0])


def test_the_pair_just_taken_lies_in_the_tray():
    before = table_of(PYRAMID, "6S", "2D", "9C", stock="4H")
    step = take_step(PYRAMID, before, [parse_move("s c3")], auto=False)
    _picture, table = drawn(PYRAMID, step.after, last=step)
    discards = table.arrangement.rail.slots[Part.DISCARDS]
    assert {laid.card for laid in table.laid if laid.box in discards} == set(pile("4H 9C"))


def test_the_top_of_a_pairing_stock_shows():
    one, other = (table_of(PYRAMID, "6S", stock=cards) for cards in ("2C 4H", "4H 2C"))
    assert Card.parse("4H") in [laid.card for laid in drawn(PYRAMID, one)[1].laid]
    assert "Stock: two of clubs on top; 2 cards in all." in text_board(PYRAMID, other)


@pytest.mark.parametrize(
    ("game", "top", "takes"),
    [(GOLF, "7D", "eight or six"), (GOLF, "KD", "queen"), (TRIPEAKS, "KD", "ace or queen")],
)
def test_the_waste_says_what_it_takes(game, top, takes):
    assert f"The waste takes: {takes}.\n" in text_board(game, table_of(game, "2C", waste=top))


def test_overlapping_cards_are_read_by_rows_and_by_what_covers_them():
    position = table_of(TRIPEAKS, "#2C", "", "5S", "9D", "JH", waste="3C")
    assert text_board(TRIPEAKS, position).splitlines() == [
        "TriPeaks: 24 of 28 cards are cleared.",
        "Waste: three of clubs on top; 1 card in all.",
        "The waste takes: four or two.",
        "Stock: empty.",
        "Uncovered cards: five of spades, nine of diamonds, jack of hearts.",
        "Nearly free: 1 face down. Covered by: nine of diamonds, jack of hearts.",
        "Each row is read from left to right. Row 1 is at the top.",
        "Row 1: 1 face down, 1 gap, five of spades.",
        "Row 2: nine of diamonds, jack of hearts, 4 gaps.",
    ]
