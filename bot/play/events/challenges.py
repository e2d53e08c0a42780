"""Challenges: two members, one fresh deal, each in their own time."""

from dataclasses import replace

from bot.model.attempts import Attempt, Mode, new_id
from bot.model.audience import Channel
from bot.model.events import Entrant, Event, Outcome, Stage
from bot.model.players import Player
from bot.model.times import DAY, MINUTE, Clock
from bot.play.consequences import advance, schedule_settling, settle
from bot.play.events.entries import Events
from bot.play.games.dealer import Dealer
from bot.play.refusals import Refusal, RefusedError, UnderWayError
from bot.store import cooldowns, deals, events, players
from bot.store.database import Database, Sql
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
            if accept:
                await self._dealer.ensure_fresh(challenge.game)
            async with self._database.transaction() as sql:
                await self._answer(sql, challenge_id, accept=accept)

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

    async def _answer(self, sql: Sql, challenge_id: str, *, accept: bool) -> None:
        await events.lock(sql, challenge_id)
        await settle(sql, challenge_id, now := self._clock())
        for challenge in await events.named(sql, challenge_id):
            if challenge.stage is not Stage.INVITED:
                return
            deadline = now + TIME_TO_PLAY
            if not accept:
                await advance(sql, replace(challenge, stage=Stage.DECLINED, deadline=now), now)
            elif deal := await deals.hold_fresh(sql, challenge.game.id, now=now, until=deadline):
                accepted = replace(challenge, stage=Stage.PLAYING, deadline=deadline, deal=deal)
                await advance(sql, accepted, now)
                await schedule_settling(sql, accepted)

    async def _recent(self, sql: Sql, player: Player) -> list[Event]:
        """Less any whose offer was never posted, because the bot stopped in between."""
        now = self._clock()
        found = await events.involving(sql, player.id, since=now - TIME_TO_ANSWER - TIME_TO_PLAY)
        found = [each for each in found if each.mode is Mode.CHALLENGE]
        return [
            c for c in found if c.message is not None or c.deal or abs(now - c.created_at) < MINUTE
        ]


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
