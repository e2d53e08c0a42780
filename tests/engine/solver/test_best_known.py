"""Par in the games where it is not always proven."""

import random

import pytest

from benchmarks.judges import judges_moves
from engine import GAMES
from engine.coach import starter_deals
from engine.solver import Verdict, has_proven_par, solve
from engine.solver.budget import Budget
from engine.solver.dispatch import method_for
from tests.engine.small_games import EVERY_GAME, judged_positions, small_game
from tests.engine.solver.test_par import fewest_moves
from tests.engine.tables import scatter
from tests.engine.winning import follow
from tests.slow import slow_but_for

UNPROVEN = [name for name, game in EVERY_GAME.items() if not has_proven_par(game)]


def best_known(game, position, positions=200):
    found = method_for(game).search(position, Budget())
    return (
        found.best_known(Budget(positions=positions)) if found.verdict is Verdict.WINNABLE else None
    )


@pytest.mark.parametrize("name", slow_but_for(UNPROVEN, "klondike", "batsford", "spider-2"))
def test_it_wins_with_autoplay_and_is_never_longer_than_a_hints_line(name):
    game = small_game(name)
    for position in [position for position, won in judged_positions(name) if won][:6]:
        line = best_known(game, position).line
        follow(game, position, line)
        assert len(line) <= len(solve(game, position, seconds=60).line)


def test_pyramids_par_is_called_proven_only_if_no_line_at_all_is_shorter():
    game, proofs = small_game("pyramid"), []
    for seed in range(60):
        position = scatter(game, seed, columns=0, cards=12)
        if best := best_known(game, position):
            follow(game, position, best.line)
            proofs.append(best.is_proven)
            assert not best.is_proven or len(best.line) == fewest_moves(game, position), position
    assert proofs.count(True) > proofs.count(False) > 0


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["pied-piper", "klondike", "klondike-3", "martha", "pyramid"])
def test_a_plain_player_beats_no_shipped_par(game_id):
    game, chance = GAMES[game_id], random.Random(1)
    results = [
        (judges_moves(game, game.deal(d.number), chance), d.par) for d in starter_deals(game)
    ]
    assert min(moves - par for moves, par in results if moves) >= 0
