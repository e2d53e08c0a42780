"""Lost games, and a check on their reasons that shares no code with the solver."""

import random
from itertools import chain, count

from engine import GAMES
from engine.coach.reasons import Buried, LostSuit, Pinned
from engine.solver import Verdict, solve
from engine.taps.steps import take_step
from tests.engine.tables import TooLargeError


def lost_games(game):
    """The positions of each, from a winnable deal to the first that is lost."""
    for _number, steps in _losses(game):
        yield [steps[0].before, *(step.after for step in steps)]


def tied_in_a_knot():
    """A Bisley's number, and steps after which a card is pinned though play can go on."""
    return next(_losses(GAMES["bisley"]))


def _losses(game):
    """Its player sends home what it can, and otherwise builds at random."""
    for number in count(1):
        chance, here, steps = random.Random(number), game.deal(number), []
        while (verdict := solve(game, here, 5).verdict) is Verdict.WINNABLE:
            if here.is_won or len(steps) >= 40:
                break
            moves = game.legal_moves(here)
            homeward = [move for move in moves if move.goes_home]
            steps.append(take_step(game, here, [chance.choice(homeward or moves)]))
            here = steps[-1].after
        if verdict is Verdict.LOST and steps:
            yield number, steps


def is_borne_out(game, start, reason, limit):
    """Whether it is true after any legal moves at all. Raises `TooLargeError` past `limit`."""
    waiting, seen = [start], {_outline(start)}
    while waiting:
        here = waiting.pop()
        if not _is_true(reason, here):
            return False
        for move in game.legal_moves(here):
            there = game.after(here, move)
            if (outline := _outline(there)) not in seen:
                seen.add(outline)
                waiting.append(there)
        if len(seen) > limit:
            raise TooLargeError
    return True


def _outline(position):
    return frozenset(position.columns), frozenset(position.reserve)


def _is_true(reason, position):
    def lies_over(card, others):
        piles = (pile[: pile.index(card)] for pile in position.columns if card in pile)
        return set(others) <= set(next(piles, ()))

    match reason:
        case Buried(card, over):
            return lies_over(card, over)
        case Pinned(card, pin, hosts):
            return lies_over(pin, [card]) and not any(lies_over(pin, [host]) for host in hosts)
        case LostSuit(suit=suit):
            return any(card.suit is suit for card in chain(*position.columns, position.reserve))
    raise TypeError(reason)
