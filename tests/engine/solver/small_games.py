"""Games small enough to search with no pruning, and what that search says of their positions."""

from dataclasses import replace
from functools import cache

from engine import GAMES
from engine.rules import TURN_WASTE_OVER, Foundations, Space, Stock
from tests.engine.tables import TooLargeError, can_be_won, scatter, small

# Mixtures of rules that no shipped game has, standing in for games yet to be declared.
NEW_GAMES = {
    "two-passes": replace(GAMES["klondike"], redeal=replace(TURN_WASTE_OVER, limit=1)),
    "one-pass-in-threes": replace(GAMES["klondike"], redeal=None, stock=Stock(draw=3)),
    "bisley-with-spaces": replace(GAMES["bisley"], space=Space.KING),
    "bisley-with-take-backs": replace(GAMES["bisley"], foundations=Foundations(up=1, down=1)),
}

# The king, and how many columns and cards to scatter: chosen so that wins and losses both occur.
SIZES = {
    "bisley": (7, 6, 20),
    "pied-piper": (6, 3, 14),
    "batsford": (5, 2, 16),
    "bakers-dozen": (5, 4, 10),
    "capricieuse": (4, 2, 10),
    "martha": (4, 3, 9),
    "perseverance": (5, 4, 10),
    "klondike": (4, 2, 10),
    "klondike-3": (4, 2, 10),
    "freecell": (4, 2, 9),
    "two-passes": (4, 2, 10),
    "one-pass-in-threes": (4, 2, 10),
    "bisley-with-spaces": (6, 4, 16),
    "bisley-with-take-backs": (5, 3, 12),
}


@cache
def small_game(name, king=None):
    return small({**GAMES, **NEW_GAMES}[name], king=king or SIZES[name][0])


@cache
def judged_positions(name, count=50, limit=300):
    """Positions of `small_game(name)`, each with whether it can be won."""
    game, (_, columns, cards) = small_game(name), SIZES[name]
    judged = []
    for seed in range(count):
        position = scatter(game, seed, columns=columns, cards=cards)
        try:
            judged.append((position, can_be_won(game, position, limit)))
        except TooLargeError:
            continue
    return judged
