"""Deals with a known outcome."""

import random
from functools import cache
from itertools import chain

from engine import GAMES
from engine.coach import starter_deals
from engine.families.building.choices import choices
from engine.taps.dead_ends import dead_end
from engine.taps.steps import steps_along, take_step

BISLEY = GAMES["bisley"]
BEFORE_THE_NINE = (
    f"c7 up,c4 c2,draw,w c4,draw,c2:2 c4,c4:4 c2,{'draw,' * 4}w c2,c1 c2,{'draw,' * 3}w up,"
    f"draw,draw,w up,{'draw,' * 13}redeal,{'draw,' * 8}w c6,{'draw,' * 4}w c1,draw,w c2,c5 c2,"
    f"{'draw,' * 4}w c6,c3 c6,c3 c1,c3 up,draw,draw,w c1"
)
UNLUCKY_KLONDIKE = 668398985, f"{BEFORE_THE_NINE},w c7"
"""9♦ goes on 10♠, which has 9♥ face down under it."""


@cache
def winnable(game_id, index=0):
    """A deal number, and the steps that win it."""
    game = GAMES[game_id]
    deal = starter_deals(game)[index]
    return deal.number, steps_along(game, game.deal(deal.number), deal.line)


def taps(steps):
    return [step.moves[0] for step in steps]


@cache
def played_into_a_dead_end():
    """A winnable Bisley deal, and careless moves that leave it stuck."""
    for deal in starter_deals(BISLEY):
        position, moves = BISLEY.deal(deal.number), []
        while len(moves) < 25 and not position.is_won:
            if dead_end(BISLEY, position):
                return deal.number, moves
            likely, rare = choices(BISLEY, position)
            moves.append((rare + likely)[-1])
            position = take_step(BISLEY, position, moves[-1:]).after
    raise AssertionError("careless play won every deal")


def careless_way_to_a_dead_end(start):
    """In Bisley, from a position that can be lost."""
    chance = random.Random(0)
    while True:
        position, moves = start, []
        while len(moves) < 25 and not position.is_won:
            if dead_end(BISLEY, position):
                return moves
            moves.append(chance.choice([*chain(*choices(BISLEY, position))]))
            position = take_step(BISLEY, position, moves[-1:]).after
