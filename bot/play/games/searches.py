"""The jobs that run in worker processes. Games cross over by id."""

import random
import time
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from bot.model.advice import Advice, AdviceKind, Mistake, WinningLine
from bot.model.deals import Terms
from bot.model.reviews import Detour, GameReview, MoveKind
from engine import GAMES, Game, Move, Position
from engine.apply import apply_line
from engine.coach import Difficulty, RatedDeal, rate_deal, review
from engine.coach.hints import first_hint, guessed_hint, line_to_teach
from engine.moves import Transfer, Turn
from engine.rules.dealing import DEAL_NUMBERS
from engine.solver import Solution, Verdict, extra_moves, has_proven_par, shortest
from engine.solver.budget import Budget
from engine.taps.following import taps_along
from engine.taps.stock import unseen_since_deal


class Question(NamedTuple):
    game_id: str
    number: int
    steps: Sequence[Sequence[Move]]
    known: Sequence[WinningLine]
    autoplay: bool

    def unseen_after(self, steps: int | None = None) -> int:
        return unseen_since_deal(GAMES[self.game_id], self.number, chain(*self.steps[:steps]))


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
    game, budget = GAMES[question.game_id], Budget.of_seconds(seconds)
    positions = positions_along(game, question.number, question.steps)
    found = review(game, positions, question.known, seconds)
    advice = Advice(AdviceKind.CHECK, found.verdict, reason=found.reason)
    last = found.last_winnable
    if last is None:
        return Answer(advice._replace(never_winnable=found.pinpointed))
    if found.verdict is not Verdict.WINNABLE:
        kept = sum(map(len, question.steps[:last]))
        advice = advice._replace(rewind_to=last, moves_kept=kept)
        if found.pinpointed:
            suspects = _suspects(game, positions[last], question.steps[last], kept)
            mistake = _culprit(game, suspects, positions[last + 1], budget)
            advice = advice._replace(mistake=mistake)
    return Answer(advice, WinningLine(positions[last], found.line))


def _suspects(
    game: Game, position: Position, step: Sequence[Move], moves_before: int
) -> list[Mistake]:
    """The moves of a losing step that could lose at all."""
    suspects: list[Mistake] = []
    for number, move in enumerate(step, moves_before + 1):
        if isinstance(move, Transfer):
            is_harmless = game.is_safe(position, move)
        else:
            # A draw after a move is autoplay's, made because there was nothing else to do.
            is_harmless = game.stock_goes_round or (
                bool(suspects) and not isinstance(step[0], Turn)
            )
        if not is_harmless or (number == moves_before + len(step) and not suspects):
            suspects.append(Mistake(number, position, move))
        position = game.after(position, move)
    return suspects


def _culprit(game: Game, suspects: list[Mistake], lost: Position, budget: Budget) -> Mistake:
    """The first card of a chain may be right, and a later one wrong."""
    if len(suspects) == 1:
        return suspects[0]
    found = review(game, [*(each.position for each in suspects), lost], (), budget.seconds_left)
    if found.pinpointed and found.last_winnable is not None:
        return suspects[found.last_winnable]
    return suspects[0]._replace(is_first_of_several=True)


def find_best_line(question: Question, seconds: float) -> Solution:
    game = GAMES[question.game_id]
    return shortest(game, game.deal(question.number), seconds)


def retrace(
    question: Question, best: Solution, answer: Answer | None, seconds: float
) -> GameReview:
    """`answer` is the coach's on a lost game."""
    game, steps = GAMES[question.game_id], question.steps
    positions = positions_along(game, question.number, steps)
    lengths = list(map(len, steps))
    extras = extra_moves(game, positions, lengths, seconds)
    detours = [
        Detour(number, position, step[0], extra)
        for number, position, step, extra in zip(
            accumulate(lengths, initial=1), positions, steps, extras, strict=False
        )
        if extra
    ]
    way_to_win = []
    if answer and answer.line:
        unseen = question.unseen_after(answer.advice.rewind_to)
        way_to_win = taps_along(game, *answer.line, unseen, auto=question.autoplay)
    kinds = Counter(MoveKind.of(game, move) for move in chain(*steps))
    return GameReview(best, kinds, detours, answer.advice if answer else None, way_to_win)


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
