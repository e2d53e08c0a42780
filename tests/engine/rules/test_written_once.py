"""A rule is written once: every part plays by it, or the game is refused."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

import engine
from engine import GAMES, BuildingGame, Card, legal_moves, parse_move
from engine.cards import Pack
from engine.coach.reasons import reason_for_loss
from engine.errors import DeclarationError
from engine.families.clearing.shapes import side_by_side
from engine.puzzles import puzzle_at
from engine.rules.dealing import DealPattern, rows
from engine.rules.vocabulary import (
    TURN_WASTE_OVER,
    Build,
    Foundations,
    Ranks,
    Runs,
    Space,
    Stock,
    Suits,
)
from engine.solver import Verdict, solve
from engine.solver.spider import SpiderMethod
from engine.taps.dead_ends import dead_end
from tests.engine.small_games import EVERY_GAME, NEW_GAMES, NewRuns, judged_positions, small_game
from tests.engine.tables import TooLargeError, can_be_won, sketch, small
from tests.engine.winning import follow

ROOT = Path(engine.__file__).parents[1]
PERSEVERANCE, PYRAMID = GAMES["perseverance"], GAMES["pyramid"]


def test_only_the_vocabulary_and_the_games_name_a_rule():
    naming = {
        path.relative_to(ROOT).as_posix()
        for package in ("engine", "render", "bot")
        for path in (ROOT / package).rglob("*.py")
        if path.parent.name != "games"
        and re.search(r"\b(Runs|Space|Ranks|Suits)\.[A-Z]", path.read_text("utf-8"))
    }
    assert naming == {"engine/rules/vocabulary.py", "engine/families/spider/rules.py"}


def test_a_rule_that_is_named_but_not_written_fails_loudly():
    ace, build = Card.parse("AS"), GAMES["klondike"].build
    with pytest.raises(AssertionError):
        Runs.joins("new", build, ace, ace)
    with pytest.raises(AssertionError):
        Runs.longest("new", 0, 0)
    with pytest.raises(AssertionError):
        Space.takes("new", ace, Pack())


def test_yukon_deals_are_solved_as_the_unpruned_search_solves_them():
    game = replace(small(EVERY_GAME["yukon"], king=3), layout=DealPattern(rows(6, columns=2)))
    plain, verdicts = replace(game, runs=Runs.ALWAYS), set()
    for position in map(game.deal, range(1, 41)):
        winnable = can_be_won(game, position)
        verdict, line, _ = solve(game, position, seconds=60)
        assert verdict is (Verdict.WINNABLE if winnable else Verdict.LOST), position
        if winnable:
            follow(game, position, line)
        verdicts.add((winnable, can_be_won(plain, position)))
    assert verdicts == {(False, False), (True, False), (True, True)}


@pytest.mark.slow
@pytest.mark.parametrize("name", NEW_GAMES)
def test_autoplay_and_dead_ends_are_right_under_rules_that_no_listed_game_has(name):
    game, settled = small_game(name), 0
    for position, winnable in judged_positions(name):
        if winnable:
            assert dead_end(game, position, 0) is None, position
            moves, then = game.autoplay(position, None)
            with suppress(TooLargeError):
                assert not moves or can_be_won(game, then, 300), position
                settled += bool(moves)
    assert settled


def test_autoplay_keeps_a_card_that_a_buried_one_must_carry_others_to():
    game = small(EVERY_GAME["yukon"], king=4)
    # 2♠ is wanted at home but buried, and could carry 4♠ to 3♥.
    position = sketch("3H", "#4H 2S 4S", up="2H AS 4D 4C")
    assert parse_move("c1 up") in legal_moves(game, position)
    assert not game.is_safe(position, parse_move("c1 up"))


def test_a_space_that_takes_no_card_can_still_make_room_for_a_run():
    game = small(EVERY_GAME["room-but-no-spaces"], king=4)
    position = sketch("AS 3S 2S", "3H", "4H", "4S", up="2H 4D 4C")
    assert can_be_won(game, position)
    assert solve(game, position, seconds=60).verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    ("game_id", "change", "cause"),
    [
        ("klondike", {"stock": Stock(draw=0)}, "at least one card"),
        ("klondike", {"stock": None}, "no waste to turn over"),
        ("klondike", {"pack": Pack(suits="CCHH")}, "four suits"),
        ("klondike", {"pack": Pack(decks=2)}, "a foundation for each deck"),
        ("klondike", {"foundations": Foundations(up=0, down=1)}, "one going up"),
        ("capricieuse", {"foundations": Foundations(up=2, down=2)}, "a foundation for each deck"),
        ("capricieuse", {"foundations": Foundations(up=2)}, "kings are dealt"),
        ("freecell", {"layout": GAMES["golf"].layout}, "no waste to start"),
        ("perseverance", {"redeal": replace(PERSEVERANCE.redeal, limit=None)}, "no limit"),
        ("spider-2", {"build": Build(Ranks.DOWN, Suits.SAME)}, "any suit"),
        ("spider-2", {"stock": Stock(draw=3)}, "each column"),
        ("spider-2", {"redeal": TURN_WASTE_OVER}, "no redeal"),
        ("spider-2", {"layout": DealPattern(rows(5, columns=10), aces_up=True)}, "its columns"),
        ("golf", {"redeal": PYRAMID.redeal}, "no redeal"),
        ("golf", {"stock": Stock(draw=3)}, "one card at a time"),
        ("golf", {"shape": side_by_side(6)}, "a spot for each column"),
        ("golf", {"layout": DealPattern(rows(5, columns=7))}, "start the waste"),
        ("golf", {"layout": DealPattern(rows(5, columns=7), aces_up=True)}, "no foundations"),
        ("pyramid", {"layout": DealPattern(rows(2, columns=28))}, "one card each"),
        ("pyramid", {"redeal": TURN_WASTE_OVER}, "a limited number"),
        ("pyramid", {"redeal": PERSEVERANCE.redeal}, "only turn the waste over"),
        ("pyramid", {"pack": Pack(decks=2)}, "one of each card"),
    ],
)
def test_a_game_that_some_part_could_not_handle_is_refused_when_declared(game_id, change, cause):
    with pytest.raises(DeclarationError, match=f"'{game_id}'.*{cause}"):
        replace(GAMES[game_id], **change)


def test_the_solver_refuses_a_subclass_since_its_rules_may_differ():
    @dataclass(frozen=True, kw_only=True, eq=False)
    class NothingMoves(BuildingGame):
        def legal_moves(self, position):
            return []

    parts = ("id", "name", "pitch", "layout", "build", "runs", "space")
    game = NothingMoves(**{part: getattr(GAMES["martha"], part) for part in parts})
    with pytest.raises(TypeError, match="no method for a NothingMoves"):
        solve(game, game.deal(1), seconds=60)


def test_the_solver_refuses_a_spider_whose_runs_it_does_not_know(monkeypatch):
    game = GAMES["spider-2"]
    monkeypatch.setattr("engine.families.spider.rules.follows_in_suit", game.build.allows)
    with pytest.raises(ValueError, match="cannot follow 'spider-2'"):
        SpiderMethod(game)


@pytest.mark.parametrize(
    "change", [{"runs": NewRuns.YUKON}, {"space": Space.KING}, {"foundations": Foundations(1, 1)}]
)
def test_a_game_with_moves_that_puzzles_lack_has_no_puzzles(change):
    game = replace(GAMES["bisley"], **change)
    with pytest.raises(ValueError, match="a puzzle cannot have"):
        puzzle_at(game, game.deal(1))


def test_a_card_is_not_called_unpaired_while_its_partner_lies_in_a_pile():
    game = replace(PYRAMID, shape=side_by_side(3), layout=DealPattern(rows(2, columns=3)))
    position = game.position_type(*sketch("6C", "7D 5H", "8S"))
    assert can_be_won(game, position)
    assert reason_for_loss(game, position) is None
