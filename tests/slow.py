"""Parameters for a long test, of which `make test` runs a sample and `make test-slow` the rest."""

import pytest

from engine import GAMES

SAMPLE_GAMES = ("bisley", "klondike", "pyramid", "spider-1")


def slow_but_for(cases, *quick):
    assert set(quick) <= set(cases)
    return [each if each in quick else pytest.param(each, marks=pytest.mark.slow) for each in cases]


every_game_mostly_slow = pytest.mark.parametrize(
    "game",
    slow_but_for(GAMES.values(), *map(GAMES.get, SAMPLE_GAMES)),
    ids=lambda game: game.id,
)
