"""Luck or mistake: judging a choice by what its player could see.

The unseen cards are dealt again many times, and a simulated player plays each deal out after the
tap made and after each rival. Solving those deals instead would let the player peek.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain, count, cycle, islice
from math import sqrt
from typing import NamedTuple

from engine.apply import apply_line
from engine.cards import Card
from engine.coach.choices import Choice
from engine.coach.reasons import reason_for_loss
from engine.game import Game
from engine.moves import Turn
from engine.offers import Tap, TapKind
from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.dispatch import method_for
from engine.taps.concealing import BLANK, concealed
from engine.taps.dead_ends import dead_end
from engine.taps.finding import moves_of

MOST_PLAYOUTS = 3000
_FEWEST_DEALS, _ROUND = 40, 20
_DEALS_TO_SEE_A_LOSS = 8
# In standard errors. Blame takes the more proof, as every round and rival is a chance to be wrong.
_TO_BLAME, _TO_CLEAR = 3.6, 1.7


class Blame(StrEnum):
    MISTAKE = "mistake"
    UNLUCKY = "unlucky"
    UNKNOWN = "unknown"


class Odds(NamedTuple):
    """The percentage of imagined deals won after each of two taps."""

    made: int
    better: int


class Judgement(NamedTuple):
    blame: Blame
    better: Tap | None = None
    odds: Odds | None = None
    """These two are for a mistake that was made with cards unseen."""


def unseen_cards(position: Position, unseen: int) -> list[Card]:
    """In the order in which `dealt_again` lays cards out."""
    seen = concealed(position, unseen)
    pairs = zip(
        chain(*position.columns, position.stock), chain(*seen.columns, seen.stock), strict=True
    )
    return [card.turned_up() for card, shown in pairs if shown == BLANK]


def dealt_again(position: Position, unseen: int, cards: Sequence[Card]) -> Position:
    """With these cards in place of the unseen ones."""
    seen, rest = concealed(position, unseen), iter(cards)
    columns = tuple(
        tuple(next(rest).turned_down() if card == BLANK else card for card in column)
        for column in seen.columns
    )
    stock = tuple(next(rest) if card == BLANK else card for card in seen.stock)
    return position._replace(columns=columns, stock=stock)


def is_in_plain_view(position: Position, unseen: int) -> bool:
    """Whether the unseen cards, if there are any, could lie in only one way."""
    return len(set(unseen_cards(position, unseen))) <= 1


def judge_loss(game: Game, choice: Choice, budget: Budget) -> Judgement:
    """For a choice that is proven to have lost the game."""
    if is_in_plain_view(choice.position, choice.unseen) or _ties_a_knot(game, choice):
        return Judgement(Blame.MISTAKE)
    return judge(game, choice, budget)


def judge(
    game: Game, choice: Choice, budget: Budget, rivals: Sequence[Tap] | None = None
) -> Judgement:
    """Against `rivals`, by default every sensible tap. The budget counts games played out.

    The answer depends on which cards are unseen, and never on where they lie.
    """
    position, unseen, tap = choice.alone(game)[:3]
    if rivals is None:
        rivals = _rivals(game, next(_imagined(position, unseen)), unseen, tap)
    made, others = _Trial(tap), [_Trial(rival) for rival in rivals]
    is_hopeless = all(
        _is_plainly_lost(game, _after(game, deal, unseen, tap))
        for deal in islice(_imagined(position, unseen), _DEALS_TO_SEE_A_LOSS)
    )
    limit = budget.spent + MOST_PLAYOUTS
    players = cycle(method_for(game).grading.players)
    for number, deal, player in zip(count(1), _imagined(position, unseen), players):
        for trial in (made, *others):
            if budget.is_spent or budget.spent >= limit:
                return Judgement(Blame.UNKNOWN)
            budget.spent += 1
            then = _after(game, deal, unseen, trial.tap)
            if then.is_won or player.win(then, random.Random(number)):
                trial.won.add(number)
        if number < _FEWEST_DEALS or number % _ROUND:
            continue
        best = max(others, key=lambda trial: len(trial.won), default=made)
        if (is_hopeless and best.won) or best.is_clearly_better(made, number):
            odds = Odds(*(round(100 * len(trial.won) / number) for trial in (made, best)))
            return Judgement(Blame.MISTAKE, best.tap, odds)
        # Where no deal has been won yet, nothing has been learnt.
        if made.won:
            others = [trial for trial in others if trial.may_be_better(made, number)]
            if not others:
                return Judgement(Blame.UNLUCKY)
    return Judgement(Blame.UNKNOWN)


@dataclass
class _Trial:
    tap: Tap
    won: set[int] = field(default_factory=set)
    """The imagined deals that were won after it. Every tap is given the same ones."""

    def is_clearly_better(self, other: "_Trial", deals: int) -> bool:
        lead, error = self._lead(other, deals)
        return lead >= max(_TO_BLAME * error, self._slack(deals) / 2)

    def may_be_better(self, other: "_Trial", deals: int) -> bool:
        lead, error = self._lead(other, deals)
        return lead + _TO_CLEAR * error > self._slack(deals)

    def _lead(self, other: "_Trial", deals: int) -> tuple[float, float]:
        """With its standard error. Only the deals that one won and the other lost tell anything."""
        lead = len(self.won) - len(other.won)
        return lead / deals, sqrt(len(self.won ^ other.won) + 1) / deals

    def _slack(self, deals: int) -> float:
        """How far behind this a tap may be, and still do about as well."""
        return min(0.02 + len(self.won) / deals / 3, 0.1)


def _imagined(position: Position, unseen: int) -> Iterator[Position]:
    # Sorted, so that nothing is left of how the cards really lie.
    cards, chance = sorted(unseen_cards(position, unseen)), random.Random(0)
    while True:
        yield dealt_again(position, unseen, sorted(cards, key=lambda _card: chance.random()))


def _rivals(game: Game, position: Position, unseen: int, made: Tap) -> list[Tap]:
    fixed, likely, rare = game.taps(position, unseen)

    def others(taps: list[Tap]) -> list[Tap]:
        return [
            tap
            for tap in taps
            if tap.kind is not TapKind.DRAW_UNTIL_PLAYABLE and tap.moves != made.moves
        ]

    return others(likely + fixed) or others(rare)


def _after(game: Game, position: Position, unseen: int, tap: Tap) -> Position:
    return apply_line(game, position, moves_of(game, position, unseen, tap))


def _is_plainly_lost(game: Game, position: Position) -> bool:
    return bool(reason_for_loss(game, position) or dead_end(game, position))


def _ties_a_knot(game: Game, choice: Choice) -> bool:
    """The same one however the unseen cards lie, so that it could be seen coming."""
    position, unseen, tap = choice.alone(game)[:3]
    if any(isinstance(move, Turn) for move in tap.moves):
        return False
    deals = islice(_imagined(position, unseen), _DEALS_TO_SEE_A_LOSS)
    first, *others = (reason_for_loss(game, _after(game, deal, unseen, tap)) for deal in deals)
    return first is not None and all(other == first for other in others)
