"""An endless supply of deals that are in no shipped list, with known lines and no search.

One range of numbers is made to deal the cards of the shipped deals over and over again.
"""

from functools import cache
from itertools import count

from engine import GAMES, Game
from engine.coach import Difficulty, starter_deals

_BORROWED = range(987_000_000, 987_010_000)
"""No shipped deal has one of these numbers."""
_shipped = cache(starter_deals)
_tries = count()


def deal_borrowed_cards(patch):
    def deal(game, number):
        if number in _BORROWED:
            number = _lender(game, number).number
        return really_deal(game, number)

    really_deal = Game.deal
    patch.setattr(Game, "deal", deal)


def start_afresh():
    global _tries
    _tries = count()


def find_deals(game_id, terms, _seconds=0):
    """In place of the search of that name."""
    while True:
        number = _BORROWED[next(_tries)]
        deal = _lender(GAMES[game_id], number)
        if deal.par >= terms.least_par:
            return [deal._replace(number=number, difficulty=Difficulty(terms.difficulty))]


def known_deal(game, number):
    return _lender(game, number)._replace(number=number)


def supply_a_whole_process(patch):
    """Its workers are real, and would deal other cards, so they are not asked."""

    async def find(_pool, game, terms, _seconds):
        return find_deals(game.id, terms)

    deal_borrowed_cards(patch)
    patch.setattr("bot.play.games.dealer._find", find)


def _lender(game, number):
    return _shipped(game)[number % len(_shipped(game))]
