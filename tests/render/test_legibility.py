import pytest
from PIL import ImageChops

from engine import GAMES, legal_moves, parse_move
from render import Layout, Look, render_board
from render.art.canvas import Box
from render.art.cloth import WIDTH
from render.art.inks import SUIT_INKS, Ink, main_ink
from render.board.arrangement import arrange
from render.board.highlights import highlights
from render.board.hints import arrow_ends
from render.board.indices import indices
from render.board.rail import Part
from tests.engine.tables import pile, wander
from tests.render.pictures import (
    PHONE_WIDTH,
    entries,
    every_game,
    opened,
    with_last_column_of,
    with_longest_column,
    won,
)

TWO_ROW_GAMES = {"bisley", "bisley-12", "pied-piper", "bakers-dozen", "martha", "perseverance"}


def face_up_cards(game, position):
    fanned = position.waste[-game.stock.draw :] if game.stock else ()
    piles = (*position.columns, position.up, position.down, fanned, position.reserve)
    return sorted(card for pile in piles for card in pile if not card.face_down)


def read_cards(game, position, layout, hint=None):
    """Each card whose rank and suit are wholly in the picture, with its rank's height there."""
    picture = entries(render_board(game, position, Look(layout=layout), hint=hint))
    rings = highlights(game, position, None, movable=True).movable
    if hasattr(hint, "source"):
        rings[hint.source] = hint.length
    arrangement = arrange(game, position, layout).with_room_for_rings(rings)
    inset = (picture.width - WIDTH) // 2
    for card, *signs in indices(game, position, arrangement):
        inked = [255 * (main_ink(entry) is SUIT_INKS[card.suit]) for entry in range(256)]
        found = [
            picture.crop(Box(box.left + inset, *box[1:]).corners).point(inked) for box, _ in signs
        ]
        shapes = [mask.point(lambda cover: 255 * (cover > 160)) for _, mask in signs]
        if not any(
            ImageChops.subtract(*pair).getbbox() for pair in zip(shapes, found, strict=True)
        ):
            _, top, _, bottom = found[0].getbbox()
            yield card, (bottom - top) * PHONE_WIDTH / picture.width


def assert_readable(game, position, layout, hint=None):
    cards = sorted(read_cards(game, position, layout, hint))
    assert [card for card, _ in cards] == face_up_cards(game, position)
    assert min(height for _, height in cards) >= (10 if game.foundations_meet else 8)


@every_game
@pytest.mark.parametrize("layout", Layout)
def test_every_face_up_card_can_be_read_on_a_phone(game, layout):
    crowded = with_last_column_of(game, 19)
    for position in (game.deal(1), wander(game, 2, 40), crowded, with_longest_column(game)):
        assert_readable(game, position, layout)


@every_game
def test_no_arrow_hides_a_card(game):
    position = wander(game, 3, 6)
    moves = legal_moves(game, position) or pytest.fail("the sample has no move")
    for move in (moves[0], moves[-1]):
        assert_readable(game, position, Layout.PHONE, move)


@every_game
def test_no_column_lies_over_another_whatever_its_length(game):
    for length in range(len(game.layout.rows), 30):
        position = with_last_column_of(game, length)
        for columns in (position.columns, position.columns[::-1]):
            arrangement = arrange(game, position._replace(columns=columns), Layout.PHONE)
            for index, upper in enumerate(arrangement.columns):
                assert 0 <= upper.slot.left <= WIDTH - upper.slot.width
                assert upper.end.top + arrangement.size.strip <= arrangement.height
                for other in arrangement.columns[index + 1 :]:
                    assert upper.slot.right < other.slot.left or upper.end.bottom < other.slot.top


@every_game
def test_a_picture_is_never_much_taller_than_wide(game):
    for position in (game.deal(1), with_longest_column(game), with_last_column_of(game, 48)):
        width, height = opened(render_board(game, position)).size
        assert height <= 1.25 * width


def test_a_column_longer_than_play_can_make_still_shows_every_card():
    game = GAMES["capricieuse"]
    position = with_last_column_of(game, 90)
    cards = sorted(card for card, _ in read_cards(game, position, Layout.PHONE))
    assert cards == face_up_cards(game, position)


@every_game
def test_the_size_is_steady_from_deal_to_win(game):
    positions = [wander(game, seed, 4 * seed) for seed in range(10)] + [won(game)]
    heights = [arrange(game, position, Layout.PHONE).height for position in positions]
    assert heights.count(heights[0]) >= 10


@every_game
def test_a_wide_and_shallow_deal_takes_two_rows_on_a_phone_and_one_by_tradition(game):
    def rows(layout):
        return len({column.slot.top for column in arrange(game, game.deal(1), layout).columns})

    assert rows(Layout.ROW) == 1
    assert rows(Layout.PHONE) == (2 if game.id in TWO_ROW_GAMES else 1)


def test_a_covered_rank_would_be_noticed(monkeypatch):
    def blot(canvas, box):
        canvas.paste(Ink.ACCENT, box.corners)

    monkeypatch.setattr("render.board.drawing.draw_ring", blot)
    game = GAMES["bisley"]
    with pytest.raises(AssertionError):
        assert_readable(game, game.deal(1), Layout.PHONE)


@pytest.mark.parametrize("kings", ["KS", "KD KD", "KC KH KS"])
def test_every_king_in_the_reserve_can_be_read_and_arrows_find_the_top(kings):
    game, kings = GAMES["batsford"], pile(kings)
    deal = game.deal(1)
    position = deal._replace(columns=((), pile("#2C KC"), *deal.columns[2:]), reserve=kings)
    arrangement = arrange(game, position, Layout.PHONE)
    top, *free = arrangement.rail.slots[Part.RESERVE][len(kings) - 1 :]
    leaving, coming = parse_move("r c1"), parse_move("c2 r")
    assert_readable(game, position, Layout.PHONE, leaving)
    assert arrow_ends(game, position, arrangement, leaving)[0][0] == top.centre[0]
    if free:
        assert_readable(game, position, Layout.PHONE, coming)
        assert top.right < arrow_ends(game, position, arrangement, coming)[1][0] < free[0].right
