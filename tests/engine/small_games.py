"""Games small enough to search with no pruning, and what that search says of their positions."""

import math
from dataclasses import replace
from enum import Enum, auto, nonmember
from functools import cache

from engine import GAMES
from engine.families.building import BuildingGame
from engine.families.clearing import ClearingGame
from engine.reason import Reason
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
from tests.engine.tables import TooLargeError, can_be_won, scatter, small


class NewRuns(Reason, Enum):
    """Rules for runs that no listed game has, each written only here."""

    YUKON = auto()
    IN_SUIT = auto()
    IN_TWOS = auto()

    def joins(self, build, card, beneath):
        if self is NewRuns.YUKON:
            return True
        return build.allows(card, beneath) and (
            self is NewRuns.IN_TWOS or card.suit is beneath.suit
        )

    def longest(self, free_cells, spaces):
        return 2 if self is NewRuns.IN_TWOS else math.inf


class NewSpace(Reason, Enum):
    RED = auto()

    refuses_runs = nonmember(False)

    def takes(self, card, pack):
        return card.suit.is_red


YUKON = replace(GAMES["klondike"], runs=NewRuns.YUKON, stock=None, redeal=None)

# Mixtures of rules that no shipped game has, standing in for games yet to be declared.
NEW_GAMES = {
    "two-passes": replace(GAMES["klondike"], redeal=replace(TURN_WASTE_OVER, limit=1)),
    "one-pass-in-threes": replace(GAMES["klondike"], redeal=None, stock=Stock(draw=3)),
    "bisley-with-spaces": replace(GAMES["bisley"], space=Space.KING),
    "bisley-with-take-backs": replace(GAMES["bisley"], foundations=Foundations(up=1, down=1)),
    "yukon": YUKON,
    "yukon-in-suit": replace(YUKON, build=Build(Ranks.DOWN, Suits.SAME)),
    "yukon-with-no-spaces": replace(GAMES["bakers-dozen"], runs=NewRuns.YUKON),
    "runs-in-suit": replace(GAMES["bakers-dozen"], runs=NewRuns.IN_SUIT),
    "runs-in-twos": replace(GAMES["martha"], runs=NewRuns.IN_TWOS, space=Space.KING),
    "room-but-no-spaces": replace(GAMES["bakers-dozen"], runs=Runs.AS_ROOM_ALLOWS),
    "red-spaces": replace(GAMES["martha"], space=NewSpace.RED),
}
EVERY_GAME = {**GAMES, **NEW_GAMES}
BUILDING = [name for name, game in EVERY_GAME.items() if isinstance(game, BuildingGame)]


def games_of(family):
    return [game for game in EVERY_GAME.values() if isinstance(game, family)]


def size_for(game):
    """The king, and how many columns and cards to scatter, so that wins and losses both occur."""
    if isinstance(game, ClearingGame):
        return 5, 0, 12
    if not isinstance(game, BuildingGame):
        return 4, 2, 12
    if game.foundations_meet:
        if game.build.suits is not Suits.SAME:
            return 6, 3, 14
        if game.foundations.take_back:
            return 5, 3, 12
        return (7, 6, 20) if game.space is Space.NOTHING else (6, 4, 16)
    if game.space is Space.NOTHING:
        if game.runs is NewRuns.YUKON:
            return 5, 2, 10
        return 5, 4, 10
    if game.stock:
        return (5, 2, 16) if game.pack.decks > 1 else (4, 2, 10)
    return (4, 3, 9) if game.deals_face_down else (4, 2, 9)


@cache
def small_game(name):
    game = EVERY_GAME[name]
    return small(game, king=size_for(game)[0])


@cache
def judged_positions(name, count=50, limit=300):
    """Positions of `small_game(name)`, each with whether it can be won."""
    game = small_game(name)
    _, columns, cards = size_for(game)
    judged = []
    for seed in range(count):
        position = scatter(game, seed, columns=columns, cards=cards)
        try:
            judged.append((position, can_be_won(game, position, limit)))
        except TooLargeError:
            continue
    return judged
