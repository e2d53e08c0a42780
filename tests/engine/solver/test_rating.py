import random
from collections import Counter
from dataclasses import replace
from importlib.resources import files
from itertools import islice

import pytest

from engine import GAMES, legal_moves
from engine.cards import Pack
from engine.dealing import DealPattern, rows
from engine.rules import Runs, Space
from engine.solver import (
    Difficulty,
    Verdict,
    find_starter_deals,
    format_starter_deals,
    rate_deal,
    solve,
    starter_count,
    starter_deals,
)
from engine.solver.rating import FEWEST_TAPS
from engine.steps import take_step
from tests.engine.solver.following import follow

BISLEY = GAMES["bisley"]
NEW_GAME = replace(GAMES["bakers-dozen"], id="new", runs=Runs.ALWAYS, space=Space.ANYTHING)
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
def test_shipped_deals_win_and_agree_with_autoplay(game):
    deals = starter_deals(game)
    share = starter_count(game) // len(Difficulty)
    assert Counter(deal.difficulty for deal in deals) == dict.fromkeys(Difficulty, share)
    assert len({deal.number for deal in deals}) == len(deals)
    for deal in deals:
        assert len(follow(game, game.deal(deal.number), deal.line)) > FEWEST_TAPS


@every_game
def test_shipped_deals_are_what_the_solver_finds_today(game):
    """If this fails after a change to the search, remake the files."""
    shipped = (files("engine.solver") / "deals" / f"{game.id}.txt").read_text(encoding="ascii")
    assert format_starter_deals(starter_deals(game)) == shipped
    assert list(islice(find_starter_deals(game), 1)) == starter_deals(game)[:1]


def test_a_new_game_ships_no_deals_but_can_rate_them():
    assert starter_deals(NEW_GAME) == []
    deal = next(find_starter_deals(NEW_GAME))
    follow(NEW_GAME, NEW_GAME.deal(deal.number), deal.line)


def test_a_lost_deal_has_no_rating():
    lost = next(n for n in range(1, 99) if solve(BISLEY, BISLEY.deal(n), 60)[0] is Verdict.LOST)
    assert rate_deal(BISLEY, lost) is None


def test_a_deal_that_wins_itself_has_no_rating():
    game = replace(BISLEY, pack=Pack(king=3), layout=DealPattern(rows(1, columns=8), aces_up=True))
    assert solve(game, game.deal(1), 60).verdict is Verdict.WINNABLE
    assert rate_deal(game, 1) is None


def greedy_player_wins(position, chance):
    """Knows nothing of the solver: makes any move that sends the most cards home."""
    visited = {position}
    for _ in range(30):
        moves = legal_moves(BISLEY, position)
        results = [take_step(BISLEY, position, [move]).after for move in moves]
        results = [result for result in results if result not in visited]
        if not results:
            break
        position = min(results, key=lambda result: (result.cards_left, chance.random()))
        visited.add(position)
    return position.is_won


def test_a_simple_player_wins_easy_deals_and_loses_hard_ones():
    chance = random.Random(1)
    wins = Counter(
        deal.difficulty
        for deal in starter_deals(BISLEY)
        if deal.difficulty is not Difficulty.MEDIUM
        and greedy_player_wins(BISLEY.deal(deal.number), chance)
    )
    assert wins[Difficulty.EASY] >= 10
    assert wins[Difficulty.HARD] <= 3
