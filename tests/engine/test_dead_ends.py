import random
from contextlib import suppress
from itertools import islice

import pytest

from engine import GAMES, legal_moves
from engine.dead_ends import DeadEnd, dead_end
from engine.moving import after
from tests.engine.examples import every_game
from tests.engine.tables import TooLargeError, can_be_won, scatter, sketch, small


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
            position = after(game, position, chance.choice(moves))


@every_game
def test_a_dead_end_can_never_be_won(game):
    game = small(game, king=8)
    positions = (position for seed in range(600) for position in dict.fromkeys(walk(game, seed)))
    confirmed = 0
    for position in islice((found for found in positions if dead_end(game, found)), 25):
        with suppress(TooLargeError):
            assert not can_be_won(game, position, limit=300), position
            confirmed += 1
    assert confirmed >= 10
