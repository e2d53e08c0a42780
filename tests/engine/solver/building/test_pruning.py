"""Everything that the search leaves out, checked against a search that leaves out nothing."""

from contextlib import suppress

import pytest

from engine import legal_moves
from engine.families.building.autoplay import is_safe
from engine.families.building.referee import home_moves
from engine.solver import Verdict, solve
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.plays import plays_for
from engine.solver.building.pruning import pruner_for
from engine.solver.building.states import pack, unpack
from engine.solver.building.writing_out import as_move, taps_of
from engine.solver.packing import CODES
from tests.engine.small_games import BUILDING, EVERY_GAME, judged_positions, small_game
from tests.engine.tables import TooLargeError, can_be_won, scatter, sketch
from tests.engine.winning import follow


@pytest.mark.parametrize("name", EVERY_GAME)
def test_verdicts_agree_with_unpruned_search(name):
    game, judged = small_game(name), judged_positions(name)
    assert {winnable for _, winnable in judged} == {True, False}
    for position, winnable in judged:
        verdict, line, _ = solve(game, position, seconds=60)
        assert verdict is (Verdict.WINNABLE if winnable else Verdict.LOST), position
        if winnable:
            follow(game, position, line)


@pytest.mark.parametrize(
    ("name", "proof"),
    [
        ("bisley", "has_lost_suit"),
        ("bisley", "is_jammed"),
        ("pied-piper", "is_jammed"),
        ("bakers-dozen", "is_jammed"),
        ("perseverance", "is_jammed"),
        ("bisley-with-take-backs", "is_jammed"),
    ],
)
def test_a_proof_of_loss_fires_only_on_lost_positions(name, proof):
    game = small_game(name)
    proves_lost = getattr(pruner_for(game), proof)
    fired_on_winnable = [
        winnable
        for position, winnable in judged_positions(name)
        if not position.redeals and proves_lost(pack(game, position))
    ]
    assert set(fired_on_winnable) == {False}


def test_a_column_is_not_jammed_because_its_last_card_leaves_last():
    game = small_game("bakers-dozen")
    position = sketch("5H", "5S 4H", up="4S 3H 5D 5C")
    assert not pruner_for(game).is_jammed(pack(game, position))


def test_a_closed_group_of_columns_keeps_a_winning_play():
    game = small_game("bisley")
    packed_game, plays, pruner = (
        packed_game_for(game),
        plays_for(game, thorough=True),
        pruner_for(game),
    )
    tested = 0
    for seed in range(600):
        state = pack(game, scatter(game, seed, columns=6, cards=18))
        while automatic := packed_game.automatic(state):
            state = packed_game.move(state, automatic)
        needed = pruner.needed(state, plays(state))
        with suppress(TooLargeError):
            if len(needed) < len(plays(state)) and can_be_won(game, unpack(game, state), 300):
                results = (unpack(game, packed_game.step(state, play)) for play in needed)
                assert any(can_be_won(game, result, 300) for result in results)
                tested += 1
    assert tested >= 5


@pytest.mark.parametrize("name", BUILDING)
def test_packed_plays_are_the_engines_moves(name):
    game = small_game(name)
    packed_game = packed_game_for(game)
    for position, _ in judged_positions(name):
        start = pack(game, position)
        assert unpack(game, start) == position
        for play in plays_for(game, thorough=True)(start):
            here, state = position, start
            for tap in taps_of(packed_game, start, play):
                move = as_move(packed_game, state, tap)
                assert move in legal_moves(game, here)
                here, state = game.after(here, move), packed_game.move(state, tap)
                assert state == pack(game, here)


@pytest.mark.parametrize("name", BUILDING)
def test_the_same_cards_are_safe_as_in_autoplay(name):
    game = small_game(name)
    for position, _ in judged_positions(name):
        wanted = pack(game, position)[1]
        for move in home_moves(game, position):
            if not position.redeals and not (position.waste and game.stock.draw > 1):
                card = CODES[position.lead_card(move)]
                assert packed_game_for(game).is_safe(card, wanted) == is_safe(game, position, move)
