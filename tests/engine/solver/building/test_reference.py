"""Verdicts from another solver. Budgets count positions, so that no test depends on the clock."""

import pytest

from engine import GAMES, apply_move, parse_move, position_from_json
from engine.solver import Verdict
from engine.solver.budget import Budget
from engine.solver.building.outlines import find_win_by_outlines
from engine.solver.building.states import pack
from engine.solver.dispatch import method_for
from tests.reference import reference


def verdict_on(game, position, positions=20_000):
    return method_for(game).search(position, Budget(positions=positions)).verdict


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "positions", "share_decided"),
    [
        ("bisley", 1_000, 0.85),
        ("bisley-12", 1_000, 0.85),
        ("pied-piper", 400, 0.3),
        ("batsford", 1_500, 0.1),
    ],
)
def test_no_verdict_is_contradicted(game_id, positions, share_decided):
    game, lines = GAMES[game_id], reference(f"verdicts/{game_id}.jsonl")
    decided = 0
    for line in lines:
        verdict = verdict_on(game, position_from_json(game, line["position"]), positions)
        assert verdict is not (Verdict.LOST if line["winnable"] else Verdict.WINNABLE), line
        decided += verdict is not Verdict.UNKNOWN
    assert decided >= share_decided * len(lines)


@pytest.mark.parametrize("game_id", ["bisley", "pied-piper"])
def test_traps(game_id):
    game = GAMES[game_id]
    for line in reference(f"verdicts/traps-{game_id}.jsonl"):
        position = position_from_json(game, line["position"])
        assert verdict_on(game, position) is not Verdict.LOST, line
        for move in map(parse_move, line["losing"]):
            assert verdict_on(game, apply_move(game, position, move)) is Verdict.LOST, line


@pytest.mark.slow
@pytest.mark.parametrize(("game_id", "share_decided"), [("klondike", 0.8), ("klondike-3", 0.6)])
def test_no_verdict_of_outlines_is_contradicted(game_id, share_decided):
    game, lines = GAMES[game_id], reference(f"verdicts/{game_id}.jsonl")
    decided = 0
    for line in lines:
        start = pack(game, position_from_json(game, line["position"]))
        verdict = find_win_by_outlines(game, start, Budget(positions=1_500)).verdict
        assert verdict is not (Verdict.LOST if line["winnable"] else Verdict.WINNABLE), line
        decided += verdict is not Verdict.UNKNOWN
    assert decided >= share_decided * len(lines)
