"""Challenges: two members, one fresh deal, each in their own time."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.play.dealer import Dealer
from bot.play.errors import RefusedError
from bot.play.ledger import Deal, Ledger, Visitor, new_id
from bot.play.ranking import merit
from bot.play.times import DAY, MINUTE
from bot.store import attempts, challenges, pauses, players
from bot.store.challenges import Challenge, Stage
from bot.store.records import Attempt, Mode, Summary
from engine import GAMES, Game

TIME_TO_ANSWER = DAY
TIME_TO_PLAY = 2 * DAY
COOLDOWN = MINUTE
COOLDOWN_WHEN_TURNED_DOWN = DAY


class Outcome(NamedTuple):
    challenge: Challenge
    attempts: tuple[Summary | None, ...]
    """The challenger's and the opponent's; None for one who never looked at the deal."""

    @property
    def winner(self) -> int | None:
        first, second = map(merit, self.attempts)
        return None if first == second else self.challenge.players[second < first]


class Duels:
    def __init__(self, ledger: Ledger, dealer: Dealer) -> None:
        self._ledger, self._dealer = ledger, dealer
        self._database, self._clock = ledger.database, ledger.clock

    async def between(self, one: int, other: int) -> Challenge | None:
        """The challenge that these two have under way."""
        now = self._clock()
        recent = await challenges.involving(
            self._database.reads, one, since=now - TIME_TO_ANSWER - TIME_TO_PLAY
        )
        live = (
            c
            for c in recent
            if c.is_live and c.deadline > now and c.players in ((one, other), (other, one))
        )
        return next(live, None)

    async def invite(self, visitor: Visitor, rival: Visitor, game: Game, channel: int) -> Challenge:
        if visitor.guild is None:
            raise RefusedError("Challenges are between members of a server. Send one from there.")
        if rival.id == visitor.id:
            raise RefusedError("You can't challenge yourself. Try /daily for something to beat.")
        if not (await players.preferences(self._database.reads, rival.id)).takes_challenges:
            raise RefusedError(f"{rival.name} isn't taking challenges.")
        now = self._clock()
        if await pauses.holds(self._database.reads, visitor.id, pauses.CHALLENGING, now):
            raise RefusedError("You can send challenges again a day after deleting your data.")
        challenge = Challenge(
            id=new_id(),
            guild=visitor.guild,
            channel=channel,
            game=game.id,
            challenger=visitor.id,
            challenger_name=visitor.name,
            opponent=rival.id,
            opponent_name=rival.name,
            created_at=now,
            deadline=now + TIME_TO_ANSWER,
        )
        async with self._database.transaction() as sql:
            await players.lock(sql, visitor.id)
            since = now - TIME_TO_ANSWER - COOLDOWN_WHEN_TURNED_DOWN
            _check_cooldowns(challenge, await challenges.involving(sql, visitor.id, since=since))
            await challenges.add(sql, challenge)
        return challenge

    async def withdraw(self, challenge: Challenge) -> None:
        async with self._database.transaction() as sql:
            await challenges.remove(sql, challenge.id)

    async def answer(self, visitor: Visitor, challenge_id: str, *, accept: bool) -> Challenge:
        """The challenge as it then stands. A second answer changes nothing."""
        challenge = await self._load(challenge_id)
        if visitor.id != challenge.opponent:
            raise RefusedError(f"Only {challenge.opponent_name} can answer this challenge.")
        if challenge.stage is not Stage.INVITED:
            return challenge
        now = self._clock()
        if challenge.deadline <= now:
            answered = replace(challenge, stage=Stage.EXPIRED)
        elif accept:
            deadline = now + TIME_TO_PLAY
            deal = await self._dealer.hold_fresh(GAMES[challenge.game], until=deadline)
            answered = replace(
                challenge,
                stage=Stage.PLAYING,
                deadline=deadline,
                number=deal.number,
                difficulty=deal.difficulty,
            )
        else:
            answered = replace(challenge, stage=Stage.DECLINED, deadline=now)
        async with self._database.transaction() as sql:
            if await challenges.advance(sql, answered, was=Stage.INVITED) and answered.number:
                await challenges.add_notices(sql, challenge.id, [challenge.challenger])
        return await self._load(challenge_id)

    async def sit_down(self, visitor: Visitor, challenge_id: str) -> Attempt:
        challenge = await self._load(challenge_id)
        if visitor.id not in challenge.players:
            raise RefusedError("This challenge is between two others. Send one with /challenge.")
        if begun := await self._ledger.resume(visitor, challenge.game, challenge.id):
            return begun
        is_open = challenge.stage is Stage.PLAYING and self._clock() < challenge.deadline
        if not (is_open and challenge.number and challenge.difficulty):
            raise RefusedError("This challenge isn't open for play.")
        attempt = self._ledger.blank(
            visitor,
            GAMES[challenge.game],
            Deal(challenge.number, challenge.difficulty),
            Mode.CHALLENGE,
            private=True,
            event=challenge.id,
            deadline=challenge.deadline,
        )
        async with self._database.transaction() as sql:
            await challenges.clear_notice(sql, visitor.id, challenge.id)
        return await self._ledger.begin(visitor, attempt, None)

    async def settle(self, challenge_id: str) -> Outcome | None:
        """The outcome if it is now known, given to only one caller. It is owed to both players."""
        challenge = await challenges.get(self._database.reads, challenge_id)
        if challenge is None:
            return None
        outcome = await self._outcome(challenge)
        both_done = all(attempt and not attempt.is_open for attempt in outcome.attempts)
        if not both_done and self._clock() < challenge.deadline:
            return None
        async with self._database.transaction() as sql:
            finished = replace(challenge, stage=Stage.FINISHED)
            if not await challenges.advance(sql, finished, was=Stage.PLAYING):
                return None
            await challenges.add_notices(sql, challenge.id, challenge.players)
            await attempts.lift_deadline(sql, challenge.id, self._clock())
        return outcome._replace(challenge=finished)

    async def settle_due(self) -> list[Outcome]:
        outcomes = []
        for challenge in await challenges.due(self._database.reads, self._clock()):
            if challenge.stage is Stage.INVITED:
                async with self._database.transaction() as sql:
                    expired = replace(challenge, stage=Stage.EXPIRED)
                    await challenges.advance(sql, expired, was=Stage.INVITED)
            elif outcome := await self.settle(challenge.id):
                outcomes.append(outcome)
        return outcomes

    async def owed_to(self, player: int) -> list[Outcome]:
        owed = await challenges.noticed_for(self._database.reads, player)
        return [await self._outcome(challenge) for challenge in owed]

    async def mark_told(self, outcome: Outcome, told: Iterable[int]) -> None:
        async with self._database.transaction() as sql:
            for player in told:
                await challenges.clear_notice(sql, player, outcome.challenge.id)

    async def _load(self, challenge_id: str) -> Challenge:
        challenge = await challenges.get(self._database.reads, challenge_id)
        if challenge is None:
            raise RefusedError("That challenge is no longer stored.")
        return challenge

    async def _outcome(self, challenge: Challenge) -> Outcome:
        goes = [
            await attempts.in_event(self._database.reads, player, challenge.game, challenge.id)
            for player in challenge.players
        ]
        return Outcome(challenge, tuple(goes))


def _check_cooldowns(new: Challenge, recent: list[Challenge]) -> None:
    for old in recent:
        if old.challenger != new.challenger:
            continue
        if new.created_at - old.created_at < COOLDOWN:
            raise RefusedError("You have just sent a challenge. Wait a minute before the next.")
        never_accepted = old.opponent == new.opponent and old.number is None
        if never_accepted and new.created_at - old.deadline < COOLDOWN_WHEN_TURNED_DOWN:
            raise RefusedError(
                f"{new.opponent_name} didn't take up your last challenge. "
                "You can ask again a day after it closed."
            )
