"""Races: anyone in a channel, one fresh deal, a few minutes."""

from contextlib import suppress

from bot.model.audience import Channel
from bot.model.deals import MATCH_TERMS
from bot.model.events.events import Event, Outcome, Stage
from bot.model.games.attempts import Attempt, Mode, new_id
from bot.model.players import Player
from bot.model.times import MINUTE, Clock
from bot.play.consequences import schedule_settling
from bot.play.events.entries import Events
from bot.play.games.dealer import Dealer
from bot.play.games.saves import OvertakenError
from bot.play.refusals import Refusal, RefusedError, UnderWayError
from bot.store import cooldowns
from bot.store.connection.database import Database
from bot.store.events import events
from engine import Game


class Races:
    def __init__(self, database: Database, clock: Clock, events: Events, dealer: Dealer) -> None:
        self._database, self._clock = database, clock
        self._events, self._dealer = events, dealer

    async def open(
        self, player: Player, game: Game, minutes: int, channel: Channel, race_id: str = ""
    ) -> Event:
        """Follow this with `Events.note_posted` or `Events.withdraw`, before the channel's next."""
        if channel.guild is None:
            raise RefusedError(Refusal.NEEDS_A_SERVER)
        while True:
            for race in await events.races_in(self._database.reads, channel.id):
                if race.message is None and not race.size:
                    await self._events.withdraw(race)  # the bot stopped before it was posted
                elif (outcome := await self._events.current(race.id)).event.is_live:
                    raise UnderWayError(outcome)
            with suppress(OvertakenError):
                return await self._add(player, game, minutes, channel, race_id or new_id())

    async def join(self, player: Player, race_id: str) -> Attempt | None:
        """The player's one attempt, begun now if need be. None if the race is over."""
        race = (await self._events.current(race_id)).event
        if begun := await self._events.resume(player, race.game, race.id):
            return begun
        if await cooldowns.holds(self._database.reads, player.id, race.id, self._clock()):
            raise RefusedError(Refusal.RACE_RUN)
        return await self._events.enter(player, race)

    async def under_way(self) -> list[Outcome]:
        return await events.races_under_way(self._database.reports)

    async def _add(
        self, player: Player, game: Game, minutes: int, channel: Channel, race_id: str
    ) -> Event:
        async with self._dealer.dealing(game, MATCH_TERMS) as (sql, deal):
            now = self._clock()
            race = Event(
                id=race_id,
                mode=Mode.RACE,
                game=game,
                deal=deal,
                stage=Stage.PLAYING,
                created_at=now,
                deadline=now + minutes * MINUTE,
                guild=channel.guild,
                channel=channel.id,
                language=player.language,
            )
            if not await events.add(sql, race):
                raise OvertakenError
            await schedule_settling(sql, race)
        return race
