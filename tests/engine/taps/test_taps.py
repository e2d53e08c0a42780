import random
import re
from functools import cache
from itertools import chain

import pytest

from engine import GAMES, legal_moves
from engine.apply import apply_line
from engine.families.building import BuildingGame
from engine.families.building.autoplay import all_home_is_safe
from engine.families.clearing import ChainGame, PairingGame
from engine.families.spider import SpiderGame
from engine.moves import Turn, format_line, parse_line
from engine.notation.lists import play_typed
from engine.taps.dead_ends import dead_end
from engine.taps.finding import TapKind, find_tap, take_tap
from engine.taps.steps import take_step, unseen_after
from tests.engine.examples import every_game_at_length
from tests.engine.faults import faults
from tests.engine.tables import scatter, sketch, small, with_unseen_cards_shuffled

BATSFORD, KLONDIKE, DRAW_THREE = GAMES["batsford"], GAMES["klondike"], GAMES["klondike-3"]
KINDS = {
    BuildingGame: {TapKind.MOVE, TapKind.SUIT_HOME, TapKind.ALL_HOME, TapKind.FINISH},
    ChainGame: {TapKind.MOVE, TapKind.CHAIN},
    PairingGame: {TapKind.MOVE},
    SpiderGame: {TapKind.MOVE, TapKind.RUN_HOME, TapKind.FINISH},
}


def offered(game, position, unseen, kind):
    return [tap for tap in chain(*game.taps(position, unseen)) if tap.kind is kind]


def lines(found):
    return [format_line(tap.moves) for tap in found]


@cache
def boards(game):
    """Each of `positions`, with the taps that it offers."""
    return [(rules, *board, rules.taps(*board)) for rules, *board in positions(game)]


def positions(game):
    """Positions with their unseen counts: from random taps on deals, and from small endings."""
    chance = random.Random(game.id)
    for number in range(1, 4):
        position = game.deal(number)
        unseen = len(position.stock)
        for _ in range(40):
            yield game, position, unseen
            fixed, likely, _ = game.taps(position, unseen)
            if not fixed + likely:
                break
            step = take_tap(game, position, unseen, chance.choice(fixed + likely), auto=False)
            position, unseen = step.after, unseen_after(unseen, step)
    little = small(game, king=5)
    for seed in range(120):
        position = scatter(little, seed, columns=4, cards=6 + seed % 5)
        yield little, position, chance.randint(0, len(position.stock))


@every_game_at_length
def test_unseen_cards_change_nothing_that_is_offered_or_said(game):
    for seed, (rules, position, unseen, taps) in enumerate(boards(game)):
        twin = with_unseen_cards_shuffled(position, unseen, seed)
        assert rules.taps(twin, unseen) == taps
        assert dead_end(rules, twin, unseen) == dead_end(rules, position, unseen)


@every_game_at_length
def test_every_tap_is_legal_and_found_again_by_its_code(game):
    kinds = set()
    for rules, position, unseen, taps in boards(game):
        for tap in chain(*taps):
            assert re.fullmatch(r"[A-Za-z0-9 :]{1,40}", tap.code)
            assert find_tap(rules, position, unseen, tap.code) == tap
            step = take_tap(rules, position, unseen, tap, auto=False)
            assert step.moves[: len(tap.moves)] == tap.moves
            assert step.after.is_won or tap.kind is not TapKind.FINISH
            if tap.kind not in (TapKind.FINISH, TapKind.DRAW_UNTIL_PLAYABLE):
                assert step.moves == tap.moves
            kinds.add(tap.kind)
    assert kinds >= next(wanted for family, wanted in KINDS.items() if isinstance(game, family))


@every_game_at_length
def test_every_legal_move_is_offered_or_has_a_stand_in(game):
    for rules, position, _, taps in boards(game):
        offered = {tap.code for tap in chain(*taps)}
        assert {str(rules.stand_in(position, m)) for m in rules.legal_moves(position)} <= offered


@pytest.mark.parametrize(
    "code", ["", "c1 up", "c9 c1", "stock 2 c1", "suit 2 c1 up", "finish", "x"]
)
def test_a_code_that_names_nothing_here_finds_nothing(code):
    assert find_tap(KLONDIKE, sketch("#2C 8S", stock="7H 2D"), 2, code) is None


def test_each_seen_card_that_can_be_played_is_a_tap():
    position = sketch("#2C 8S", "", "", waste="AH 9C", stock="KD 7H 2D")
    assert lines(offered(KLONDIKE, position, 0, TapKind.STOCK_CARD)) == [
        "draw,draw,draw,redeal,draw,w up",
        "draw,draw,w c1",
        "draw,draw,draw,w c2",
    ]
    (tap,) = offered(KLONDIKE, position, 3, TapKind.STOCK_CARD)
    assert ([card.code for card in tap.cards], str(tap.target)) == (["AH"], "up")


def test_drawing_three_offers_only_the_cards_that_come_to_the_top():
    position = sketch("#2C 8S", stock="7D 7H AH")
    assert lines(offered(DRAW_THREE, position, 0, TapKind.STOCK_CARD)) == ["draw,w c1"]


@pytest.mark.parametrize(
    ("game_id", "position", "rows"),
    [
        ("klondike", sketch("#KC 7S 5S", "6S", up="4S"), ["c1 up,c2 up,c1 up", "c1 up,c2 up"]),
        ("klondike", sketch("#6S 5S", up="4S"), []),
        ("batsford", sketch("#KC 5S", "6S", "9D 6S", up="4S"), []),
        ("capricieuse", sketch("2C 8S 9S", up="AS", down="TS"), ["c1 down,c1 down"]),
    ],
)
def test_a_suit_goes_home_up_to_any_card_but_not_past_a_choice(game_id, position, rows):
    assert lines(offered(GAMES[game_id], position, 0, TapKind.SUIT_HOME)) == rows


@pytest.mark.parametrize(
    ("position", "safe"),
    [
        (sketch("#KC AS", "#KD AH"), True),
        (sketch("#KC 5S", "#KD AH", up="4S"), False),
        (sketch("#KC 2S", "#KD AH", "#KH AD", up="AS"), True),
    ],
)
def test_all_home_is_marked_when_it_is_not_safe(position, safe):
    assert all_home_is_safe(KLONDIKE, position) == safe
    assert [tap.is_risky for tap in offered(KLONDIKE, position, 0, TapKind.ALL_HOME)] == [not safe]


@pytest.mark.parametrize(
    ("position", "line"),
    [
        (sketch("#2C 8S", stock="3H 7D 4H 5H"), "draw,draw,draw"),
        (sketch("#2C 8S", stock="3H 7D AH 5H"), "draw,draw,w up,draw"),
        (sketch("#2C 8S", "KD", "", stock="7D 5H", reserve="KS KS KH"), "draw"),
        (sketch("#2C 8S", "#3C 9H", stock="7D 5H"), "draw"),
        (sketch("#2C 8S", stock="7D 5H", up="7H"), "draw"),
    ],
)
def test_autoplay_draws_only_while_there_is_nothing_else_to_do(position, line):
    unseen = len(position.stock)
    tap = find_tap(BATSFORD, position, unseen, "draw")
    assert format_line(take_tap(BATSFORD, position, unseen, tap, auto=True).moves) == line
    assert take_tap(BATSFORD, position, unseen, tap, auto=False).moves == (Turn.DRAW,)


def test_autoplay_never_turns_a_seen_stock():
    position = sketch("#2C 8S", stock="3H 4H 5H")
    assert take_step(KLONDIKE, position, [Turn.DRAW], unseen=0).moves == (Turn.DRAW,)


def test_a_typed_draw_is_one_draw():
    steps, _ = play_typed(KLONDIKE, sketch("#2C 8S", stock="3H 7D 4H 5H"), "draw, draw")
    assert [step.moves for step in steps] == [(Turn.DRAW,), (Turn.DRAW,)]


def test_klondike_finishes_once_no_card_is_face_down():
    position = sketch("#KS QH", "KC", up="TS JH KD QC", stock="JS KH QS")
    move = parse_line("c1 c2")
    assert take_step(KLONDIKE, position, move).after.is_won
    unfinished = take_step(KLONDIKE, position, move, auto=False)
    assert unfinished.moves == move
    (finish,) = offered(KLONDIKE, unfinished.after, 3, TapKind.FINISH)
    assert take_tap(KLONDIKE, unfinished.after, 3, finish, auto=False).after.is_won


def test_drawing_three_finishes_only_once_the_stock_is_seen_and_comes_out():
    position = sketch("KS", up="JS KH KD JC", stock="QS QC KC")
    assert not offered(DRAW_THREE, position, 3, TapKind.FINISH)
    (finish,) = offered(DRAW_THREE, position, 0, TapKind.FINISH)
    assert apply_line(DRAW_THREE, position, finish.moves).is_won
    blocked = sketch("KS", up="JS KH KD JC", stock="KC QC QS")
    assert legal_moves(DRAW_THREE, blocked)
    assert not offered(DRAW_THREE, blocked, 0, TapKind.FINISH)


def test_the_reference_games_that_were_decided_are_finished():
    for _, _, position, _ in faults("decided-klondike-not-finished"):
        assert position.is_won
