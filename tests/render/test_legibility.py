import pytest

from engine import GAMES, legal_moves, parse_move
from engine.families.building import BuildingGame
from engine.families.spider import SpiderGame
from render import Layout, render_board
from render.art.cloth import WIDTH
from render.art.inks import Ink
from render.board.rail import Part
from render.families import view_of
from tests.engine.tables import pile, wander
from tests.render.pictures import (
    building_games,
    crowded_positions,
    every_game,
    games_of,
    opened,
    with_last_column_of,
    won,
)
from tests.render.reading import assert_readable, face_up_cards, read_cards
from tests.slow import every_game_mostly_slow

TWO_ROW_GAMES = {"bisley", "bisley-12", "pied-piper", "bakers-dozen", "martha", "perseverance"}


@every_game_mostly_slow
@pytest.mark.parametrize("layout", Layout)
def test_every_face_up_card_can_be_read_on_a_phone(game, layout):
    for position in (game.deal(1), wander(game, 2, 40), *crowded_positions(game)):
        assert_readable(game, position, layout)


@every_game
def test_no_arrow_hides_a_card(game):
    position = wander(game, 3, 6)
    moves = legal_moves(game, position) or pytest.fail("the sample has no move")
    for move in (moves[0], moves[-1]):
        assert_readable(game, position, Layout.PHONE, move)


@games_of(BuildingGame, SpiderGame)
def test_no_column_lies_over_another_whatever_its_length(game):
    for length in range(len(game.layout.rows), 30):
        position = with_last_column_of(game, length)
        for columns in (position.columns, position.columns[::-1]):
            arrangement = view_of(game).arrange(position._replace(columns=columns), Layout.PHONE)
            for index, upper in enumerate(arrangement.columns):
                assert 0 <= upper.slot.left <= WIDTH - upper.slot.width
                assert upper.end.top + arrangement.size.strip <= arrangement.height
                for other in arrangement.columns[index + 1 :]:
                    assert upper.slot.right < other.slot.left or upper.end.bottom < other.slot.top


@every_game
def test_a_picture_is_never_much_taller_than_wide(game):
    for position in (game.deal(1), *crowded_positions(game)):
        width, height = opened(render_board(game, position)).size
        assert height <= 1.25 * width


@games_of(BuildingGame, SpiderGame)
def test_even_an_impossible_column_keeps_the_pictures_shape(game):
    width, height = opened(render_board(game, with_last_column_of(game, 48))).size
    assert height <= 1.25 * width


def test_a_column_longer_than_play_can_make_still_shows_every_card():
    game = GAMES["capricieuse"]
    position = with_last_column_of(game, 90)
    cards = sorted(card for card, _ in read_cards(game, position, Layout.PHONE))
    assert cards == face_up_cards(game, position)


@every_game
def test_the_size_is_steady_from_deal_to_win(game):
    positions = [wander(game, seed, 4 * seed) for seed in range(10)] + [won(game)]
    heights = [view_of(game).arrange(position, Layout.PHONE).height for position in positions]
    assert heights.count(heights[0]) >= 10


@building_games
def test_a_wide_and_shallow_deal_takes_two_rows_on_a_phone_and_one_by_tradition(game):
    def rows(layout):
        return len(
            {column.slot.top for column in view_of(game).arrange(game.deal(1), layout).columns}
        )

    assert rows(Layout.ROW) == 1
    assert rows(Layout.PHONE) == (2 if game.id in TWO_ROW_GAMES else 1)


def test_a_covered_rank_would_be_noticed(monkeypatch):
    def blot(canvas, box):
        canvas.paste(Ink.ACCENT, box.corners)

    monkeypatch.setattr("render.board.table.draw_ring", blot)
    game = GAMES["bisley"]
    with pytest.raises(AssertionError):
        assert_readable(game, game.deal(1), Layout.PHONE)


@pytest.mark.parametrize("kings", ["KS", "KD KD", "KC KH KS"])
def test_every_king_in_the_reserve_can_be_read_and_arrows_find_the_top(kings):
    game, kings = GAMES["batsford"], pile(kings)
    deal = game.deal(1)
    position = deal._replace(columns=((), pile("#2C KC"), *deal.columns[2:]), reserve=kings)
    arrangement = view_of(game).arrange(position, Layout.PHONE)
    top, *free = arrangement.rail.slots[Part.RESERVE][len(kings) - 1 :]
    leaving, coming = parse_move("r c1"), parse_move("c2 r")
    assert_readable(game, position, Layout.PHONE, leaving)
    assert view_of(game).pointer(position, arrangement, leaving)[0][0] == top.centre[0]
    if free:
        assert_readable(game, position, Layout.PHONE, coming)
        assert (
            top.right < view_of(game).pointer(position, arrangement, coming)[1][0] < free[0].right
        )
