import pytest

from engine import GAMES
from engine.moves import format_line
from engine.notation.lists import play_typed
from tests.engine.examples import meaning
from tests.engine.tables import sketch

FREECELL = GAMES["freecell"]
TABLE = sketch("4C 7D", "KS 8S", "QD 9H", "JC 5S", "KH 2H", "3S TC", "6D", "4D 8C", up="AH")


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("4a", "c4 r"),
        ("83", "c8 c3"),
        ("1A 2B", "c1 r,c2 r"),
        ("1a, 2b.", "c1 r,c2 r"),
        ("1a 2b\n6c 7d", "c1 r,c2 r,c6 r,c7 r"),
        ("83 5h", "c8 c3,c5 up"),
        ("5b bh", "c5 r,r:2H up"),
        ("1a 2b 8c b3 c1", "illegal"),
        ("1a 2b 8c a2", "illegal"),
        ("4a 1b 8c c3 b2", "c4 r,c1 r,c8 r,r:8C c3,r:7D c2"),
        ("1a 8b a2 b3", "c1 r,c8 r,r:7D c2,r:8C c3"),
        ("8a 1a a2 b3", "c8 r,c1 r,r:7D c2,r:8C c3"),
        ("7d 8s", "c1 c2"),
        ("4a, 7d 8s", "c4 r,c1 c2"),
        ("2h", "c5 up"),
        ("c1 c2", "c1 c2"),
    ],
)
def test_it_is_read_as_its_players_mean_it(typed, moves):
    assert meaning("freecell", TABLE, typed) == moves


def test_alone_7d_is_a_card():
    assert meaning("freecell", sketch("7D", "8S", *["KC"] * 6), "7d") == "c1 c2"


def test_a_list_starts_with_the_cells_as_the_board_shows_them():
    assert meaning("freecell", sketch("8S", reserve="2C 7D"), "b1") == "r:7D c1"
    assert str(play_typed(FREECELL, TABLE, "b1").error).startswith("Cell b is empty.")


def test_a_game_without_cells_has_no_such_notation():
    assert meaning("batsford", TABLE, "4a") == "unreadable"
    assert "notation" not in str(play_typed(GAMES["batsford"], TABLE, "4a").error)


@pytest.mark.parametrize(
    "typed", ["Game #1: 3a 32 7b", "3h 4h 5h", "Move a card from stack 3 to freecell 0", "1a 13"]
)
def test_a_solution_that_cannot_be_followed_is_answered_by_naming_the_notation(typed):
    steps, error = play_typed(FREECELL, TABLE, typed)
    assert steps == []
    assert "FreeCell's standard notation" in str(error)


def test_a_solution_may_leave_out_what_microsofts_game_sends_home():
    position = sketch("KC 8S 7D AS 5C", "KD 9H", "KS 8C")
    steps, error = play_typed(FREECELL, position, "1a 1b 12 b2")
    assert error is None
    assert [format_line(step.moves) for step in steps] == ["c1 r,c1 up", "c1 r", "c1 c2", "r:7D c2"]
    assert play_typed(FREECELL, position, "1a 1b 12 b2", auto=False).error
