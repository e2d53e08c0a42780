"""The jobs that run in worker processes. Games cross over by id."""

import random
import time
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from bot.model.deals import Terms
from bot.model.games.advice import Advice, AdviceKind, WinningLine
from engine import GAMES, Game, Move, Position
from engine.apply import apply_line
from engine.coach import Difficulty, RatedDeal, rate_deal
from engine.coach.choices import Played
from engine.coach.hints import first_hint, guessed_hint, line_to_teach
from engine.coach.losing import Loss, find_loss
from engine.coach.luck import Blame
from engine.rules.dealing import DEAL_NUMBERS
from engine.solver import Solution, Verdict, has_proven_par, shortest
from engine.solver.budget import Budget
from engine.solver.solving import can_get_on
from engine.taps.stock import unseen_since_deal


class Question(NamedTuple):
    game_id: str
    number: int
    steps: Sequence[Sequence[Move]]
    known: Sequence[WinningLine]
    autoplay: bool

    def unseen_after(self, steps: int | None = None) -> int:
        return unseen_since_deal(GAMES[self.game_id], self.number, chain(*self.steps[:steps]))

    def played(self) -> Played:
        game = GAMES[self.game_id]
        return Played(game, game.deal(self.number), self.steps)


class Answer(NamedTuple):
    advice: Advice
    line: WinningLine | None = None
    may_shorten: bool = False
    """Whether time ran out before a hint's win was proven the shortest."""

    @property
    def is_final(self) -> bool:
        """Whether more time could not improve it."""
        advice = self.advice
        if self.may_shorten:
            return False
        if isinstance(advice.loss, Loss):
            return advice.loss.judgement.blame is not Blame.UNKNOWN
        return advice.verdict is Verdict.WINNABLE or advice.never_winnable


def positions_along(game: Game, number: int, steps: Sequence[Sequence[Move]]) -> list[Position]:
    return list(
        accumulate(
            steps, lambda here, step: apply_line(game, here, step), initial=game.deal(number)
        )
    )


def find_hint(question: Question, seconds: float) -> Answer:
    game, budget = GAMES[question.game_id], Budget.of_seconds(seconds)
    positions = positions_along(game, question.number, question.steps)
    here, unseen = positions[-1], question.unseen_after()
    found = line_to_teach(game, here, unseen, budget.seconds_left)
    if found.verdict is Verdict.LOST:
        answer = look_back(question, budget.seconds_left)
        return answer._replace(advice=answer.advice._replace(verdict=Verdict.LOST))
    if found.verdict is Verdict.UNKNOWN:
        return Answer(Advice.hint(found.verdict, guessed_hint(game, here, unseen, set(positions))))
    hint = first_hint(game, here, found.line, unseen, auto=question.autoplay)
    line = WinningLine(here, hint.line or found.line)
    may_shorten = has_proven_par(game) and not found.is_shortest
    return Answer(Advice.hint(found.verdict, hint), line, may_shorten)


def look_back(question: Question, seconds: float) -> Answer:
    """Whether the game can still be won and, if not, where it last could."""
    played = question.played()
    found, loss = find_loss(played, question.known, seconds)
    advice = Advice(AdviceKind.CHECK, found.verdict, loss=loss, reason=found.reason)
    last = found.last_winnable
    if last is None:
        return Answer(advice._replace(never_winnable=found.pinpointed))
    if found.verdict is not Verdict.WINNABLE:
        advice = advice._replace(rewind_to=last, moves_kept=played.moves_before[last])
    return Answer(advice, WinningLine(played.positions[last], found.line))


def look_for_way_on(game_id: str, position: Position, seconds: float) -> bool | None:
    return can_get_on(GAMES[game_id], position, seconds)


def find_best_line(question: Question, seconds: float) -> Solution:
    game = GAMES[question.game_id]
    return shortest(game, game.deal(question.number), seconds)


def find_deals(game_id: str, terms: Terms, seconds: float) -> list[RatedDeal]:
    """Rate random deals until one meets the terms, or time is up."""
    deadline = time.monotonic() + seconds
    wanted = [Difficulty(terms.difficulty)]
    while time.monotonic() < deadline:
        deal = rate_deal(GAMES[game_id], random.SystemRandom().choice(DEAL_NUMBERS), wanted)
        if deal and deal.par >= terms.least_par:
            return [deal]
    return []


def rate_again(game_id: str, number: int) -> RatedDeal | None:
    return rate_deal(GAMES[game_id], number)
