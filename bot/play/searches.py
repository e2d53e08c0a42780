"""The jobs that run in worker processes. Games cross over by id."""

import random
import time
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.store.records import Advice, AdviceKind, Plan
from engine import GAMES, Game, Move, Position
from engine.dealing import DEAL_NUMBERS
from engine.moving import apply_line
from engine.notation.labels import label
from engine.solver import RatedDeal, Verdict, guess, rate_deal, review, solve


class Question(NamedTuple):
    game_id: str
    number: int
    steps: Sequence[Sequence[Move]]
    known: Sequence[Plan]
    answer_by: float
    """In `time.time()`, so that a wait for a worker comes out of the search."""

    @property
    def seconds_left(self) -> float:
        return max(self.answer_by - time.time(), 0.05)


class Finding(NamedTuple):
    advice: Advice
    plan: Plan | None = None


def positions_along(game: Game, number: int, steps: Sequence[Sequence[Move]]) -> list[Position]:
    return list(
        accumulate(
            steps, lambda here, step: apply_line(game, here, step), initial=game.deal(number)
        )
    )


def find_hint(question: Question, position: Position) -> Finding:
    game = GAMES[question.game_id]
    solution = solve(game, position, question.seconds_left)
    if solution.verdict is Verdict.LOST:
        advice, plan = look_back(question)
        return Finding(advice._replace(verdict=Verdict.LOST), plan)
    if solution.verdict is Verdict.UNKNOWN:
        visited = set(positions_along(game, question.number, question.steps))
        return Finding(Advice(AdviceKind.HINT, Verdict.UNKNOWN, guess(game, position, visited)))
    advice = Advice(AdviceKind.HINT, Verdict.WINNABLE, solution.line[0])
    return Finding(advice, Plan(position, solution.line))


def look_back(question: Question) -> Finding:
    """Whether the game can still be won and, if not, where it last could."""
    game = GAMES[question.game_id]
    positions = positions_along(game, question.number, question.steps)
    found = review(game, positions, question.known, question.seconds_left)
    reason = found.reason.sentence() if found.reason else None
    advice = Advice(AdviceKind.CHECK, found.verdict, reason=reason)
    last = found.last_winnable
    if last is None:
        unwinnable = "the deal could never be won" if found.pinpointed else None
        return Finding(advice._replace(reason=unwinnable or reason))
    if found.verdict is not Verdict.WINNABLE:
        advice = advice._replace(rewind_to=last, moves_kept=sum(map(len, question.steps[:last])))
        if found.pinpointed:
            fault = label(game, positions[last], question.steps[last][0])
            advice = advice._replace(losing_move=fault)
    return Finding(advice, Plan(positions[last], found.line))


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
