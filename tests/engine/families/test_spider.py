from dataclasses import replace

import pytest

from engine import GAMES, PositionError, position_from_json, position_to_json
from engine.cards import Pack
from engine.families.spider.rules import SpiderRule
from engine.moves import Turn, format_line, parse_line
from engine.notation.labels import tap_label
from engine.taps.dead_ends import DeadEnd, dead_end
from engine.taps.steps import take_step
from tests.engine.examples import legal, meaning, played
from tests.engine.tables import can_be_won, sketch

SPIDER = GAMES["spider-2"]
TO_THREE = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C"


def labels(position):
    offered = SPIDER.taps(position, len(position.stock))
    return [[tap_label(SPIDER, position, tap) for tap in group] for group in offered]


def tapped(position, line, game=SPIDER):
    return format_line(take_step(game, position, parse_line(line), unseen=99).moves)


def test_any_suit_builds_but_only_one_suit_moves():
    position = sketch("8H 7C 6C", "9H", "8C", "7H")
    assert legal("spider-2", position) == {"c1:2 c3", "c1 c4", "c3 c2", "c4 c3"}


def test_a_draw_deals_a_row_but_not_onto_a_space():
    position = sketch("KC", "KH", stock="2C 3C 4C 5C")
    assert played("spider-2", position, "draw") == sketch("KC 5C", "KH 4C", stock="2C 3C")
    refusal = SPIDER.refusal(sketch("KC KH", "", stock="2C 3C"), Turn.DRAW)
    assert refusal.sentence() == "You can't draw while a column is empty."


def test_the_board_says_why_it_cannot_draw_and_that_a_run_is_waiting():
    assert SPIDER.reminder(sketch("KC KH", "", stock="2C 3C")) is SpiderRule.FILL_SPACES_FIRST
    assert SPIDER.reminder(sketch("KC KH", "")) is None
    finished = sketch(f"#5H {TO_THREE} 2C AC", "#9H KC")
    assert SPIDER.reminder(finished) is SpiderRule.RUN_IS_WAITING
    assert labels(finished)[1][0].startswith("K♣ (1) → home")


def test_a_score_counts_cards_that_lie_in_suit_and_never_falls_as_a_run_goes_home():
    def placed(position):
        return SPIDER.cards_placed(position) + position.cards_left - SPIDER.cards_to_go

    assert placed(sketch("#9C 8C 7C 6H 5H 4H", "KC")) == 3
    finished = sketch(f"#5H {TO_THREE} 2C AC", "KH")
    home = played("spider-2", finished, "c1:13 up")
    assert SPIDER.cards_placed(home) == SPIDER.cards_placed(finished) + 1


def test_the_tap_that_finishes_a_run_sends_it_home():
    position = sketch(f"#5H {TO_THREE}", "#9H 2C AC", "KH")
    assert labels(position) == [[], ["2♣ → 3♣ → home"], ["2♣ → 3♣", "Q♣ → K♥"]]
    line = meaning("spider-2", position, "2♣ → 3♣ → home")
    assert line == "c2:2 c1,c1:13 up"
    end = played("spider-2", position, line)
    assert end == sketch("5H", "9H", "KH", up="KC")
    assert SPIDER.progress(end).sentence() == "1 of 8 runs finished."


def test_that_tap_never_leaves_too_few_cards_to_draw_on():
    position = sketch(TO_THREE, "9H 2C AC", "KH", stock="2H 3H 4H")
    assert labels(position)[1] == ["2♣ → 3♣"]


def test_a_finished_run_can_be_needed_so_autoplay_leaves_it():
    little = replace(SPIDER, pack=Pack(king=4, suits="CCC"))
    position = sketch("2C 3C 3C", "", "4C AC", "2C 4C AC 4C 3C 2C AC")
    assert can_be_won(little, position)
    assert not can_be_won(little, little.after(position, *parse_line("c4:4 up")))
    assert little.autoplay(position, 0) == ([], position)


def test_a_run_goes_by_itself_once_the_game_is_decided():
    position = sketch(TO_THREE, "2C AC", TO_THREE, "2C", "AC")
    assert tapped(position, "c2:2 c1") == "c2:2 c1,c1:13 up"
    assert played("spider-2", position, meaning("spider-2", position, "finish")).is_won


def test_the_stock_is_drawn_when_no_card_can_move():
    position = sketch("#KH 5C", "6H", stock="8C 9C KC KC")
    assert tapped(position, "c1 c2") == "c1 c2,draw,draw"


def test_useful_moves_come_first_and_idle_ones_are_rare():
    position = sketch("#2H 7C", "8H", "8C", "JH TC", "JC", "KH 4H 3H", "4C")
    _, likely, rare = labels(position)
    assert likely == ["7♣ → 8♣", "10♣ → J♣", "7♣ → 8♥"]
    assert rare == ["3♥ → 4♣"]


def test_a_space_that_blocks_the_stock_always_has_a_button():
    assert labels(sketch("8C 7C", "", stock="2H 3H"))[:2] == [[], ["7♣ → space"]]


@pytest.mark.parametrize(
    ("position", "verdict"),
    [
        (sketch("#2C 5C", "9C"), DeadEnd.NO_MOVES),
        (sketch("#2C 6C 5C", "#3C 6H"), DeadEnd.ONLY_CIRCLES),
        (sketch("#2C 5C", "6H"), None),
        (sketch("#2C 5C", "9C", stock="2H 3H"), None),
        (sketch("5C", "", "", stock="2H 3H 4H"), DeadEnd.ONLY_CIRCLES),
    ],
)
def test_dead_ends(position, verdict):
    assert dead_end(SPIDER, position) is verdict


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("7c 8h", "c1:2 c2"), ("1 3", "c1:2 c3"), ("7c", "ambiguous"), ("7c home", "illegal")],
)
def test_typing(typed, meant):
    assert meaning("spider-2", sketch("7C 6C", "8H", "8C"), typed) == meant


@pytest.mark.parametrize(
    ("changes", "fault"),
    [({"up": ["QC"]}, "a king for each"), ({"stock": ["2C"]}, "whole rows of 10")],
)
def test_an_impossible_position_is_refused(changes, fault):
    with pytest.raises(PositionError, match=fault):
        position_from_json(SPIDER, position_to_json(SPIDER, SPIDER.deal(1)) | changes)
