"""The jobs that run in worker processes. Games cross over by id."""

import random
import time
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.model.advice import Advice, AdviceKind, Mistake, WinningLine
from engine import GAMES, Game, Move, Position
from engine.dealing import DEAL_NUMBERS
from engine.moving import apply_line
from engine.solver import RatedDeal, Verdict, guess, rate_deal, review, solve
from engine.solver.budget import Budget


class Question(NamedTuple):
    game_id: str
    number: int
    steps: Sequence[Sequence[Move]]
    known: Sequence[WinningLine]


class Answer(NamedTuple):
    advice: Advice
    line: WinningLine | None = None

    @property
    def is_final(self) -> bool:
        """Whether more time could not improve it."""
        advice = self.advice
        return advice.verdict is Verdict.WINNABLE or bool(advice.mistake or advice.never_winnable)


def positions_along(game: Game, number: int, steps: Sequence[Sequence[Move]]) -> list[Position]:
    return list(
        accumulate(
            steps, lambda here, step: apply_line(game, here, step), initial=game.deal(number)
        )
    )


def find_hint(question: Question, seconds: float) -> Answer:
    game, budget = GAMES[question.game_id], Budget.of_seconds(seconds)
    positions = positions_along(game, question.number, question.steps)
    solution = solve(game, positions[-1], budget.seconds_left)
    if solution.verdict is Verdict.LOST:
        advice, line = look_back(question, budget.seconds_left)
        return Answer(advice._replace(verdict=Verdict.LOST), line)
    if solution.verdict is Verdict.UNKNOWN:
        move = guess(game, positions[-1], set(positions))
        return Answer(Advice(AdviceKind.HINT, Verdict.UNKNOWN, move))
    advice = Advice(AdviceKind.HINT, Verdict.WINNABLE, solution.line[0])
    return Answer(advice, WinningLine(positions[-1], solution.line))


def look_back(question: Question, seconds: float) -> Answer:
    """Whether the game can still be won and, if not, where it last could."""
    game = GAMES[question.game_id]
    positions = positions_along(game, question.number, question.steps)
    found = review(game, positions, question.known, seconds)
    advice = Advice(AdviceKind.CHECK, found.verdict, reason=found.reason)
    last = found.last_winnable
    if last is None:
        return Answer(advice._replace(never_winnable=found.pinpointed))
    if found.verdict is not Verdict.WINNABLE:
        advice = advice._replace(rewind_to=last, moves_kept=sum(map(len, question.steps[:last])))
        if found.pinpointed:
            advice = advice._replace(mistake=Mistake(positions[last], question.steps[last][0]))
    return Answer(advice, WinningLine(positions[last], found.line))


def find_deals(game_id: str, difficulty: str | None, seconds: float) -> list[RatedDeal]:
    """Rate random deals until one has the difficulty wanted, or time is up."""
    deadline = time.monotonic() + seconds
    found: list[RatedDeal] = []
    while time.monotonic() < deadline:
        if deal := rate_deal(GAMES[game_id], random.SystemRandom().choice(DEAL_NUMBERS)):
            found.append(deal)
            if difficulty in (None, deal.difficulty):
                break
    return found
