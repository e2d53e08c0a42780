"""What is particular to Spider's pictures and words."""

from engine import parse_move
from engine.games.spider import SPIDER_2
from engine.taps.steps import take_step
from render import Layout, alt_text, text_board
from render.art.inks import Ink
from render.board.rail import Part
from tests.engine.tables import sketch
from tests.render.pictures import drawn
from tests.render.reading import assert_readable, read_cards

BACKS = "#2C #9H #4C #4C #JH"


def run(suit, ranks="QJT98765432"):
    return " ".join(rank + suit for rank in ranks)


def table_of(*columns, **piles):
    return sketch(*columns, *["KH"] * (10 - len(columns)), **piles)


def papers(picture, boxes):
    return [picture.getpixel((box.left + box.width // 2, box.top + 3)) for box in boxes]


def test_cards_above_the_run_that_can_move_are_grey():
    picture, table = drawn(SPIDER_2, table_of("9H 8C 7C"))
    assert papers(picture, table.arrangement.columns[0].cards) == [Ink.SHADE, Ink.PAPER, Ink.PAPER]


def test_the_stock_shows_a_card_for_each_row():
    for rows in range(6):
        position = table_of(stock="2C " * 10 * rows)
        picture, table = drawn(SPIDER_2, position)
        boxes = table.arrangement.rail.slots[Part.STOCK]
        corners = [(box.right - 20, box.top, box.right, box.bottom) for box in boxes]
        assert sum(picture.crop(part).histogram()[Ink.BACK] > 400 for part in corners) == rows
    assert "Stock: 5 rows to deal." in text_board(SPIDER_2, position)


def test_only_the_run_just_finished_is_blue():
    before = table_of(f"5H KC {run('C')} AC", up="KC KH")
    step = take_step(SPIDER_2, before, [parse_move("c1:13 up")], auto=False)
    picture, table = drawn(SPIDER_2, step.after, last=step)
    homes = table.arrangement.rail.slots[Part.UP][:3]
    assert papers(picture, homes) == [Ink.PAPER, Ink.PAPER, Ink.TINT]


def test_a_long_column_shows_every_rank_while_it_can():
    assert_readable(SPIDER_2, table_of(f"{BACKS} {run('C')} {run('H')} 9C 8C"), Layout.PHONE)


def test_a_longer_one_folds_its_deepest_runs_to_their_ends():
    position = table_of(f"{BACKS} {run('C')} {run('H')} {run('C')} 9H 8H 7H")
    cards, heights = zip(*read_cards(SPIDER_2, position, Layout.PHONE), strict=True)
    expected = f"QC 2C QH 2H {run('C')} 9H 8H 7H" + " KH" * 9
    assert [card.code for card in cards] == expected.split()
    assert min(heights) >= 8


def test_runs_are_read_by_their_ends():
    position = table_of("#9C #8C 7C 6C 5C 4H 3H", "9H 8H 7H 6H", "")
    assert text_board(SPIDER_2, position).splitlines()[3:6] == [
        "Column 1: 2 face down, seven of clubs down to five of clubs, "
        "four of hearts, three of hearts.",
        "Column 2: nine of hearts down to six of hearts.",
        "Column 3: empty.",
    ]
    assert "1, four of hearts, three of hearts; 2, nine" in alt_text(SPIDER_2, position)
