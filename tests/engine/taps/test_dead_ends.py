import random
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.dead_ends import ending
from engine import GAMES, legal_moves
from engine.cards import Pack
from engine.families.building.deadlock import is_deadlocked
from engine.moves import Turn
from engine.rules.dealing import DealPattern, rows
from engine.solver.solving import can_get_on
from engine.taps.dead_ends import DeadEnd, dead_end, has_first_move, is_in_doubt
from tests.engine.examples import every_building_game, every_game_at_length
from tests.engine.faults import faults
from tests.engine.tables import (
    TooLargeError,
    can_be_won,
    scatter,
    sketch,
    small,
    with_unseen_cards_shuffled,
)


@pytest.mark.parametrize(
    ("game_id", "position", "verdict"),
    [
        ("bisley", sketch("4H 6H 5H", "", up="3H", down="7H"), DeadEnd.NO_MOVES),
        ("bisley", sketch("4H 6H", "5H", up="2H"), None),
        ("bisley", sketch("", up="KH"), None),
        ("klondike", sketch("#2C 8S 7D", "#3C 8C"), DeadEnd.ONLY_CIRCLES),
        ("klondike", sketch("#2C 8S 7D", "#3C 8C", up="7S"), None),
        ("klondike", sketch("#2C 8S", waste="7D 9C"), None),
        ("klondike", sketch("#2C 8S", waste="4D 9C"), DeadEnd.ONLY_CIRCLES),
        ("klondike", sketch("#2C 8S", stock="4D"), None),
        ("klondike", sketch("#2C 3S", up="2H"), DeadEnd.ONLY_CIRCLES),
        ("batsford", sketch("#2C 8S", waste="7D 9C"), DeadEnd.NO_MOVES),
        ("perseverance", sketch("2C KC", redeals=1), None),
        ("perseverance", sketch("2C KC"), DeadEnd.NO_MOVES),
        ("freecell", sketch("AC 9C", reserve="2S 3S 4S 5S"), DeadEnd.NO_MOVES),
    ],
)
def test_verdicts(game_id, position, verdict):
    assert dead_end(GAMES[game_id], position) is verdict


def walk(game, seed):
    """The positions along a few random moves from a cramped table."""
    chance, position = random.Random(seed), scatter(game, seed, columns=2, cards=12)
    for _ in range(8):
        yield position
        if moves := legal_moves(game, position):
            position = game.after(position, chance.choice(moves))


@every_game_at_length
def test_a_dead_end_can_never_be_won(game):
    game = small(game, king=8)
    positions = (position for seed in range(600) for position in dict.fromkeys(walk(game, seed)))
    confirmed = 0
    for position in islice((found for found in positions if dead_end(game, found, 0)), 25):
        with suppress(TooLargeError):
            assert not can_be_won(game, position, limit=300), position
            confirmed += 1
    assert confirmed >= 10


def gets_on(game, start, limit=300):
    """Whether any moves at all turn a card up or get more cards home."""
    face_down = start.cards_hidden - len(start.stock)
    waiting, seen = [start], {start}
    while waiting:
        here = waiting.pop()
        if here.cards_left < start.cards_left or here.cards_hidden - len(here.stock) < face_down:
            return True
        following = {game.after(here, move) for move in legal_moves(game, here)} - seen
        seen |= following
        waiting += sorted(following)
        if len(seen) > limit:
            raise TooLargeError
    return False


@every_building_game
def test_nothing_gets_a_deadlocked_game_on(game):
    game = small(game, king=8)
    sizes = (14, game.pack.size - 8)
    positions = (
        scatter(game, seed, columns=3 + seed % 2, cards=sizes[seed % 3 == 0])
        for seed in range(3_000)
    )
    if game.reserve and not game.reserve.kings_only:
        # A cell takes anything, so there is never a proof.
        assert not any(is_deadlocked(game, position) for position in islice(positions, 100))
        return
    confirmed = 0
    for position in islice((found for found in positions if is_deadlocked(game, found)), 60):
        with suppress(TooLargeError):
            assert not gets_on(game, position), position
            confirmed += 1
    assert confirmed >= 10


@pytest.mark.parametrize("game_id", ["klondike", "klondike-3"])
def test_the_notice_stays_all_round_a_seen_stock(game_id):
    game, position = GAMES[game_id], sketch("#2C 8S 7D", "#3C 8C", waste="4D 9C QH 5S", up="AH")
    for _ in range(8):
        assert dead_end(game, position, unseen=0) is DeadEnd.ONLY_CIRCLES
        position = game.after(position, Turn.DRAW if position.stock else Turn.REDEAL)


@pytest.mark.parametrize(
    ("game_id", "position", "unseen", "verdict"),
    [
        ("klondike", sketch("#2C 8S", stock="4D 9C"), 1, None),
        ("klondike", sketch("#2C 8S", stock="4D 7D 9C"), 0, None),
        ("klondike-3", sketch("#2C 8S", stock="4D 7D 9C"), 0, DeadEnd.ONLY_CIRCLES),
        ("klondike", sketch("#2C 8S", "#3C 6C", up="7D"), 0, None),
        ("klondike", sketch("#2C 8S", "#3C 5C", up="7D"), 0, DeadEnd.ONLY_CIRCLES),
        ("batsford", sketch("#2C 8S", stock="4D"), 0, None),
    ],
)
def test_verdicts_that_turn_on_the_stock_or_a_take_back(game_id, position, unseen, verdict):
    assert dead_end(GAMES[game_id], position, unseen) is verdict


def test_the_reference_dead_ends_are_announced_before_and_after_a_redeal():
    for game, _, position, unseen in faults("dead-end-not-announced"):
        assert dead_end(game, position, unseen) is DeadEnd.ONLY_CIRCLES
        assert dead_end(game, game.after(position, Turn.REDEAL), unseen) is DeadEnd.ONLY_CIRCLES


def test_a_deal_with_no_first_move_is_told_apart():
    game = replace(GAMES["bakers-dozen"], pack=Pack(king=4), layout=DealPattern(rows(8, columns=2)))
    stuck = {n for n in range(1, 30) if dead_end(game, game.deal(n)) is DeadEnd.NO_MOVES}
    assert stuck
    assert stuck == {n for n in range(1, 30) if not has_first_move(game, n)}


def test_the_reference_deals_have_no_first_move():
    for game, number, position, unseen in faults("loss-on-deal-with-no-move"):
        assert not has_first_move(game, number)
        assert dead_end(game, position, unseen) is DeadEnd.NO_MOVES


@pytest.mark.parametrize(
    ("game_id", "number", "gets_on"),
    [
        ("klondike", 89, False),
        ("klondike-3", 18, False),
        ("klondike-3", 214, True),
        ("spider-1", 53, True),
        ("spider-2", 6, False),
    ],
)
def test_the_long_search_settles_a_doubt_whatever_is_face_down(game_id, number, gets_on):
    game = GAMES[game_id]
    position = ending(game, number)
    assert is_in_doubt(game, position, 0)
    assert dead_end(game, position, 0) is None
    twins = [with_unseen_cards_shuffled(position, 0, seed) for seed in range(2)]
    assert {can_get_on(game, each, seconds=60) for each in (position, *twins)} == {gets_on}
    assert can_get_on(game, position, seconds=0) is None


@every_game_at_length
def test_the_long_search_never_calls_a_winnable_game_stuck(game):
    game = small(game, king=5)
    positions = (position for seed in range(200) for position in dict.fromkeys(walk(game, seed)))
    # It is asked only when no turn of the stock could show a card or be the last.
    asked = (each for each in positions if not (each.stock or each.redeals or each.is_won))
    confirmed = 0
    for position in islice((each for each in asked if can_get_on(game, each, 60) is False), 15):
        with suppress(TooLargeError):
            assert not can_be_won(game, position, limit=300), position
            confirmed += 1
    assert confirmed
