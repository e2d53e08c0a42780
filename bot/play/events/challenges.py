"""Challenges: two members, one fresh deal, each in their own time."""

from contextlib import suppress
from dataclasses import replace

from bot.model.audience import Channel
from bot.model.deals import MATCH_TERMS
from bot.model.events.events import Entrant, Event, Outcome, Stage
from bot.model.games.attempts import Attempt, Mode, new_id
from bot.model.players import Player
from bot.model.times import DAY, MINUTE, Clock
from bot.play.consequences import advance, schedule_settling
from bot.play.events.entries import Events
from bot.play.games.dealer import Dealer
from bot.play.games.saves import OvertakenError
from bot.play.refusals import Refusal, RefusedError, UnderWayError
from bot.store import cooldowns, players
from bot.store.connection.database import Database, Sql
from bot.store.events import events
from engine import Game

TIME_TO_ANSWER = DAY
TIME_TO_PLAY = 2 * DAY
COOLDOWN = MINUTE
COOLDOWN_WHEN_TURNED_DOWN = DAY


class Challenges:
    def __init__(self, database: Database, clock: Clock, events: Events, dealer: Dealer) -> None:
        self._database, self._clock = database, clock
        self._events, self._dealer = events, dealer

    async def require_none_between(self, player: Player, rival: Player) -> None:
        recent = await self._recent(self._database.reads, player)
        _check_none_under_way(recent, player, rival, self._clock())

    async def invite(self, player: Player, rival: Player, game: Game, channel: Channel) -> Event:
        """Follow this with `Events.note_posted`, or else with `Events.withdraw`."""
        sql, now = self._database.reads, self._clock()
        if channel.guild is None:
            raise RefusedError(Refusal.CHALLENGE_NEEDS_A_SERVER)
        if rival.id == player.id:
            raise RefusedError(Refusal.CHALLENGING_SELF)
        if not (await players.preferences(sql, rival.id)).takes_challenges:
            raise RefusedError(Refusal.TAKES_NO_CHALLENGES, name=rival.name)
        if await cooldowns.holds(sql, player.id, cooldowns.CHALLENGING, now):
            raise RefusedError(Refusal.CHALLENGING_AFTER_DELETION)
        challenge = Event(
            id=new_id(),
            mode=Mode.CHALLENGE,
            game=game,
            stage=Stage.INVITED,
            created_at=now,
            deadline=now + TIME_TO_ANSWER,
            entrants=(Entrant(player.id, player.name, is_host=True), Entrant(rival.id, rival.name)),
            guild=channel.guild,
            channel=channel.id,
            language=player.language,
        )
        async with self._database.transaction() as sql:
            for each in sorted(challenge.players):
                await players.lock(sql, each)
            recent = await self._recent(sql, player)
            _check_none_under_way(recent, player, rival, now)
            _check_cooldowns(recent, player, rival, now)
            await events.add(sql, challenge)
            await schedule_settling(sql, challenge)
        return challenge

    async def answer(self, player: Player, challenge_id: str, *, accept: bool) -> None:
        """A second answer changes nothing, and neither does a late one."""
        while (
            challenge := (await self._events.current(challenge_id)).event
        ).stage is Stage.INVITED:
            assert challenge.opponent is not None, "or it would have been called off"
            if player.id != challenge.opponent.player:
                raise RefusedError(Refusal.NOT_THE_OPPONENT, name=challenge.opponent.name)
            with suppress(OvertakenError):
                await (self._accept(challenge) if accept else self._decline(challenge))

    async def play(self, player: Player, challenge_id: str) -> Attempt | None:
        """The player's one attempt, begun now if need be. None if it is too late for that."""
        challenge = (await self._events.current(challenge_id)).event
        if player.id not in challenge.players:
            if challenge.is_live:
                raise RefusedError(Refusal.NOT_AN_ENTRANT)
            return None
        begun = await self._events.resume(player, challenge.game, challenge.id)
        return begun or await self._events.enter(player, challenge)

    async def rival_in(self, player: Player, challenge_id: str) -> tuple[Player, Game]:
        """For a rematch."""
        challenge = (await self._events.current(challenge_id)).event
        if player.id not in challenge.players:
            raise RefusedError(Refusal.NOT_AN_ENTRANT)
        for entrant in challenge.entrants:
            if entrant.player != player.id:
                return Player(entrant.player, entrant.name, player.guild), challenge.game
        raise RefusedError(Refusal.EVENT_GONE)

    async def _accept(self, offer: Event) -> None:
        async with self._dealer.dealing(offer.game, MATCH_TERMS) as (sql, deal):
            offer = await _still_on_offer(sql, offer, now := self._clock())
            accepted = replace(offer, stage=Stage.PLAYING, deadline=now + TIME_TO_PLAY, deal=deal)
            await advance(sql, accepted, now)
            await schedule_settling(sql, accepted)

    async def _decline(self, offer: Event) -> None:
        async with self._database.transaction() as sql:
            offer = await _still_on_offer(sql, offer, now := self._clock())
            await advance(sql, replace(offer, stage=Stage.DECLINED, deadline=now), now)

    async def _recent(self, sql: Sql, player: Player) -> list[Event]:
        """Less any whose offer was never posted, because the bot stopped in between."""
        now = self._clock()
        found = await events.involving(sql, player.id, since=now - TIME_TO_ANSWER - TIME_TO_PLAY)
        found = [each for each in found if each.mode is Mode.CHALLENGE]
        return [
            c for c in found if c.message is not None or c.deal or abs(now - c.created_at) < MINUTE
        ]


async def _still_on_offer(sql: Sql, offer: Event, now: int) -> Event:
    """As it stands, and locked."""
    await events.lock(sql, offer.id)
    for challenge in await events.named(sql, offer.id):
        if (await events.outcome(sql, challenge)).stage_at(now) is Stage.INVITED:
            return challenge
    raise OvertakenError


def _check_none_under_way(recent: list[Event], player: Player, rival: Player, now: int) -> None:
    for old in recent:
        if set(old.players) == {player.id, rival.id} and old.is_live and now < old.deadline:
            raise UnderWayError(Outcome(old, (None, None)))


def _check_cooldowns(recent: list[Event], player: Player, rival: Player, now: int) -> None:
    for old in recent:
        if not old.host or old.host.player != player.id:
            continue
        # Either way round, so that a clock set back locks nobody out.
        if abs(now - old.created_at) < COOLDOWN:
            raise RefusedError(Refusal.CHALLENGING_TOO_SOON)
        never_accepted = rival.id in old.players and old.deal is None
        if never_accepted and abs(now - old.deadline) < COOLDOWN_WHEN_TURNED_DOWN:
            raise RefusedError(Refusal.TURNED_DOWN_LATELY, name=rival.name)
