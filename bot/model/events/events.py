"""An event: one deal, a window of time, entrants, a ranking and a place to announce it.

Anyone may enter a daily, until its day ends. A challenge has two entrants, and ends early
once both have finished. A race is a challenge that anyone in its channel may join.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bot.model.audience import Audience
from bot.model.deals import Deal
from bot.model.events.ranking import Entry, Standing, has_earned, merit, standings
from bot.model.games.attempts import Attempt, Mode, Summary, new_attempt
from bot.model.players import Player
from engine import Game

FEWEST_RACERS, MOST_RACERS = 2, 50


class Stage(StrEnum):
    INVITED = "invited"
    PLAYING = "playing"
    FINISHED = "finished"
    DECLINED = "declined"
    EXPIRED = "expired"
    CALLED_OFF = "called-off"


class Entrant(NamedTuple):
    player: int
    name: str
    is_host: bool = False
    is_hidden: bool = False
    """Whether they hide their stats."""


class Side(NamedTuple):
    entrant: Entrant
    attempt: Summary | None
    """None if they have not looked at the deal."""


NOBODY = 0
"""Stands as the id of an entrant who has deleted their data. They have no name."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    id: str
    """A daily's is its `Day`'s, which it shares with that day's other games."""
    mode: Mode
    game: Game
    deal: Deal | None = None
    stage: Stage
    created_at: int
    deadline: int
    entrants: tuple[Entrant, ...] = ()
    """Those who were invited or have joined, any host first. Deleting one's data leaves it."""
    departed: tuple[Side, ...] = ()
    """The bare figures of those who did so, which keep everyone else in their place."""
    guild: int | None = None
    channel: int | None = None
    message: int | None = None
    """The offer, once it has been posted. It is 0 for one of release 0.1.0, which kept no ids."""
    is_scored: bool = True
    allows_slips: bool = True
    """An event keeps the rules of the release in which it began."""
    language: str = ""
    """That of whoever started it."""

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.INVITED, Stage.PLAYING)

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(entrant.player for entrant in self.entrants)

    @property
    def host(self) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.is_host), None)

    @property
    def opponent(self) -> Entrant | None:
        return next((entrant for entrant in self.entrants if not entrant.is_host), None)

    @property
    def has_lost_an_entrant(self) -> bool:
        """Without even their figures."""
        return self.mode is Mode.CHALLENGE and not self.is_contested

    @property
    def must_be_told(self) -> tuple[int, ...]:
        """The entrants to whom its reaching this stage is news."""
        if self.mode is Mode.RACE:  # they are watching its message
            return ()
        if self.stage in (Stage.FINISHED, Stage.CALLED_OFF):
            return self.players
        waited_for_an_answer = self.stage in (Stage.PLAYING, Stage.EXPIRED)
        return (self.host.player,) if self.host and waited_for_an_answer else ()

    @property
    def can_be_pinged(self) -> tuple[int, ...]:
        """Those of them who may be named in the channel."""
        return tuple(
            e.player for e in self.entrants if e.player in self.must_be_told and not e.is_hidden
        )

    @property
    def has_a_private_result(self) -> bool:
        """The channel has seen who the two are, so leaving out a name would hide nothing."""
        everyone = (*self.entrants, *(side.entrant for side in self.departed))
        is_decided = self.mode is Mode.CHALLENGE and self.stage is Stage.FINISHED
        return is_decided and any(entrant.is_hidden for entrant in everyone)

    @property
    def size(self) -> int:
        return len(self.entrants) + len(self.departed)

    @property
    def is_contested(self) -> bool:
        return self.size >= FEWEST_RACERS

    def may_name(self, entrant: Entrant, reader: int | None) -> bool:
        """With no reader, to the channel. A challenge's offer cannot do without its two names."""
        is_rival = self.mode is Mode.CHALLENGE and reader in self.players
        is_known = self.stage is Stage.INVITED or (is_rival and self.stage is not Stage.FINISHED)
        is_allowed = is_known or reader == entrant.player or not entrant.is_hidden
        return is_allowed and entrant.player != NOBODY

    def outlives_an_entrant(self, now: int) -> bool:
        """Whether it has a result, or will, if one of them deletes their data now."""
        if self.stage is Stage.PLAYING:
            return self.mode is Mode.RACE or now >= self.deadline
        return self.stage is Stage.FINISHED

    def is_open(self, now: int) -> bool:
        return self.stage is Stage.PLAYING and now < self.deadline

    def attempt_by(self, player: Player, now: int) -> Attempt:
        """It is private, and counts as soon as it is shown."""
        assert self.deal is not None, "an event that is open has its deal"
        attempt = new_attempt(player, self.game, self.deal, self.mode, Audience.PRIVATE, now)
        attempt = replace(attempt, slips=0 if self.is_scored and self.allows_slips else None)
        score = 0 if self.is_scored else None
        return replace(attempt, event=self.id, deadline=self.deadline, started=True, score=score)


class Outcome(NamedTuple):
    """How an event with entrants stands."""

    event: Event
    attempts: tuple[Summary | None, ...]
    """Each entrant's; None for one who has not looked at the deal."""

    @property
    def yet_to_finish(self) -> list[Entrant]:
        pairs = zip(self.event.entrants, self.attempts, strict=True)
        return [entrant for entrant, attempt in pairs if attempt is None or attempt.is_open]

    def concealed(self, now: int) -> "Outcome":
        # A game may go on after its challenge is called off.
        is_secret = self.event.is_live or any(a and a.is_embargoed(now) for a in self.attempts)
        event = replace(self.event, deal=None) if is_secret else self.event
        return Outcome(event, tuple(each and each.concealed(now) for each in self.attempts))

    @property
    def sides(self) -> list[Side]:
        """Best first."""
        present = map(Side, self.event.entrants, self.attempts)
        return sorted((*present, *self.event.departed), key=lambda side: merit(side.attempt))

    def standings(self, name_of: Callable[[Entrant], str]) -> list[Standing]:
        """Of those who have begun."""
        return standings([Entry(name_of(entrant), made) for entrant, made in self.sides if made])

    @property
    def winner(self) -> Entrant | None:
        """None for a tie, if nobody scored, or if there is nothing to compare with."""
        if not self.event.is_contested:
            return None
        (first, best), (_, next_best), *_ = self.sides
        return first if best and has_earned(best) and merit(best) < merit(next_best) else None

    def stage_at(self, now: int) -> Stage:
        """The stage that the event should have reached."""
        event = self.event
        if not event.is_live:
            return event.stage
        if event.has_lost_an_entrant:
            return Stage.CALLED_OFF
        if event.stage is Stage.INVITED:
            return Stage.INVITED if now < event.deadline else Stage.EXPIRED
        if now < event.deadline and (self.yet_to_finish or not event.is_contested):
            return Stage.PLAYING
        return (
            Stage.EXPIRED if event.mode is Mode.RACE and not event.is_contested else Stage.FINISHED
        )
