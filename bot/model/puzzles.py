"""A player's visit to a puzzle, and what their first tries add up to."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from bot.model.games.attempts import Seen
from bot.model.players import Preferences
from bot.model.ratings import Rating
from engine import GAMES, Move, Position
from engine.coach.hints import HintReason, explain
from engine.coach.reasons import LossReason, reason_for_loss
from engine.offers import move_tap
from engine.puzzles import Miss, Puzzle, has_supply
from engine.taps.steps import Step

PUZZLE_GAMES = tuple(filter(has_supply, GAMES.values()))
PUZZLES_FOR_RANKING = 5


class Stage(StrEnum):
    OPEN = "open"
    WRONG = "wrong"
    """The last move was."""
    SOLVED = "solved"
    ANSWERED = "answered"
    """The answer was shown."""
    LEFT = "left"


class Result(StrEnum):
    SOLVED = "solved"
    HELPED = "helped"
    """Solved after a hint, which counts neither way."""
    MISSED = "missed"


class PuzzleStats(NamedTuple):
    rating: Rating = Rating()
    played: int = 0
    solved: int = 0
    run: int = 0
    best_run: int = 0
    lessons: int = 0
    """How many have been dealt or skipped."""

    def after(self, rating: Rating, *, is_solved: bool) -> "PuzzleStats":
        run = self.run + 1 if is_solved else 0
        played, solved = self.played + 1, self.solved + is_solved
        return PuzzleStats(rating, played, solved, run, max(self.best_run, run), self.lessons)


class StoredPuzzle(NamedTuple):
    """A puzzle, as the bot keeps it."""

    id: str
    puzzle: Puzzle
    rating: Rating | None = None
    lesson: int | None = None
    player: int | None = None
    """Whose lost game it comes from."""


@dataclass(frozen=True, kw_only=True)
class Visit:
    """All of one player's tries at one puzzle."""

    id: str
    player: int
    stored: StoredPuzzle
    revision: int = 0
    stage: Stage = Stage.OPEN
    moves: tuple[Move, ...] = ()
    is_dealt: bool = False
    """By /puzzle, rather than opened from a post or a lost game."""
    hinted: int | None = None
    """How many moves had been made at the latest hint."""
    retries: int = 0
    result: Result | None = None
    """Of the first try. It never changes."""
    gain: int | None = None
    """What that did to the player's rating."""
    stats: PuzzleStats = field(default_factory=PuzzleStats)
    preferences: Preferences = field(default_factory=Preferences)
    """These two are the player's, read along with it so that a tap needs only one read."""

    @property
    def seen(self) -> Seen:
        return Seen(self.id, self.revision)

    @property
    def puzzle(self) -> Puzzle:
        return self.stored.puzzle

    @cached_property
    def last_step(self) -> Step | None:
        return self.puzzle.play(self.moves)[-1] if self.moves else None

    @property
    def position(self) -> Position:
        return self.last_step.after if self.last_step else self.puzzle.position

    @property
    def is_rated(self) -> bool:
        """Whether the try in hand is."""
        return self.is_dealt and self.stored.rating is not None and not self.retries

    @property
    def counts(self) -> bool:
        """Whether the try in hand is yet to count: for a rating, or on a post."""
        return self.result is None and self.stored.rating is not None

    @property
    def is_started(self) -> bool:
        return bool(self.moves) or self.hinted is not None

    @property
    def can_hint(self) -> bool:
        """A rated try has one, or hints would be a way out of every miss."""
        return self.hint is None and not (self.is_rated and self.hinted is not None)

    @property
    def can_share(self) -> bool:
        """Not before the first try is over, or the channel could help with it."""
        return self.result is not None and self.stored.rating is not None

    @property
    def hint(self) -> Move | None:
        is_shown = self.stage is Stage.OPEN and self.hinted == len(self.moves)
        return self.puzzle.right_moves(self.moves)[0] if is_shown else None

    @property
    def why(self) -> HintReason | None:
        """What the hint is good for."""
        if self.hint is None:
            return None
        rest = self.puzzle.answer(self.moves)[len(self.moves) :]
        line = [move for step in rest for move in step.moves]
        return explain(self.puzzle.game, self.position, 0, move_tap(self.position, self.hint), line)

    @property
    def miss(self) -> Miss | None:
        is_wrong = self.stage is Stage.WRONG
        return self.puzzle.judge(self.moves[:-1], self.moves[-1]) if is_wrong else None

    @cached_property
    def reason_for_loss(self) -> LossReason | None:
        """If the wrong move has tied a knot that can be seen at a glance."""
        may_be_lost = self.miss is not None and self.miss.extra_moves is None
        return reason_for_loss(self.puzzle.game, self.position) if may_be_lost else None

    def moved(self, move: Move) -> "Visit":
        moved = replace(self, moves=(*self.moves, move))
        if self.puzzle.judge(self.moves, move):
            return moved._ended(Stage.WRONG, Result.MISSED)
        if len(moved.moves) < self.puzzle.moves:
            return moved
        return moved._ended(Stage.SOLVED, Result.SOLVED if self.hinted is None else Result.HELPED)

    def with_hint(self) -> "Visit":
        return replace(self, hinted=len(self.moves))

    def retried(self) -> "Visit":
        """From just before a wrong move, or else from the start."""
        kept = self.moves[:-1] if self.stage is Stage.WRONG else ()
        return replace(self, stage=Stage.OPEN, moves=kept, hinted=None, retries=self.retries + 1)

    def ready_to_move(self) -> "Visit":
        """To type after a wrong move is to try again."""
        return self.retried() if self.stage is Stage.WRONG else self

    def answered(self) -> "Visit":
        right = self.moves[:-1] if self.stage is Stage.WRONG else self.moves
        return replace(self, moves=right)._ended(Stage.ANSWERED, Result.MISSED)

    def left(self) -> "Visit":
        return self._ended(Stage.LEFT, Result.MISSED if self.is_started else None)

    def reopened(self) -> "Visit":
        """One that was left untouched still has its first try, but never a rated one."""
        if self.result is None:
            return replace(self, stage=Stage.OPEN, is_dealt=False)
        return replace(self.retried(), moves=())

    def _ended(self, stage: Stage, result: Result | None) -> "Visit":
        return replace(self, stage=stage, result=self.result or result)


class Post(NamedTuple):
    """A puzzle that was shared in a channel."""

    id: str
    stored: StoredPuzzle
    guild: int | None
    channel: int
    message: int | None
    name: str | None
    """Of whoever shared it."""
    language: str = ""
    """Theirs."""
    tried: int = 0
    solved: int = 0
    """At the first try, with no hint."""
    solvers: tuple[tuple[int, str], ...] = ()
    """The first of them who may be named."""
