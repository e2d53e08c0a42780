"""The unseen card that made a sensible choice lose. Only for a game that is over."""

import random
from typing import NamedTuple

from engine.cards import Card
from engine.coach.choices import Choice
from engine.coach.luck import dealt_again, unseen_cards
from engine.game import Game
from engine.moves import Zone
from engine.solver.budget import Budget
from engine.solver.dispatch import method_for
from engine.solver.method import Verdict
from engine.taps.finding import take_tap

_WINS_TO_NAME, _MISSES_TO_CLEAR = 3, 5
_POSITIONS_A_SWAP, _POSITIONS_IN_ALL = 1500, 50_000


class BadCard(NamedTuple):
    card: Card
    under: Card | None = None
    """The face-up card that lay on its pile."""
    in_stock: int = 0
    """Its place in the stock, counting from 1 at the top."""


def bad_card(game: Game, choice: Choice, deadline: float) -> BadCard | None:
    """One that was in the wrong place: swap it with another unseen card, and the tap often wins."""
    position, unseen, tap = choice.alone(game)[:3]
    cards, chance, spent = unseen_cards(position, unseen), random.Random(0), 0
    for index, suspect in _suspects(choice.alone(game), cards):
        partners = [at for at, card in enumerate(cards) if card.rank != suspect.card.rank]
        wins = misses = 0
        for partner in sorted(partners, key=lambda _at: chance.random()):
            swapped = cards.copy()
            swapped[index], swapped[partner] = cards[partner], cards[index]
            step = take_tap(game, dealt_again(position, unseen, swapped), unseen, tap, auto=False)
            budget = Budget(deadline, min(_POSITIONS_A_SWAP, _POSITIONS_IN_ALL - spent))
            is_won = method_for(game).search(step.after, budget).verdict is Verdict.WINNABLE
            wins, misses, spent = wins + is_won, misses + (not is_won), spent + budget.spent
            if wins == min(_WINS_TO_NAME, len(partners)):
                return suspect
            if misses == _MISSES_TO_CLEAR:
                break
    return None


def _suspects(choice: Choice, cards: list[Card]) -> list[tuple[int, BadCard]]:
    """Each with its index in `cards`: first those that the tap covered, then the nearest."""
    position, target = choice.position, choice.tap.target
    ranked: list[tuple[tuple[bool, int], BadCard]] = []
    for index, column in enumerate(position.columns):
        hidden = [card.turned_up() for card in column if card.face_down]
        cover = next((card for card in column if not card.face_down), None)
        is_covered = bool(target and (target.zone, target.column) == (Zone.COLUMN, index))
        ranked += [
            ((not is_covered, len(hidden) - depth), BadCard(card, cover))
            for depth, card in enumerate(hidden)
        ]
    for depth, card in enumerate(cards[len(ranked) :]):
        place = len(position.stock) - depth
        ranked.append(((True, place), BadCard(card, in_stock=place)))
    order = sorted(range(len(ranked)), key=lambda index: ranked[index][0])
    return [(index, ranked[index][1]) for index in order]
