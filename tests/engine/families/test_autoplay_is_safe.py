"""Autoplay against exhaustive search: it must never turn a winnable position into a lost one."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from engine import GAMES
from engine.apply import apply_line
from engine.cards import Pack
from engine.families.building.autoplay import all_home, all_home_is_safe
from engine.families.building.finishing import finishing_moves
from engine.moves import Turn
from engine.rules.dealing import DealPattern, staircase
from engine.rules.vocabulary import Foundations, Suits
from engine.taps.steps import take_step
from tests.engine.examples import every_building_game, every_game, every_game_at_length
from tests.engine.tables import (
    TooLargeError,
    can_be_won,
    scatter,
    small,
    with_hidden_cards_shuffled,
)

FEWEST_TABLES, MOST_TABLES = 400, 3_000
WINS_WANTED = 25
SEARCH_LIMIT = 200


def harm(game, before, then):
    """Whether going from one position to the other loses a game that could be won, if known."""
    try:
        if can_be_won(game, then, SEARCH_LIMIT):
            return "still winnable"
        return "spoilt" if can_be_won(game, before, SEARCH_LIMIT) else "lost anyway"
    except TooLargeError:
        return "undecided"


def unasked(game, position):
    """Where autoplay leads, or else the turns of the stock that are made for the player."""
    moves, then = game.autoplay(position, None)
    turns = [] if moves else game.forced_turns(position, len(position.stock))
    return apply_line(game, then, turns)


def audits(game):
    """For each position where autoplay acts and leaves work to do, what the search makes of it.

    The tables are cramped, since with room to spare even a reckless move does no harm.
    """
    wins = 0
    for seed in range(MOST_TABLES):
        if seed >= FEWEST_TABLES and wins >= WINS_WANTED:
            return
        little = small(game, king=6 + seed % 2)
        position = scatter(little, seed, columns=3 if seed % 5 == 0 else 2, cards=6 + seed % 3)
        then = unasked(little, position)
        if then == position or then.is_won:
            continue
        verdict = harm(little, position, then)
        wins += verdict == "still winnable"
        yield verdict


@every_game_at_length
def test_autoplay_never_spoils_a_winnable_position(game):
    found = Counter(audits(game))
    assert found["spoilt"] == 0
    assert found["still winnable"] >= WINS_WANTED


@pytest.mark.slow
@every_building_game
def test_the_same_check_catches_a_reckless_rule(game, monkeypatch):
    monkeypatch.setattr(
        "engine.families.building.autoplay.is_safe", lambda game, position, move: True
    )
    # Building in suit with no take-backs, every foundation move really is safe.
    harmless = game.build.suits is Suits.SAME and not game.foundations.take_back
    assert ("spoilt" in audits(game)) != harmless


@every_game
def test_autoplay_does_not_look_at_hidden_cards(game):
    """Its first move is made before anything is turned up, so cannot depend on what is."""
    little, acted = small(game, king=5), 0
    for seed in range(100):
        position = scatter(little, seed, columns=4, cards=10)
        twin = with_hidden_cards_shuffled(position, seed)
        first, twins_first = (
            little.autoplay(each, None)[0][:1] or little.forced_turns(each, len(each.stock))[:1]
            for each in (position, twin)
        )
        assert twins_first == first
        acted += len(first)
    assert acted >= 10


def small_tables(game, count):
    for seed in range(count):
        little = small(game, king=5 + seed % 2)
        yield little, scatter(little, seed, columns=2 + seed % 2, cards=7 + seed % 3)


def automatic_draws(game):
    """What the search makes of each first draw that sets off more, in deals of one small deck."""
    little = replace(
        small(game, king=4),
        pack=Pack(king=4),
        foundations=Foundations(),
        layout=DealPattern(staircase(columns=3)),
    )
    for position in map(little.deal, range(1, 600)):
        plain = take_step(little, position, [Turn.DRAW])
        drawn = take_step(little, position, [Turn.DRAW], unseen=len(position.stock))
        if drawn != plain:
            yield harm(little, plain.after, drawn.after)


@pytest.mark.parametrize("game_id", ["batsford", "klondike", "klondike-3"])
def test_drawing_unasked_never_spoils_a_winnable_position(game_id):
    found = Counter(automatic_draws(GAMES[game_id]))
    assert found["spoilt"] == 0
    assert found["still winnable"] >= 10


def test_the_same_check_catches_reckless_drawing(monkeypatch):
    monkeypatch.setattr(
        "engine.families.building.game.changes_nothing", lambda position, move: True
    )
    assert "spoilt" in automatic_draws(GAMES["batsford"])


@pytest.mark.slow
@every_building_game
def test_all_home_never_spoils_a_position_when_called_safe(game):
    found = Counter()
    for little, position in small_tables(game, 400):
        moves = all_home(little, position)
        if moves and all_home_is_safe(little, position):
            found[harm(little, position, apply_line(little, position, moves))] += 1
    assert found["spoilt"] == 0
    assert found["still winnable"] >= 10


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["klondike", "klondike-3"])
def test_a_game_is_finished_only_if_every_order_of_its_unseen_cards_wins(game_id):
    finished = 0
    for little, position in small_tables(GAMES[game_id], 1_500):
        for unseen in {0, len(position.stock)}:
            if position.stock and finishing_moves(little, position, unseen):
                finished += 1
                for order in permutations(position.stock[:unseen]):
                    twin = position._replace(stock=order + position.stock[unseen:])
                    assert can_be_won(little, twin)
                    assert apply_line(little, twin, finishing_moves(little, twin, unseen)).is_won
    assert finished >= 25
