import random

import pytest

from engine import GAMES, legal_moves
from engine.moves import format_line
from engine.notation.lists import play_typed
from tests.engine.examples import meaning
from tests.engine.tables import pile, sketch, wander, with_hidden_cards_shuffled

BISLEY, KLONDIKE = GAMES["bisley"], GAMES["klondike"]
HIDING_GAMES = {game.id: game for game in GAMES.values() if game.hides_cards}
OPEN = sketch("9C 3S 2S 7D", "8D", "4H 6D", up="AS")
HIDDEN = sketch("#9C 7D", "8S", "2H 6S", "TD", stock="5C 4C")


def lines(typed_steps):
    return [format_line(step.moves) for step in typed_steps.steps]


@pytest.mark.parametrize("mark", [",", ", ", ";", "\n", "\r\n", " ;\n"])
def test_moves_are_parted_by_commas_semicolons_or_new_lines(mark):
    assert meaning("bisley", OPEN, f"7d 8d{mark}6d 7d") == "c1 c2,c3 c2"


@pytest.mark.parametrize(("fault", "kind"), [("4h home", "illegal"), ("what", "unreadable")])
def test_an_error_names_the_move_at_fault_and_none_is_made(fault, kind):
    steps, error = play_typed(BISLEY, OPEN, f"7d 8d, 6d 7d, {fault}")
    assert steps == []
    assert error.kind == kind
    assert str(error).startswith(f"Move 3 ({fault}): ")


def test_autoplay_runs_after_the_last_move():
    assert lines(play_typed(BISLEY, OPEN, "7d 8d, 6d 7d")) == ["c1 c2", "c3 c2,c1 up,c1 up"]


def test_a_player_can_type_a_move_that_autoplay_would_have_made():
    assert lines(play_typed(BISLEY, OPEN, "7d 8d, 2s")) == ["c1 c2", "c1 up,c1 up"]


def test_autoplay_runs_before_a_move_that_needs_it():
    position = OPEN._replace(columns=(*OPEN.columns, *sketch("TC").columns))
    assert lines(play_typed(BISLEY, position, "7d 8d, 9c tc")) == ["c1 c2,c1 up,c1 up", "c1 c4"]
    assert play_typed(BISLEY, position, "7d 8d, 9c tc", auto=False).error.kind == "illegal"


def test_moves_left_over_after_a_win_are_no_error():
    steps, error = play_typed(BISLEY, sketch("QS JS", "KS", up="TS"), "js, 3 4")
    assert error is None
    assert steps[-1].after.is_won


def test_the_moves_up_to_the_last_reveal_stand():
    typed = play_typed(KLONDIKE, HIDDEN, "7d 8s, d, 6s 7d, 2h home")
    assert lines(typed) == ["c1 c2", "draw"]
    assert "Move 4" in str(typed.error)


def test_a_card_that_autoplay_turns_up_stays_turned_up():
    position = sketch("#9C AS 7D", "8S", "TD")
    typed = play_typed(KLONDIKE, position, "7d 8s, 9c 2")
    assert lines(typed) == ["c1 c2,c1 up"]
    assert "9♣ can go to: 10♦" in str(typed.error)


def test_naming_a_hidden_card_tells_nothing_of_where_it_is():
    errors = {str(play_typed(KLONDIKE, HIDDEN, f"{card} td").error) for card in ("9c", "5c", "qc")}
    assert errors == {f"There is no {card} in view to move." for card in ("9♣", "5♣", "Q♣")}


@pytest.mark.parametrize("game", HIDING_GAMES.values(), ids=HIDING_GAMES)
def test_a_failing_list_is_no_way_to_peek(game):
    """Either the answer is the same whatever is hidden, or the reveal stands for good."""
    outcomes = set()
    for seed in range(60):
        chance, position = random.Random(seed), wander(game, seed, seed % 12)
        moves = legal_moves(game, position)
        guess = chance.choice(list(game.pack.faces())).code
        text = ", ".join([*map(str, chance.sample(moves, min(len(moves), 1))), guess, "c99 up"])
        twin = with_hidden_cards_shuffled(position, seed)
        one, other = play_typed(game, position, text), play_typed(game, twin, text)
        assert one.error
        outcomes.add(bool(one.steps))
        if one.steps:
            assert one.steps[-1].reveals
        else:
            assert (other.steps, str(other.error)) == ([], str(one.error))
    assert outcomes == {True, False}


CLEARING = sketch("9C 3S 2S 7D", "8D", "TC", "5H QH", "4C 6D", "KD 5C", up="AS")


@pytest.mark.parametrize("before", ["7d 8d", "7d 8d, 9c tc"])
def test_a_wrong_suit_is_not_blamed_on_a_card_that_autoplay_would_take(before):
    position = CLEARING._replace(columns=(*CLEARING.columns, pile("2D KS")))
    error = play_typed(BISLEY, position, f"{before}, qh ks").error
    assert "(qh ks): Q♥ can't go there. Columns build up or down in suit." in str(error)


def test_a_fault_that_the_board_does_not_show_says_when_it_arises():
    assert str(play_typed(BISLEY, sketch("7D", "8D", "9D"), "7d 8d, 9d 8d").error) == (
        "Move 2 (9d 8d): There is no exposed 8♦ to build on. 9♦ has nowhere to go. "
        "That is after the earlier moves."
    )
    assert "after the earlier moves and autoplay." in str(
        play_typed(BISLEY, CLEARING, "7d 8d, 9c tc, 1 2").error
    )


@pytest.mark.parametrize("made", ["2s home", "2s", "3s up", "2s as", "1 home", "2s, 3s"])
def test_a_move_home_that_autoplay_has_made_is_skipped(made):
    assert play_typed(BISLEY, CLEARING, f"7d 8d, 9c tc, {made}, 6d 7d") == play_typed(
        BISLEY, CLEARING, "7d 8d, 9c tc, 6d 7d"
    )


@pytest.mark.parametrize("other", ["2s, 2s", "as home", "2s 3", "qh home"])
def test_nothing_else_is_skipped(other):
    assert play_typed(BISLEY, CLEARING, f"7d 8d, 9c tc, {other}").error.kind == "illegal"
