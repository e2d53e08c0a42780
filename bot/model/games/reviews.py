"""A finished game's review, and each page of it."""

from functools import reduce
from typing import NamedTuple

from bot.model.games.advice import Advice
from bot.model.games.attempts import Summary
from engine import Move, Position
from engine.coach.choices import Choice, Played
from engine.coach.hints import HintReason, explain
from engine.coach.moments import Moment, MomentKind
from engine.taps.finding import Tap, find_tap
from engine.taps.steps import Step, unseen_after

_WITH_A_CHOICE = (MomentKind.LOSS, MomentKind.DOUBT, MomentKind.DETOUR, MomentKind.FIND)


class GameReview(NamedTuple):
    moments: list[Moment]
    """In the order of the game."""
    opens_at: int
    """The one that mattered most."""
    advice: Advice | None = None
    """For a loss: how it stood at the end, and why."""
    best_moves: int | None = None
    """For a win: the fewest known."""
    best_is_proven: bool = False
    has_puzzle: bool = False
    """Whether the position that it opens at makes one."""
    is_hurried: bool = False
    """Whether others were waiting for the coach, so that it is worth making again."""


class ReviewPage(NamedTuple):
    """A moment, or a place `along` the winning line from it."""

    attempt: Summary
    review: GameReview
    place: int
    """Of its moment, counting from 0."""
    along: int | None
    steps: list[tuple[Move, ...]]
    """From the deal to here."""
    position: Position
    unseen: int
    last: Step | None
    choice: Choice | None
    """The player's, at a moment that is about one."""
    rival: Tap | None
    """The moment's, or along the line the next tap."""

    @property
    def moment(self) -> Moment:
        return self.review.moments[self.place]

    @property
    def arrows(self) -> tuple[Tap | None, Tap | None]:
        """The better tap, and the worse."""
        made = self.choice.alone(self.attempt.game).tap if self.choice else None
        is_find = self.choice and self.moment.kind is MomentKind.FIND
        return (made, self.rival) if is_find else (self.rival, made)

    @property
    def why(self) -> HintReason | None:
        """What the better tap is good for."""
        if not (better := self.arrows[0]):
            return None
        rest = self.moment.line[self.along or 0 :]
        is_on_line = bool(rest) and rest[0].code == better.code
        line = [move for tap in rest for move in tap.moves] if is_on_line else []
        return explain(self.attempt.game, self.position, self.unseen, better, line)


def page_of(
    attempt: Summary, played: Played, review: GameReview, index: int, along: int | None
) -> ReviewPage:
    """With no search. A page past either end is the nearest that there is."""
    game, index = played.game, min(max(index, 0), len(review.moments) - 1)
    moment = review.moments[index]
    at, part, line = moment.step, moment.part, moment.line
    steps = played.steps[:at] + ([played.steps[at][:part]] if part else [])
    position, unseen, code = played.position_at(at, part), played.unseen[at], moment.rival
    last = choice = None
    if along is not None and line:
        along = min(max(along, 0), len(line))
        for _code, moves in line[:along]:
            last = Step(position, moves, reduce(game.after, moves, position))
            position, unseen = last.after, unseen_after(unseen, last)
            steps.append(moves)
        code = line[along].code if along < len(line) else None
    else:
        along = None
        if moment.kind in _WITH_A_CHOICE:
            choice = played.choice(at)._replace(part=part)
        elif at:
            last = Step(played.positions[at - 1], played.steps[at - 1], position)
    rival = find_tap(game, position, unseen, code) if code else None
    return ReviewPage(attempt, review, index, along, steps, position, unseen, last, choice, rival)
