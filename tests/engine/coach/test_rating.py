import random
from collections import Counter
from dataclasses import replace
from importlib.resources import files
from itertools import islice

import pytest

from benchmarks.judges import judges_moves
from engine import GAMES
from engine.cards import Pack
from engine.coach import (
    Difficulty,
    find_starter_deals,
    format_starter_deals,
    rate_deal,
    starter_count,
    starter_deals,
)
from engine.coach.rating import FEWEST_TAPS
from engine.rules.dealing import DealPattern, rows
from engine.rules.vocabulary import Runs, Space
from engine.solver import Verdict, has_proven_par, shortest, solve
from engine.solver.dispatch import method_for
from engine.solver.spider.players import has_kind_rows
from tests.engine.examples import every_game_at_length
from tests.engine.winning import follow

BISLEY = GAMES["bisley"]
NEW_GAME = replace(GAMES["bakers-dozen"], id="new", runs=Runs.ALWAYS, space=Space.ANYTHING)


@every_game_at_length
def test_shipped_deals_win_and_agree_with_autoplay(game):
    deals = starter_deals(game)
    share = starter_count(game) // len(Difficulty)
    assert Counter(deal.difficulty for deal in deals) == dict.fromkeys(Difficulty, share)
    assert len({deal.number for deal in deals}) == len(deals)
    for deal in deals:
        assert len(follow(game, game.deal(deal.number), deal.line)) > FEWEST_TAPS
        assert deal.par == len(deal.line)
    proofs = {True, False} if game.id == "pyramid" else {has_proven_par(game)}
    assert {deal.par_is_proven for deal in deals} == proofs


@every_game_at_length
def test_shipped_deals_are_what_the_solver_finds_today(game):
    """If this fails after a change to the search, remake the files."""
    shipped = (files("engine.coach") / "deals" / f"{game.id}.txt").read_text(encoding="ascii")
    assert format_starter_deals(starter_deals(game)) == shipped
    assert list(islice(find_starter_deals(game), 1)) == starter_deals(game)[:1]


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["golf", "spider-1"])
def test_another_player_wins_more_easy_deals_than_hard_where_wins_are_few_or_slow(game_id):
    game, chance = GAMES[game_id], random.Random(1)
    deals = [deal for deal in starter_deals(game) if deal.difficulty is not Difficulty.MEDIUM]
    wins = Counter(
        deal.difficulty for deal in deals if judges_moves(game, game.deal(deal.number), chance)
    )
    assert wins[Difficulty.EASY] > wins[Difficulty.HARD]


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


@pytest.mark.parametrize("game", [BISLEY, GAMES["bisley-12"]], ids=lambda game: game.id)
def test_a_proven_par_is_the_shortest_line(game):
    for deal in starter_deals(game)[:5]:
        assert shortest(game, game.deal(deal.number), 60) == (Verdict.WINNABLE, deal.line, True)


@pytest.mark.parametrize(
    ("game_id", "number", "positions"),
    [("bisley", starter_deals(BISLEY)[0].number, 5), ("tripeaks", 511114466, 300)],
)
def test_a_deal_whose_par_cannot_be_proven_has_no_rating(monkeypatch, game_id, number, positions):
    method = method_for(GAMES[game_id])
    monkeypatch.setattr(method, "grading", method.grading._replace(par_positions=positions))
    assert rate_deal(GAMES[game_id], number) is None


class SetPlayer:
    def __init__(self, *results):
        self.results = iter(results)

    def win(self, start, chance):
        return next(self.results)


def test_a_deal_that_always_beats_one_player_is_not_easy(monkeypatch):
    def rating_with(*results):
        players = [SetPlayer(*games) for games in results]
        method = method_for(BISLEY)
        monkeypatch.setattr(
            method, "grading", method.grading._replace(players=players, careless=None)
        )
        return rate_deal(BISLEY, starter_deals(BISLEY)[0].number).difficulty

    assert rating_with(*[(True, False, True, True)] * 4, [True] * 4) is Difficulty.EASY
    assert rating_with(*[[True] * 4] * 4, [False] * 4) is Difficulty.MEDIUM


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["bisley", "klondike-3", "freecell", "tripeaks", "pyramid"])
def test_what_is_wanted_never_changes_a_rating(game_id):
    game = GAMES[game_id]
    for deal in {deal.difficulty: deal for deal in starter_deals(game)}.values():
        assert rate_deal(game, deal.number) == deal
        assert rate_deal(game, deal.number, set(Difficulty) - {deal.difficulty}) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    "game_id",
    ["bisley", "bisley-12", "klondike", "klondike-3", "batsford", "martha", "tripeaks", "pyramid"],
)
def test_another_player_wins_fewer_deals_at_each_level(game_id):
    game, chance = GAMES[game_id], random.Random(1)
    deals = starter_deals(game) * 3
    wins = Counter(
        deal.difficulty for deal in deals if judges_moves(game, game.deal(deal.number), chance)
    )
    easy, medium, hard = (wins[level] for level in Difficulty)
    assert easy > medium > hard
    assert easy >= len(deals) / len(Difficulty) / 2


@pytest.mark.parametrize(("losses", "expected"), [(6, Difficulty.EASY), (7, Difficulty.MEDIUM)])
def test_an_easy_deal_must_forgive_a_careless_player(monkeypatch, losses, expected):
    method, player = method_for(BISLEY), SetPlayer(*[None] * losses, *["won"] * (16 - losses))
    careless = method.grading.careless._replace(player=player)
    monkeypatch.setattr(method, "grading", method.grading._replace(careless=careless))
    easy = next(deal for deal in starter_deals(BISLEY) if deal.difficulty is Difficulty.EASY)
    assert rate_deal(BISLEY, easy.number).difficulty is expected


def test_an_easy_two_suit_spider_has_rows_that_join_in_suit(monkeypatch):
    game = GAMES["spider-2"]
    easy = next(deal for deal in starter_deals(game) if deal.difficulty is Difficulty.EASY)
    assert has_kind_rows(game.deal(easy.number))
    assert 1 <= sum(map(has_kind_rows, map(game.deal, range(1, 501)))) <= 25
    monkeypatch.setattr("engine.solver.spider.players._KIND_JOINS", 60)
    assert rate_deal(game, easy.number, [Difficulty.EASY]) is None
