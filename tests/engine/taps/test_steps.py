import pytest

from engine import GAMES, IllegalMoveError
from engine.apply import apply_line
from engine.families.building.autoplay import all_home, autoplay
from engine.families.building.finishing import finishing_moves
from engine.families.building.shortcuts import draws_until_playable
from engine.moves import format_line, parse_line
from engine.taps.steps import steps_along, take_step
from tests.engine.tables import sketch

BISLEY, BATSFORD, KLONDIKE = GAMES["bisley"], GAMES["batsford"], GAMES["klondike"]


@pytest.mark.parametrize(
    ("game_id", "position", "line"),
    [
        ("bisley", sketch("9C 3S 2S", "5H KD", up="AS"), "c1 up,c1 up,c2 down"),
        ("pied-piper", sketch("9C 2S", "5H", up="AS AH AD"), ""),
        ("klondike", sketch("#9C 3S", up="2S AH 2D AC"), "c1 up"),
        ("klondike", sketch("#9C 3S", up="2S 2D AC"), ""),
        ("klondike", sketch("9C", waste="AS"), "w up"),
        ("klondike-3", sketch("9C", waste="AS"), ""),
        ("batsford", sketch("#9C 2S", up="AS AH AH AD AD"), ""),
        ("batsford", sketch("#9C 2S", up="AS AS AH AH AD AD"), "c1 up"),
        ("perseverance", sketch("9C 2S", up="AS", redeals=1), ""),
        ("perseverance", sketch("9C 2S", up="AS"), "c1 up"),
    ],
)
def test_what_autoplay_sends_home(game_id, position, line):
    assert format_line(autoplay(GAMES[game_id], position)[0]) == line


def test_a_step_is_the_move_and_what_it_sets_off():
    position, move = sketch("9C 2S 7D", "8D", up="AS"), parse_line("c1 c2")
    assert format_line(take_step(BISLEY, position, move).moves) == "c1 c2,c1 up"
    assert take_step(BISLEY, position, move, auto=False).moves == move
    with pytest.raises(IllegalMoveError):
        take_step(BISLEY, position, parse_line("c1 up"))


def test_autoplay_leaves_a_take_back_alone():
    step = take_step(KLONDIKE, sketch("#9C 2H", up="AS"), parse_line("up:AS c1"))
    assert step.after == sketch("#9C 2H AS")


def test_a_game_finishes_itself_even_by_moves_that_are_not_safe_alone():
    game, position = GAMES["perseverance"], sketch("KS QS", "KH", up="JS QH KD KC", redeals=2)
    assert autoplay(game, position)[1].is_won


def test_finishing_picks_the_right_twin():
    position = sketch("QS", "JS KS QS", "KS", up="JS TS")
    line = finishing_moves(BATSFORD, position)
    assert format_line(line[:1]) == "c2 up"
    assert apply_line(BATSFORD, position, line).is_won


@pytest.mark.parametrize(
    "position",
    [sketch("#KS QS", up="JS"), sketch("QS KS", up="JS")],
)
def test_no_finish_while_a_card_is_face_down_or_in_the_way(position):
    assert finishing_moves(KLONDIKE, position) == []


def test_all_home_takes_unsafe_cards_too_but_none_that_it_turns_up():
    position = sketch("#7H 6H", "9C 6S 5S", "#8C 3D", up="4S 5H 2D")
    assert format_line(all_home(KLONDIKE, position)) == "c1 up,c2 up,c2 up,c3 up"


@pytest.mark.parametrize(
    ("stock", "draws"), [("2C 7D 4H 5H", 3), ("2C 7D", 1), ("2C AH 4H", 2), ("2C 4H", 2), ("", 0)]
)
def test_drawing_goes_on_until_a_card_can_be_played(stock, draws):
    position = sketch("8S", stock=stock, waste="7H")
    assert format_line(draws_until_playable(BATSFORD, position)) == ",".join(["draw"] * draws)


def test_a_line_divides_into_the_steps_that_a_player_would_take():
    position = sketch("9C 2S 7D", "8D", "4H 6D", up="AS")

    def steps(line):
        return [format_line(step.moves) for step in steps_along(BISLEY, position, parse_line(line))]

    assert steps("c1 c2,c1 up,c3 c2") == ["c1 c2,c1 up", "c3 c2"]
    assert steps("c1 c2,c3 c2,c1 up") == ["c1 c2", "c3 c2,c1 up"]
