"""Golf, TriPeaks and Pyramid: their rules, their taps, and typing them."""

import pytest

from engine import GAMES, Card, Position, PositionError, position_from_json, position_to_json
from engine.moves import Turn, format_line, parse_line
from engine.notation.labels import tap_label
from engine.notation.lists import play_typed
from engine.notation.spelling import spelling_out
from engine.notation.suggesting import suggestions
from engine.taps.dead_ends import DeadEnd, dead_end
from engine.taps.steps import take_step
from tests.engine.examples import legal, meaning, played
from tests.engine.tables import pile

GOLF, TRIPEAKS, PYRAMID = GAMES["golf"], GAMES["tripeaks"], GAMES["pyramid"]


def table(game, *, stock="", waste="", redeals=0, **columns):
    """A position with just the cards named, such as `table(GOLF, c1="2S 7D", waste="8C")`."""
    piles = (pile(columns.get(f"c{number + 1}", "")) for number in range(game.layout.width))
    return game.position_type(tuple(piles), stock=pile(stock), waste=pile(waste), redeals=redeals)


def labels(game, position):
    offered = game.taps(position, len(position.stock))
    return [[tap_label(game, position, tap) for tap in group] for group in offered]


def tapped(game, position, line):
    step = take_step(game, position, parse_line(line), unseen=len(position.stock))
    return format_line(step.moves)


def test_a_position_made_by_hand_can_be_won():
    position = Position(*table(GOLF, c1="7D", waste="8C", stock="2S"))
    assert take_step(GOLF, position, parse_line("c1 w")).after.is_won


@pytest.mark.parametrize(
    ("game", "top", "moves"),
    [
        (GOLF, "KD", {"c2 w"}),
        (GOLF, "AD", {"c4 w"}),
        (TRIPEAKS, "KD", {"c1 w", "c2 w"}),
        (TRIPEAKS, "AD", {"c3 w", "c4 w"}),
    ],
)
def test_ace_and_king_join_only_in_tripeaks(game, top, moves):
    row = ("c1", "c2", "c3", "c4") if game is GOLF else ("c21", "c22", "c23", "c24")
    position = table(game, waste=top, **dict(zip(row, ("AS", "QS", "KS", "2S"), strict=True)))
    assert {move.replace("c2", "c", game is TRIPEAKS) for move in legal(game.id, position)} == moves


def test_a_peak_card_turns_up_when_both_its_covers_have_gone():
    position = table(TRIPEAKS, c10="#9C", c19="7D", c20="8S", waste="6H")
    assert played("tripeaks", position, "c19 w").columns[9] == pile("#9C")
    assert played("tripeaks", position, "c19 w,c20 w").columns[9] == pile("9C")


def test_a_game_is_won_with_cards_left_in_the_stock():
    end = played("golf", table(GOLF, c3="7D", stock="2S 3S", waste="6H"), "c3 w")
    assert end.is_won
    assert GOLF.progress(end).sentence() == "35 of 35 cards cleared."
    assert dead_end(GOLF, end) is None


FORCED = table(GOLF, c1="KS 9H 7D", c2="8C", c3="TS", c4="TH", stock="2S", waste="6H")


def test_a_forced_chain_is_one_tap_and_stops_at_a_choice():
    assert labels(GOLF, FORCED) == [["Draw"], ["7♦ 8♣ 9♥"], ["7♦ 8♣", "7♦"]]


def test_a_chain_stops_where_a_card_turns_up():
    position = table(TRIPEAKS, c10="#2C", c19="7D", c20="8S", c28="9H", waste="6H")
    assert labels(TRIPEAKS, position)[1] == ["7♦ 8♠"]


def test_a_long_chain_is_named_by_its_ends():
    position = table(GOLF, c1="QS JS TS 9S 8S", c2="7S 6S 5S 4S 3S", waste="2H")
    assert labels(GOLF, position)[1] == ["3♠–Q♠"]
    with spelling_out():
        assert labels(GOLF, position)[1] == ["three of spades through queen of spades"]
    for typed in ("3♠–Q♠", "three of spades through queen of spades"):
        assert played("golf", position, meaning("golf", position, typed)).is_won
    assert meaning("golf", position, "3s qs") == "illegal"


def test_the_stock_is_drawn_until_a_card_can_be_played():
    position = table(GOLF, c1="KS 7D", stock="2S QH 4S 3S", waste="6H")
    assert tapped(GOLF, position, "c1 w") == "c1 w,draw,draw,draw"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (typed, "c1 w")
            for typed in ("7d", "7♦", "Seven of Diamonds", "seven", "7", "c1 w", "7d home")
        ),
        *((typed, "c1 w") for typed in ("play the 7d", "7d to waste", "7d on 6h", "diamond 7")),
        *((typed, "c1 w,c2 w") for typed in ("7d 8c", "7d, 8c", "7d8c", "7 8", "7d and 8c")),
        ("7d 8c 9h ten", "ambiguous"),
        *((typed, "illegal") for typed in ("8c", "9h", "7s", "9", "7d 9h", "w", "redeal")),
        ("d", "draw"),
        ("what", "unreadable"),
    ],
)
def test_typing_golf(typed, meant):
    assert meaning("golf", FORCED, typed) == meant


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("9h", "9♥ can't be played now. Only the exposed card of a column can be played."),
        ("8c", "8♣ can't be played now. Play a card one rank above or below"),
        ("2s", "There is no 2♠ in view to move."),
        ("hello", "For example: 7d, 8c, draw."),
    ],
)
def test_a_refusal_names_the_card_and_the_rule(typed, said):
    assert said in str(play_typed(GOLF, FORCED, typed).error)


def test_a_bare_number_is_a_rank_even_where_columns_are_numbered():
    position = table(GOLF, c1="9D", c2="6S", c6="KH", waste="5C")
    assert [meaning("golf", position, typed) for typed in ("6", "c2", "flip")] == [
        meaning("golf", position, typed) for typed in ("6s", "6s", "draw")
    ]


def test_a_typed_chain_cannot_guess_at_a_face_down_card():
    answers = set()
    for hidden in ("#9C", "#2C"):
        position = table(TRIPEAKS, c10=hidden, c19="7D", c20="8S", waste="6H")
        for typed in ("7d 8s 9c", "7 8 9", "7d 8s c10"):
            steps, error = play_typed(TRIPEAKS, position, typed)
            assert not steps
            answers.add((typed, str(error)))
    assert len(answers) == 3


PAIRS = table(
    PYRAMID, c16="KD", c22="6C", c23="7H", c25="7S", c28="5D", stock="2S 8C", waste="3H 5H"
)


def test_pairs_come_from_the_stock_the_waste_and_uncovered_cards():
    assert legal("pyramid", PAIRS) == {"s w", "s c28", "c22 c23", "c22 c25", "draw"}
    assert labels(PYRAMID, PAIRS)[1] == ["6♣ + 7♥", "6♣ + 7♠", "8♣ + 5♦", "8♣ + 5♥"]


def test_kings_go_by_themselves_from_anywhere():
    assert tapped(PYRAMID, PAIRS, "c22 c23") == "c22 c23,c16 up"
    kings = PAIRS._replace(stock=pile("8S KS 8C"), waste=pile("KH 5H"))
    assert tapped(PYRAMID, kings, "s w") == "s w,s up,w up"


def test_the_waste_is_turned_over_twice_and_by_itself_when_nothing_pairs():
    position = table(PYRAMID, c1="4C", stock="2S", waste="9H 3H", redeals=2)
    assert tapped(PYRAMID, position, "draw") == "draw,redeal"
    spent = played("pyramid", position, "draw" + ",redeal,draw,draw,draw" * 2)
    assert PYRAMID.refusal(spent, Turn.REDEAL).sentence() == "No redeals are left."
    assert dead_end(PYRAMID, spent, 0) is DeadEnd.NO_MOVES


def test_redeals_that_bring_no_pair_are_a_dead_end():
    position = table(PYRAMID, c1="4C", waste="2H 3H", redeals=2)
    assert dead_end(PYRAMID, position, 0) is DeadEnd.ONLY_CIRCLES
    assert dead_end(PYRAMID, position._replace(waste=pile("9H 3H")), 0) is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (typed, "c22 c23")
            for typed in ("6♣ + 7♥", "7h+6c", "6c 7h", "6c and 7h", "7h, 6c", "7h", "6 7h")
        ),
        *((typed, "c22 c23") for typed in ("6c with 7h", "c23 c22", "6c on 7h", "6c 7h home")),
        *((typed, "s w") for typed in ("s w", "waste + stock", "8c 5h", "5h")),
        ("6c and 7h and 8c and 5d", "c22 c23,s c28"),
        ("6c 7h, king", "c22 c23,c16 up"),
        *((typed, "ambiguous") for typed in ("6c", "6+7", "8c")),
        *((typed, "illegal") for typed in ("kd", "6c 5d", "2s", "3h", "6c 6c", "6c 7h 7s")),
    ],
)
def test_typing_pyramid(typed, meant):
    assert meaning("pyramid", PAIRS, typed) == meant


def test_half_a_pair_is_completed():
    assert suggestions(PYRAMID, PAIRS, "6c") == ["6♣ + 7♥", "6♣ + 7♠"]


def changed(game, **changes):
    return position_to_json(game, game.deal(1)) | changes


def with_first_card(game, change):
    first, *others = position_to_json(game, game.deal(1))["columns"]
    return changed(game, columns=[change(first), *others])


@pytest.mark.parametrize(
    ("game", "data", "fault"),
    [
        (GOLF, changed(GOLF, waste=[]), "'waste' must hold a card"),
        (GOLF, changed(GOLF, up=["AS"]), "Golf has no 'up'"),
        (PYRAMID, changed(PYRAMID, discards=["AS"]), "has 2 of AS"),
        (PYRAMID, with_first_card(PYRAMID, lambda _: []), "still covered"),
        (TRIPEAKS, with_first_card(TRIPEAKS, lambda cards: cards * 2), "one card at most"),
    ],
)
def test_an_impossible_position_is_refused(game, data, fault):
    with pytest.raises(PositionError, match=fault):
        position_from_json(game, data)


def test_discards_are_the_cards_that_have_left():
    start = PYRAMID.deal(1)
    (play, *_) = PYRAMID.plays(start)
    gone = set(PYRAMID.discards(PYRAMID.after(start, play)))
    assert PYRAMID.discards(start) == ()
    assert start.lead_card(play) in gone
    assert sum(card.rank for card in gone) == Card.parse("KS").rank
