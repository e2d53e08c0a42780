import re
from collections import Counter

from engine import GAMES, legal_moves
from engine.cards import Pack
from engine.moves import Transfer
from render import alt_text, text_board
from tests.engine.tables import sketch, wander
from tests.render.pictures import (
    building_games,
    crowded_positions,
    every_game,
    with_longest_column,
    won,
)
from tests.render.reading import face_up_cards


def test_the_text_board_reads_every_pile():
    position = sketch("#2S #9C 7D 6C", "", up="2H", stock="3S", waste="JC 4D TS QH")
    assert text_board(GAMES["klondike-3"], position).splitlines()[1:] == [
        "Spades up: empty, takes ace.",
        "Hearts up: at two, takes three.",
        "Diamonds up: empty, takes ace.",
        "Clubs up: empty, takes ace.",
        "Stock: 1 card.",
        "Waste: queen of hearts on top, over ten of spades, then four of diamonds; 4 cards in all.",
        "Redeals left: no limit.",
        "Each column is read from its buried card to its exposed card.",
        "Column 1: 2 face down, seven of diamonds, six of clubs.",
        "Column 2: empty.",
    ]


def test_face_down_cards_are_read_where_they_lie():
    text = text_board(GAMES["martha"], sketch("#2S 5H #9C 7D"))
    assert "Column 1: 1 face down, five of hearts, 1 face down, seven of diamonds." in text


def test_foundations_that_have_met_take_nothing():
    text = text_board(GAMES["bisley"], sketch("2H", up="6S AH", down="7S"))
    assert "Spades up: at six, complete.\n" in text
    assert "Spades down: at seven, complete.\n" in text
    assert "Hearts down: empty, takes king.\n" in text


def test_foundations_that_pass_each_other_carry_on():
    text = text_board(GAMES["capricieuse"], sketch("2H", up="6S", down="7S", redeals=1))
    assert "Spades up: at six, takes seven.\n" in text
    assert "Redeals left: 1." in text


def test_cells_and_the_reserve():
    cells = text_board(GAMES["freecell"], sketch("2H", reserve="KS 4D"))
    assert "Cells: king of spades, four of diamonds; 2 free." in cells
    reserve = text_board(GAMES["batsford"], sketch("2H", reserve="KS KD"))
    assert "Reserve, top card last: king of spades, king of diamonds; 1 free." in reserve


def named_in(text):
    """The cards that a text names, with each run from its first card to its last."""
    cards = {card.name: card for card in Pack().faces()}
    for first, last in re.findall(r"([a-z]+ of [a-z]+)(?: down to (\w+ of \w+))?", text):
        top, bottom = cards[first], cards[last or first]
        yield from (top._replace(rank=rank) for rank in range(bottom.rank, top.rank + 1))


@every_game
def test_text_is_plain_and_short_and_names_the_cards_in_the_picture(game):
    for position in (game.deal(1), wander(game, 1, 30), *crowded_positions(game)):
        text, alt = text_board(game, position), alt_text(game, position)
        assert len(text) < 2_800
        assert len(alt) <= 1_024
        assert not re.search(r"[*_`|#~>]", text + alt)
        # Foundations are read by rank alone.
        shown = Counter(face_up_cards(game, position._replace(up=(), down=())))
        named = Counter(named_in(text))
        assert named >= shown
        assert named.keys() == shown.keys()
        plays = [move for move in legal_moves(game, position) if isinstance(move, Transfer)]
        playable = {position.card_at(move.source) for move in plays if not move.is_take_back}
        assert playable <= set(named_in(alt))


@building_games
def test_each_column_is_read_in_order(game):
    for position in (game.deal(1), wander(game, 1, 30), with_longest_column(game)):
        text, alt = text_board(game, position), alt_text(game, position)
        assert "The foundations take" in alt
        for number, column in enumerate(position.columns, 1):
            (line,) = re.findall(rf"^Column {number}: .*", text, re.MULTILINE)
            names = [card.name for card in column if not card.face_down]
            assert re.findall(r"\w+ of \w+", line) == names
            assert f"{number}, {names[-1] if names else 'empty'}" in alt


@every_game
def test_a_win_is_said_in_words(game):
    total = game.progress(won(game)).total
    assert re.fullmatch(rf"{game.name}, won: all {total} \w+ are \w+\.", alt_text(game, won(game)))
    assert "takes" not in text_board(game, won(game))
