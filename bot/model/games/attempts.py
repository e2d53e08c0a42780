"""An attempt: one player's go at one deal."""

import secrets
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from bot.model.audience import Audience
from bot.model.days import Day
from bot.model.deals import Deal
from bot.model.games.advice import Advice
from bot.model.games.scoring import FOR_A_SLIP, FULL_MARKS, points
from bot.model.players import Player, Preferences
from engine import Game, Move, Position
from engine.taps.concealing import concealed, concealed_step
from engine.taps.dead_ends import DeadEnd, dead_end, is_in_doubt
from engine.taps.finding import Tap, find_tap
from engine.taps.steps import Step


class Mode(StrEnum):
    ORDINARY = "ordinary"
    PRACTICE = "practice"
    DAILY = "daily"
    CHALLENGE = "challenge"
    RACE = "race"
    TABLE = "table"
    """Shared by a channel, whose id stands as its player."""

    @property
    def has_entrants(self) -> bool:
        return self in (Mode.CHALLENGE, Mode.RACE)


class State(StrEnum):
    OPEN = "open"
    WON = "won"
    LOST = "lost"
    DROPPED = "dropped"
    """Ended without a result: never started, called off, or its save could not be read."""


class Seen(NamedTuple):
    """An attempt as the player last saw it."""

    attempt_id: str
    revision: int


class SavedStep(NamedTuple):
    """A move with the automatic moves that it set off, and who made it."""

    moves: tuple[Move, ...]
    player: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """An attempt without its cards, which stays readable even if they do not."""

    id: str
    player: int
    game: Game
    number: int
    bot_chose: bool
    difficulty: str
    par: int | None = None
    par_is_proven: bool = False
    mode: Mode
    event: str = ""
    audience: Audience = Audience.USUAL
    state: State = State.OPEN
    started: bool = False
    revision: int = 0
    steps: int = 0
    moves: int = 0
    assists: int = 0
    score: int | None = None
    """In an event, unless that began before there were scores."""
    slips: int | None = None
    """The assists that only cost points. None where there are no such, as outside an event."""
    guild: int | None = None
    shown_at: int
    touched_at: int
    deadline: int | None = None
    ended_at: int | None = None
    is_timed: bool = True
    """False if the host's clock went back while it was open."""
    language: str = ""
    """At a table: that of whoever opened it."""

    @property
    def seen(self) -> Seen:
        return Seen(self.id, self.revision)

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN

    @property
    def day(self) -> Day:
        """Of a daily."""
        return Day.named(self.event)

    @property
    def is_shared(self) -> bool:
        """Whether it is a channel's table, on which anyone may move."""
        return self.mode is Mode.TABLE

    @property
    def counts(self) -> bool:
        """Whether its end is, or would now be, a result in the player's stats."""
        is_own = not (self.is_shared or self.mode is Mode.PRACTICE)
        return is_own and self.started and self.state is not State.DROPPED

    @property
    def is_at_stake(self) -> bool:
        """Whether giving it up would cost a loss or moves."""
        return self.counts or self.steps > 0

    @property
    def is_untouched(self) -> bool:
        return not (self.steps or self.assists)

    @property
    def helps(self) -> int:
        """The assists that were not slips."""
        return self.assists - (self.slips or 0)

    @property
    def is_scoring(self) -> bool:
        return self.score is not None and not self.helps

    @property
    def points_lost(self) -> int:
        return FOR_A_SLIP * (self.slips or 0)

    @property
    def most_points(self) -> int:
        """That its score could yet come to."""
        return max(self.score or 0, (FULL_MARKS - self.points_lost) * self.is_scoring)

    @property
    def is_clean_win(self) -> bool:
        return self.state is State.WON and self.counts and self.bot_chose and not self.assists

    @property
    def is_perfect(self) -> bool:
        return self.is_clean_win and self.par is not None and self.moves <= self.par

    @property
    def is_private_by_choice(self) -> bool:
        """If so, the deals that follow from it are private too."""
        return self.audience is Audience.PRIVATE and not self.event

    @property
    def duration(self) -> int | None:
        took = (self.ended_at or self.touched_at) - self.shown_at
        return took if self.is_timed and took >= 0 else None

    @property
    def ran_out_of_time(self) -> bool:
        """Such an attempt is ended in the last millisecond before its deadline."""
        return self.state is State.LOST and self.deadline == (self.ended_at or 0) + 1

    def is_embargoed(self, now: int) -> bool:
        """Whether others may still be playing this deal against the player."""
        return self.deadline is not None and now < self.deadline

    def public_number(self, now: int) -> int | None:
        """The deal number, unless it would give cards away."""
        gives_away_cards = self.is_open and self.bot_chose and self.game.hides_cards
        return None if gives_away_cards or self.is_embargoed(now) else self.number

    def concealed(self, now: int) -> Self:
        """With nothing that gives a card away. Its number is 0 while that is secret."""
        return replace(self, number=self.public_number(now) or 0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt(Summary):
    position: Position
    unseen: int = 0
    """How many cards of the stock have never been turned up."""
    helped_at: tuple[int, ...] = ()
    slipped_at: tuple[int, ...] = ()
    """In an event: how many steps had been made at each help, and at each slip."""
    turned_up_at: int = 0
    """How many steps had been made when a card was last seen for the first time."""
    last_step: Step | None = None
    advice: Advice | None = None
    preferences: Preferences = field(default_factory=Preferences, compare=False)
    """Its player's, read along with it so that a tap needs only one read."""
    stuck_at: Position | None = field(default=None, compare=False)
    """A position that a worker has found to be a dead end. It is not saved."""

    @property
    def dead_end(self) -> DeadEnd | None:
        if self.position == self.stuck_at:
            return DeadEnd.ONLY_CIRCLES
        return dead_end(self.game, self.position, self.unseen)

    @property
    def may_be_stuck(self) -> bool:
        """Whether only a worker could tell."""
        return self.is_open and is_in_doubt(self.game, self.position, self.unseen)

    @property
    def can_slip(self) -> bool:
        """Whether an Undo now would only cost points."""
        return self.is_scoring and self.slips is not None and self.steps > self.turned_up_at

    @property
    def has_points_at_stake(self) -> bool:
        if self.most_points == (self.score or 0):
            return False
        return self.can_slip or not self.dead_end

    def scored(self, before: "Attempt") -> "Attempt":
        """With what the change from `before` does to its score."""
        if self.score is None:
            return self
        if self.helps > before.helps:
            return replace(self, helped_at=tuple(sorted({*self.helped_at, self.steps})))
        if self.slips != before.slips:
            return replace(self, slipped_at=tuple(sorted({*self.slipped_at, self.steps})))
        if self.helps:
            return self
        earned = points(self.game, self.position, self.moves, self.par) - self.points_lost
        return replace(self, score=max(self.score, earned))

    def concealed(self, now: int) -> Self:
        number, last, advice = self.public_number(now) or 0, self.last_step, self.advice
        if not self.game.hides_cards:
            return replace(self, number=number)
        last = last and concealed_step(last, self.unseen)
        position = last.after if last else concealed(self.position, self.unseen)
        advice = advice and advice.concealed()
        stuck_at = position if self.stuck_at == self.position else None
        return replace(
            self, number=number, position=position, last_step=last, advice=advice, stuck_at=stuck_at
        )

    @property
    def hint(self) -> Tap | None:
        advice = self.advice
        if advice is None or advice.move is None:
            return None
        return find_tap(self.game, self.position, self.unseen, advice.tap or str(advice.move))


def new_id() -> str:
    return secrets.token_hex(8)


def new_attempt(
    player: Player, game: Game, deal: Deal, mode: Mode, audience: Audience, now: int
) -> Attempt:
    position = game.deal(deal.number)
    return Attempt(
        id=new_id(),
        player=player.id,
        game=game,
        number=deal.number,
        bot_chose=deal.bot_chose,
        difficulty=deal.difficulty,
        par=deal.par,
        par_is_proven=deal.par_is_proven,
        mode=mode,
        audience=audience,
        guild=player.guild,
        shown_at=now,
        touched_at=now,
        position=position,
        unseen=len(position.stock),
    )
